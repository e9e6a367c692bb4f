import { rollD20, type Rolling } from "../../core/dice.ts";
import { rollLine, type Verdict } from "../../core/lines.ts";
import type { Sum } from "../../core/modifiers.ts";
import type { Sequel } from "../../core/ruleset.ts";
import { text } from "../../core/text.ts";
import { boltOf, redirection } from "../attack/redirect.ts";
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

/** A hit lands, unless its target or a friend has a lightsaber to turn it with and chooses to try. */
export function parryOrLand(shot: Shot, hit: Hit): Sequel<Step> {
  const { attack, position, target, guardians } = shot;
  const kind = attack.melee ? "block" : "deflect";
  const { purpose } = hit.strike;
  if (!target || purpose.kind === "aid" || purpose.kind === "suppress")
    return { next: [{ type: "land", hit }] };
  if (target.fighter.system.vehicle) return { next: [{ type: "offerJink", hit }] };
  const parry: Step = { type: "parry", hit, bolt: boltOf(shot) };
  const unparried: Step[] = [
    guardians.length > 0
      ? { type: "shieldAlly", hit, guardians, bolt: boltOf(shot) }
      : { type: "land", hit },
  ];
  if (position.unaware || !mayParry(target.fighter, kind)) return { next: unparried };
  const { ref, name } = target.fighter;
  return {
    offer: {
      kind,
      to: ref,
      prompt: text(`SAGA.Offer.${kind}.prompt`, { name, total: hit.total }),
      options: [
        { id: kind, label: text(`SAGA.Trait.${kind}`), steps: [parry] },
        { id: "decline", label: text("SAGA.Offer.takeHit"), steps: unparried },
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

export function* parry(
  { hit, bolt, guardian }: StepOf<"parry">,
  world: SagaWorld,
): Rolling<SagaOutcome> {
  const defender = world.fighter(guardian ?? hit.strike.target ?? "");
  const { outcome, parried } = yield* rollParry(defender, hit.total);
  if (!parried) return { ...outcome, next: [{ type: "land", hit }] };
  const verdict: Verdict = { text: text("SAGA.Verdict.parried"), tone: "failure" };
  return {
    ...outcome,
    verdict,
    offer: bolt ? redirection(defender, hit.strike.attacker, bolt, world) : undefined,
  };
}
