import type { Rolling } from "../../core/dice.ts";
import type { Offer, Sequel } from "../../core/ruleset.ts";
import { text } from "../../core/text.ts";
import { rollAttempt } from "../checks/attempt.ts";
import { isCaught } from "../derive/defenses.ts";
import { hasTrait } from "../derive/traits.ts";
import type { Caught } from "../steps/parts.ts";
import type { Step, StepOf } from "../steps/step.ts";
import { VERDICTS } from "../steps/strike.ts";
import { hasTimed } from "../timed.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../types.ts";
import { afterUse, usesLeft, type Limit } from "../uses/limits.ts";
import { handAt, pilotReaction } from "./crew.ts";

const ONCE_A_ROUND: Limit = { what: "vehicularCombat", per: "round", uses: 1 };

/** Vehicular Combat: a hit on a vehicle lands, unless its pilot can cancel it and chooses to try. */
export function offerJink({ hit }: StepOf<"offerJink">, world: SagaWorld): Sequel<Step> {
  const pilot = nimblePilot(world.fighter(hit.strike.target ?? ""), world);
  const land: Step = { type: "land", hit };
  if (!pilot) return { next: [land] };
  return { offer: offerTo(pilot, hit.total, { type: "jink", actor: pilot.ref, hit }, land) };
}

/** The same for a vehicle in an area. A miss leaves no hit to cancel. */
export function offerJinkClear(caught: Caught, world: SagaWorld): Sequel<Step> {
  const pilot = caught.hit ? nimblePilot(world.fighter(caught.target), world) : null;
  const land: Step = { type: "caught", caught };
  if (!pilot) return { next: [land] };
  return {
    offer: offerTo(pilot, caught.total, { type: "jinkClear", actor: pilot.ref, caught }, land),
  };
}

export function jink({ actor, hit }: StepOf<"jink">, world: SagaWorld): Rolling<SagaOutcome> {
  return rollToCancel(world.fighter(actor), hit.total, { type: "land", hit }, world);
}

export function jinkClear(
  { actor, caught }: StepOf<"jinkClear">,
  world: SagaWorld,
): Rolling<SagaOutcome> {
  return rollToCancel(world.fighter(actor), caught.total, { type: "caught", caught }, world);
}

/** Its pilot, if they can use the feat just now. */
function nimblePilot(vehicle: SagaFighter, world: SagaWorld): SagaFighter | null {
  const pilot = handAt(vehicle, "pilot", world);
  const able = hasTrait(pilot.stats, "vehicularCombat") && usesLeft(pilot.system, ONCE_A_ROUND) > 0;
  const hindered =
    isCaught(pilot.system) || isCaught(vehicle.system) || hasTimed(vehicle.system, "outOfControl");
  return able && !hindered ? pilot : null;
}

function offerTo(pilot: SagaFighter, total: number, attempt: Step, land: Step): Offer<Step> {
  return {
    kind: "vehicularCombat",
    to: pilot.ref,
    prompt: text("SAGA.Offer.vehicularCombat.prompt", { name: pilot.name, total }),
    options: [
      { id: "jink", label: text("SAGA.Trait.vehicularCombat"), steps: [attempt] },
      { id: "decline", label: text("SAGA.Offer.takeHit"), steps: [land] },
    ],
  };
}

function* rollToCancel(
  pilot: SagaFighter,
  attack: number,
  land: Step,
  world: SagaWorld,
): Rolling<SagaOutcome> {
  // Another hit's offer may have been taken while this one stood open.
  if (usesLeft(pilot.system, ONCE_A_ROUND) === 0) return { next: [land] };
  const { total, lines, system } = yield* rollAttempt(
    pilotReaction(pilot),
    pilot,
    world,
    text("SAGA.Skill.pilot"),
  );
  const patch = { actor: pilot.ref, system: afterUse(system, ONCE_A_ROUND, pilot.ref, world) };
  return total >= attack
    ? { lines, patch, verdict: VERDICTS.negated }
    : { lines, patch, next: [land] };
}
