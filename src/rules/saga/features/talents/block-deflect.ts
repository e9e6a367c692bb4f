import * as v from "valibot";
import { rollD20, type Rolling } from "../../../core/dice.ts";
import { refSchema } from "../../../core/intent.ts";
import { rollLine, type Verdict } from "../../../core/lines.ts";
import type { Sum } from "../../../core/modifiers.ts";
import type { Offer } from "../../../core/ruleset.ts";
import type { Step } from "../../../core/steps.ts";
import { text } from "../../../core/text.ts";
import { catchInArea } from "../../combat/attack/area-roll.ts";
import { resolveHit } from "../../combat/attack/resolve-hit.ts";
import { defineFeature } from "../../combat/events.ts";
import { boltSchema, caughtSchema, type Hit, hitSchema } from "../../combat/schemas.ts";
import { defineStep } from "../../combat/step-table.ts";
import { isCaught } from "../../model/derive/defenses.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import { modifier, sum } from "../../model/modifiers.ts";
import { timed, timedOf, untilNextTurn } from "../../model/timed.ts";
import type { SagaActor, SagaOutcome } from "../../model/types.ts";
import { boltOf, redirection } from "./redirect-shot.ts";

const PER_EARLIER_PARRY = -5;

function parryModifiers({ system, stats }: SagaActor): Sum {
  const earlier = timedOf(system, "parried").length;
  return sum([...stats.skills.useTheForce.terms, modifier("parried", earlier * PER_EARLIER_PARRY)]);
}

/** Block and Deflect: whoever is hit may try to turn the attack with a lightsaber. */
defineFeature("blockAndDeflect", {
  onHit({ prepared, hit }, outcome) {
    const kind = prepared.attack.melee ? "block" : "deflect";
    const target = prepared.target?.actor;
    if (!target || !isParryable(hit) || prepared.position.unaware || !mayParry(target, kind))
      return outcome;
    const attempt = blockOrDeflect({ hit, bolt: boltOf(prepared) });
    return {
      ...outcome,
      next: [],
      offer: offerToParry(target, kind, hit.total, attempt, outcome.next),
    };
  },
  onAreaHit({ caught, harmed, world }, sequel) {
    const [victim, kind] = [
      world.actor(caught.target),
      caught.melee ? "block" : "deflect",
    ] as const;
    if (!harmed || caught.evades || !caught.deflectable || !mayParry(victim, kind)) return sequel;
    return {
      offer: offerToParry(victim, kind, caught.total, deflectFire({ caught }), sequel.next),
    };
  },
});

export function isParryable({ strike: { purpose } }: Hit): boolean {
  return purpose.kind !== "aid" && purpose.kind !== "suppress";
}

function offerToParry(
  { ref, name }: SagaActor,
  kind: "block" | "deflect",
  total: number,
  attempt: Step,
  unparried: Step[] = [],
): Offer {
  return {
    kind,
    to: ref,
    prompt: text(`SAGA.Offer.${kind}.prompt`, { name, total }),
    options: [
      { id: kind, label: text(`SAGA.Trait.${kind}`), steps: [attempt] },
      { id: "decline", label: text("SAGA.Offer.takeHit"), steps: unparried },
    ],
  };
}

export function mayParry({ system, stats }: SagaActor, kind: "block" | "deflect"): boolean {
  const lit = stats.attacks.some(
    ({ weapon }) => weapon.system.group === "lightsabers" && weapon.system.equipped,
  );
  return lit && hasTrait(stats, kind) && !isCaught(system);
}

/** Block or Deflect: Use the Force against the attack roll. */
export function* rollParry(
  defender: SagaActor,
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

export const blockOrDeflect = defineStep(
  "parry",
  { hit: hitSchema, bolt: v.optional(boltSchema), guardian: v.optional(refSchema) },
  function* ({ hit, bolt, guardian }, world): Rolling<SagaOutcome> {
    const defender = world.actor(guardian ?? hit.strike.target ?? "");
    const { outcome, parried } = yield* rollParry(defender, hit.total);
    if (!parried) return { ...outcome, next: [resolveHit({ hit })] };
    const verdict: Verdict = { text: text("SAGA.Verdict.parried"), tone: "failure" };
    return {
      ...outcome,
      verdict,
      offer: bolt ? redirection(defender, hit.strike.attacker, bolt, world) : undefined,
    };
  },
);

/** An area attack that is parried is as good as evaded. */
const deflectFire = defineStep(
  "deflectFire",
  { caught: caughtSchema },
  function* ({ caught }, world): Rolling<SagaOutcome> {
    const { outcome, parried } = yield* rollParry(world.actor(caught.target), caught.total);
    return { ...outcome, next: [catchInArea({ caught: { ...caught, evades: parried } })] };
  },
);
