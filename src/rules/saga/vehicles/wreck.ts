import type { Ref } from "../../core/intent.ts";
import { say } from "../actions/deed.ts";
import { VACUUM } from "../hazards/vacuum.ts";
import type { Step, StepOf } from "../steps/step.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../types.ts";
import { occupantsOf, requireVehicle } from "./crew.ts";
import { refit } from "./refit.ts";

/** What follows when a blow destroys a vehicle by beating its threshold by `excess`. */
export function wreckage({ ref, stats }: SagaFighter, excess: number): Step[] {
  return stats.crew.length > 0 ? [{ type: "wreck", actor: ref, excess }] : [];
}

/** Everyone aboard takes half the excess, and is thrown out: in space, into vacuum. */
export function wreck({ actor, excess }: StepOf<"wreck">, world: SagaWorld): SagaOutcome {
  const vehicle = requireVehicle(actor, world);
  const amount = Math.floor(excess / 2);
  const inSpace = vehicle.system.vehicle.scale === "starship";
  return {
    branches: occupantsOf(vehicle, world).map(({ ref, name }) => ({
      about: ref,
      steps: [
        { type: "ride", actor: ref, vehicle: "" },
        say(inSpace ? "adrift" : "thrownClear", { name }),
        ...(amount > 0 ? [battering(ref, amount)] : []),
        ...(inSpace ? [{ type: "hazardBegins", actor: ref, hazard: VACUUM } as const] : []),
      ],
    })),
    next: [refit(actor, { seats: [] })],
  };
}

export function battering(actor: Ref, amount: number, half = false): Step {
  return {
    type: "harm",
    actor,
    blow: { amount, types: ["bludgeoning"], stun: false, lightsaber: false, half },
  };
}
