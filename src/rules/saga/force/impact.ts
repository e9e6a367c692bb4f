import * as v from "valibot";
import type { Rolling } from "../../core/dice.ts";
import { note } from "../../core/lines.ts";
import type { Offer } from "../../core/ruleset.ts";
import type { StepOf } from "../../core/steps.ts";
import { text, UserError } from "../../core/text.ts";
import { harmStep } from "../activations/results.ts";
import { againstLine } from "../combat/against.ts";
import { prefaced } from "../combat/outcomes.ts";
import { immunityTo } from "../combat/resistance.ts";
import { defineStep } from "../combat/step-table.ts";
import { VERDICTS } from "../combat/verdicts.ts";
import { mayParry, rollParry } from "../features/talents/block-deflect.ts";
import { automationOf } from "../model/automation.ts";
import { isHelpless } from "../model/creature.ts";
import { hasTrait } from "../model/derive/traits.ts";
import type { SagaActor, SagaOutcome } from "../model/types.ts";
import { faceUp } from "./aim.ts";
import { AIMED_FIELDS } from "./cast.ts";
import { handlingOf } from "./handler.ts";
import { landingOf, resultsOf, usualSteps } from "./meeting.ts";
import { strengthened } from "./spending.ts";
import { powerOf } from "./suite.ts";

/** The check against the target's defense, and what comes of that. */
export const powerTakes = defineStep(
  "powerTakes",
  {
    ...AIMED_FIELDS /** Null until the target has had its chance. */,
    deflected: v.nullable(v.boolean()),
  },
  function* (step, world): Rolling<SagaOutcome> {
    const { cast, aim, index, deflected } = step;
    const user = world.actor(cast.actor);
    const power = powerOf(user, cast.item);
    const { defense, defenseName, ...facing } = faceUp(user, power, aim, index, world);
    const { target } = facing;
    const handling = handlingOf(power);
    const reached = resultsOf(power)[cast.tier];
    if (!reached) throw new UserError("SAGA.Missing.power");

    const immune = immunityTo(target, power.system) ?? handling.immunity?.(facing, cast);
    if (immune) return { lines: [note(immune)], verdict: VERDICTS.negated };
    if (deflected === null && power.system.handler === "lightning" && mayParry(target, "deflect"))
      return { offer: offerDeflection(step, target) };

    const evades =
      deflected === true ||
      (power.system.who === "cone" &&
        hasTrait(target.stats, "evasion") &&
        !isHelpless(target.system));
    const result = strengthened(reached, power, cast.spent);
    const over = cast.total - (defense?.total ?? reached.difficulty);
    const meeting = { ...facing, cast, from: world.actor(step.from), result, over, half: evades };
    const lines = defense ? [againstLine(target.ref, defenseName, defense)] : [];

    if (defense && over < 0) {
      const grazed = power.system.halfOnMiss && !evades ? harmStep(landingOf(meeting), true) : [];
      return { lines, verdict: VERDICTS.miss, next: handling.missed?.(meeting) ?? grazed };
    }
    const begun = handling.lands?.(meeting) ?? { next: usualSteps(meeting) };
    const outcome = Symbol.iterator in begun ? yield* begun : begun;
    // With no DC and no defense to meet, only the GM can tell whether it worked.
    if (!defense && power.system.results.length === 0 && automationOf(power) === "reminder")
      return outcome;
    return { verdict: defense ? VERDICTS.hit : VERDICTS.success, ...prefaced(lines, outcome) };
  },
);

function offerDeflection(step: StepOf<typeof powerTakes>, { ref, name }: SagaActor): Offer {
  return {
    kind: "deflect",
    to: ref,
    prompt: text("SAGA.Offer.deflect.prompt", { name, total: step.cast.total }),
    options: [
      {
        id: "deflect",
        label: text("SAGA.Trait.deflect"),
        steps: [deflectPower({ ...step })],
      },
      {
        id: "decline",
        label: text("SAGA.Offer.takeHit"),
        steps: [powerTakes({ ...step, deflected: false })],
      },
    ],
  };
}

/** Deflected lightning is as good as evaded. */
export const deflectPower = defineStep(
  "deflectPower",
  AIMED_FIELDS,
  function* (step, world): Rolling<SagaOutcome> {
    const { outcome, parried } = yield* rollParry(world.actor(step.aim.ref), step.cast.total);
    return { ...outcome, next: [powerTakes({ ...step, deflected: parried })] };
  },
);
