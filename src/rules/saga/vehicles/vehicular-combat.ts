import type { Rolling } from "../../core/dice.ts";
import { refSchema } from "../../core/intent.ts";
import type { Offer, Sequel } from "../../core/ruleset.ts";
import type { Step } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { catchInArea } from "../combat/attack/area-roll.ts";
import { resolveHit } from "../combat/attack/resolve-hit.ts";
import { defineFeature } from "../combat/events.ts";
import { afterUse, type Limit, usesLeft } from "../combat/limits.ts";
import { rollAttempt } from "../combat/rolls/attempt.ts";
import { type Caught, caughtSchema, hitSchema } from "../combat/schemas.ts";
import { defineStep } from "../combat/step-table.ts";
import { VERDICTS } from "../combat/verdicts.ts";
import { isParryable } from "../features/talents/block-deflect.ts";
import { isCaught } from "../model/derive/defenses.ts";
import { hasTrait } from "../model/derive/traits.ts";
import { hasTimed } from "../model/timed.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../model/types.ts";
import { handAt, pilotReaction } from "./crew.ts";

const ONCE_A_ROUND: Limit = { what: "vehicularCombat", per: "round", uses: 1 };

/** Vehicular Combat: a hit on a vehicle lands, unless its pilot can cancel it and chooses to try. */
const offerJink = defineStep("offerJink", { hit: hitSchema }, ({ hit }, world): Sequel => {
  const pilot = nimblePilot(world.actor(hit.strike.target ?? ""), world);
  const land: Step = resolveHit({ hit });
  if (!pilot) return { next: [land] };
  return { offer: offerTo(pilot, hit.total, jink({ actor: pilot.ref, hit }), land) };
});

/** The same for a vehicle in an area. A miss leaves no hit to cancel. */
function offerJinkClear(caught: Caught, world: SagaWorld): Sequel {
  const pilot = caught.hit ? nimblePilot(world.actor(caught.target), world) : null;
  const land: Step = catchInArea({ caught });
  if (!pilot) return { next: [land] };
  return {
    offer: offerTo(pilot, caught.total, jinkClear({ actor: pilot.ref, caught }), land),
  };
}

const jink = defineStep(
  "jink",
  { actor: refSchema, hit: hitSchema },
  ({ actor, hit }, world): Rolling<SagaOutcome> => {
    return rollToCancel(world.actor(actor), hit.total, resolveHit({ hit }), world);
  },
);

const jinkClear = defineStep(
  "jinkClear",
  { actor: refSchema, caught: caughtSchema },
  ({ actor, caught }, world): Rolling<SagaOutcome> => {
    return rollToCancel(world.actor(actor), caught.total, catchInArea({ caught }), world);
  },
);

/** Its pilot, if they can use the feat just now. */
function nimblePilot(vehicle: SagaActor, world: SagaWorld): SagaActor | null {
  const pilot = handAt(vehicle, "pilot", world);
  const able = hasTrait(pilot.stats, "vehicularCombat") && usesLeft(pilot.system, ONCE_A_ROUND) > 0;
  const hindered =
    isCaught(pilot.system) || isCaught(vehicle.system) || hasTimed(vehicle.system, "outOfControl");
  return able && !hindered ? pilot : null;
}

function offerTo(pilot: SagaActor, total: number, attempt: Step, land: Step): Offer {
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
  pilot: SagaActor,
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

defineFeature("vehicularCombat", {
  onHit: ({ prepared, hit }, outcome) =>
    prepared.target?.actor.system.vehicle && isParryable(hit)
      ? { ...outcome, next: [offerJink({ hit })] }
      : outcome,
  onAreaHit: ({ caught, world }, sequel) =>
    world.actor(caught.target).system.vehicle ? offerJinkClear(caught, world) : sequel,
});
