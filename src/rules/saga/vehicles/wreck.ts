import * as v from "valibot";
import { type Ref, refSchema } from "../../core/intent.ts";
import type { Step } from "../../core/steps.ts";
import { applyDamage } from "../combat/damage/apply.ts";
import { defineFeature } from "../combat/events.ts";
import { addLine } from "../combat/lines.ts";
import { defineStep } from "../combat/step-table.ts";
import { hazardBegins } from "../hazards/exposure.ts";
import { VACUUM } from "../hazards/vacuum.ts";
import type { SagaOutcome } from "../model/types.ts";
import { occupantsOf, requireVehicle } from "./crew.ts";
import { refit, setVehicle } from "./refit.ts";

/** Everyone aboard takes half the excess, and is thrown out: in space, into vacuum. */
const wreck = defineStep(
  "wreck",
  { actor: refSchema, excess: v.number() },
  ({ actor, excess }, world): SagaOutcome => {
    const vehicle = requireVehicle(actor, world);
    const amount = Math.floor(excess / 2);
    const inSpace = vehicle.system.vehicle.scale === "starship";
    return {
      branches: occupantsOf(vehicle, world).map(({ ref, name }) => ({
        about: ref,
        steps: [
          setVehicle({ actor: ref, vehicle: "" }),
          addLine(inSpace ? "adrift" : "thrownClear", { name }),
          ...(amount > 0 ? [battering(ref, amount)] : []),
          ...(inSpace ? [hazardBegins({ actor: ref, hazard: VACUUM })] : []),
        ],
      })),
      next: [refit(actor, { seats: [] })],
    };
  },
);

export function battering(actor: Ref, amount: number, half = false): Step {
  return applyDamage({
    actor,
    blow: { amount, types: ["bludgeoning"], stun: false, lightsaber: false, half },
  });
}

defineFeature("wreck", {
  afterDamage: ({ target: { ref, stats }, excess, destroys }) =>
    destroys && excess !== null && stats.crew.length > 0 ? [wreck({ actor: ref, excess })] : [],
});
