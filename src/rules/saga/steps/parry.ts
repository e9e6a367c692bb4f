import { rollD20, type Rolling } from "../../core/dice.ts";
import { rollLine } from "../../core/lines.ts";
import type { Sum } from "../../core/modifiers.ts";
import type { Sequel } from "../../core/ruleset.ts";
import { text } from "../../core/text.ts";
import type { Shot } from "../attack/shot.ts";
import { isCaught } from "../derive/defenses.ts";
import { hasTrait } from "../derive/traits.ts";
import { modifier, sum } from "../modifiers.ts";
import { timed, timedOf, untilNextTurn } from "../timed.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../types.ts";
import type { Hit } from "./parts.ts";
import type { Step, StepOf } from "./step.ts";

const PER_EARLIER_PARRY = -5;

function parryModifiers({ system, stats }: SagaFighter): Sum {
  const earlier = timedOf(system, "parried").length;
  return sum([...stats.skills.useTheForce.terms, modifier("parried", earlier * PER_EARLIER_PARRY)]);
}

/** A hit lands, unless its target has a lightsaber to turn it with and chooses to try. */
export function parryOrLand({ attack, position, target }: Shot, hit: Hit): Sequel<Step> {
  const land: Step[] = [{ type: "land", hit }];
  const kind = attack.melee ? "block" : "deflect";
  const { purpose } = hit.strike;
  if (!target || position.unaware || purpose.kind === "aid" || purpose.kind === "suppress")
    return { next: land };

  const { ref, name } = target.fighter;
  if (!mayParry(target.fighter, kind)) return { next: land };
  return {
    offer: {
      kind,
      to: ref,
      prompt: text(`SAGA.Offer.${kind}.prompt`, { name, total: hit.total }),
      options: [
        { id: kind, label: text(`SAGA.Trait.${kind}`), steps: [{ type: "parry", hit }] },
        { id: "decline", label: text("SAGA.Offer.takeHit"), steps: land },
      ],
    },
  };
}

export function mayParry({ system, stats }: SagaFighter, kind: "block" | "deflect"): boolean {
  const lit = stats.attacks.some(
    ({ weapon }) => weapon.system.group === "lightsabers" && weapon.system.equipped,
  );
  return lit && hasTrait(stats, kind) && !isCaught(system);
}

/** Block or Deflect: Use the Force against the attack roll. */
export function* rollParry(
  defender: SagaFighter,
  against: number,
): Rolling<{ outcome: SagaOutcome; parried: boolean }> {
  const { ref, system } = defender;
  const bonus = parryModifiers(defender);
  const die = yield* rollD20("parry", ref);
  const outcome = {
    lines: [rollLine(ref, text("SAGA.Skill.useTheForce"), die, bonus)],
    patch: {
      actor: ref,
      system: { timed: [...system.timed, timed("parried", untilNextTurn(ref))] },
    },
  };
  return { outcome, parried: die.total + bonus.total >= against };
}

export function* parry({ hit }: StepOf<"parry">, world: SagaWorld): Rolling<SagaOutcome> {
  const { outcome, parried } = yield* rollParry(world.fighter(hit.strike.target ?? ""), hit.total);
  if (!parried) return { ...outcome, next: [{ type: "land", hit }] };
  return { ...outcome, verdict: { text: text("SAGA.Verdict.parried"), tone: "failure" } };
}
