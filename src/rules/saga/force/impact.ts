import type { Rolling } from "../../core/dice.ts";
import { note } from "../../core/lines.ts";
import type { Offer } from "../../core/ruleset.ts";
import { Problem, text } from "../../core/text.ts";
import { againstLine } from "../against.ts";
import { isHelpless } from "../creature.ts";
import { hasTrait } from "../derive/traits.ts";
import { mayParry, rollParry } from "../steps/parry.ts";
import type { Step, StepOf } from "../steps/step.ts";
import { VERDICTS } from "../steps/strike.ts";
import { prefaced } from "../steps/vitals.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../types.ts";
import { immunityTo } from "../uses/resistance.ts";
import { harmStep } from "../uses/results.ts";
import { automationOf } from "../workings/automation.ts";
import { faceUp } from "./aim.ts";
import { oddityOf } from "./handlers/index.ts";
import { landingOf, resultsOf, usualSteps } from "./meeting.ts";
import { rebukeOr } from "./rebuke.ts";
import { strengthened } from "./spending.ts";
import { powerOf } from "./suite.ts";

/** A power reaches one target, unless the target rebukes it. */
export function powerAimed(
  { cast, from, aim, index }: StepOf<"powerAimed">,
  world: SagaWorld,
): SagaOutcome {
  const takes: Step[] = [{ type: "powerTakes", cast, from, aim, index, deflected: null }];
  const user = world.fighter(cast.actor);
  const { spared, target } = faceUp(user, powerOf(user, cast.item), aim, index, world);
  if (spared) return { lines: [note(text("SAGA.Force.spared", { name: target.name }))] };
  return target.side === user.side
    ? { next: takes }
    : rebukeOr(takes, { cast, from, aim, index, turned: false }, world);
}

/** The check against the target's defense, and what comes of that. */
export function* powerTakes(step: StepOf<"powerTakes">, world: SagaWorld): Rolling<SagaOutcome> {
  const { cast, aim, index, deflected } = step;
  const user = world.fighter(cast.actor);
  const power = powerOf(user, cast.item);
  const { defense, defenseName, ...facing } = faceUp(user, power, aim, index, world);
  const { target } = facing;
  const oddity = oddityOf(power);
  const reached = resultsOf(power)[cast.tier];
  if (!reached) throw new Problem("SAGA.Missing.power");

  const immune = immunityTo(target, power.system) ?? oddity.immunity?.(facing, cast);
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
  const meeting = { ...facing, cast, from: world.fighter(step.from), result, over, half: evades };
  const lines = defense ? [againstLine(target.ref, defenseName, defense)] : [];

  if (defense && over < 0) {
    const grazed = power.system.halfOnMiss && !evades ? harmStep(landingOf(meeting), true) : [];
    return { lines, verdict: VERDICTS.miss, next: oddity.missed?.(meeting) ?? grazed };
  }
  const begun = oddity.lands?.(meeting) ?? { next: usualSteps(meeting) };
  const outcome = Symbol.iterator in begun ? yield* begun : begun;
  // With no DC and no defense to meet, only the GM can tell whether it worked.
  if (!defense && power.system.results.length === 0 && automationOf(power) === "reminder")
    return outcome;
  return { verdict: defense ? VERDICTS.hit : VERDICTS.success, ...prefaced(lines, outcome) };
}

function offerDeflection(step: StepOf<"powerTakes">, { ref, name }: SagaFighter): Offer<Step> {
  return {
    kind: "deflect",
    to: ref,
    prompt: text("SAGA.Offer.deflect.prompt", { name, total: step.cast.total }),
    options: [
      {
        id: "deflect",
        label: text("SAGA.Trait.deflect"),
        steps: [{ ...step, type: "deflectPower" }],
      },
      { id: "decline", label: text("SAGA.Offer.takeHit"), steps: [{ ...step, deflected: false }] },
    ],
  };
}

/** Deflected lightning is as good as evaded. */
export function* deflectPower(
  step: StepOf<"deflectPower">,
  world: SagaWorld,
): Rolling<SagaOutcome> {
  const { outcome, parried } = yield* rollParry(world.fighter(step.aim.ref), step.cast.total);
  return { ...outcome, next: [{ ...step, type: "powerTakes", deflected: parried }] };
}
