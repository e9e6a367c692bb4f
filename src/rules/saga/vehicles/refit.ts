import * as v from "valibot";
import { labelled } from "../../core/action-form.ts";
import { type Ref, refSchema } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import type { Step } from "../../core/steps.ts";
import { text, type Text, textSchema } from "../../core/text.ts";
import { isActive } from "../combat/sides.ts";
import { defineStep } from "../combat/step-table.ts";
import { violation } from "../combat/violations.ts";
import { formFor } from "../model/modifiers.ts";
import type { SagaAction, SagaOutcome } from "../model/types.ts";
import { VEHICLE_SCALES, type VehicleParts, vehiclePartsSchema } from "../model/vehicle.ts";
import { isVehicle, requireVehicle } from "./crew.ts";

export function refit(actor: Ref, parts: Partial<VehicleParts>, line: Text | null = null): Step {
  return refitVehicle({ actor, parts, line });
}

export const refitVehicle = defineStep(
  "refit",
  { actor: refSchema, parts: v.record(v.string(), v.unknown()), line: v.nullable(textSchema) },
  ({ actor, parts, line }, world): SagaOutcome => {
    const vehicle = v.parse(vehiclePartsSchema, {
      ...requireVehicle(actor, world).system.vehicle,
      ...parts,
    });
    return { lines: line ? [note(line)] : [], patch: { actor, system: { vehicle } } };
  },
);

/** Puts a vehicle, and by default every other that is about, on one scale or the other. */
export const changeScale: SagaAction = {
  icon: "fa-ruler",
  asks: true,
  plan({ actor, choices }, world) {
    const own = requireVehicle(actor, world);
    const form = formFor(choices);
    const scale = form.pick(
      "scale",
      labelled(VEHICLE_SCALES),
      own.system.vehicle.scale === "character" ? "starship" : "character",
    );
    const about = world.roster().map((ref) => world.actor(ref));
    const others = about.filter(isVehicle).filter(({ ref }) => ref !== actor);
    const all = [own, ...(others.length > 0 && form.switch("everyVehicle", true) ? others : [])];
    const walker = about.find((each) => isActive(each) && !each.stats.crewPosition && !each.hidden);
    const grounded = all.filter(({ system }) => system.vehicle.starshipSpeed === 0);
    const reasons = [
      ...(walker ? [violation("onFoot", walker)] : []),
      ...grounded.map((each) => violation("noStarshipSpeed", each)),
    ];
    return {
      title: text(`${VEHICLE_SCALES.labels}.${scale}`),
      form,
      violations: scale === "starship" ? reasons : [],
      consent: all.map((each) => ({
        of: each.ref,
        otherwise: text("SAGA.Problem.othersVehicle", { name: each.name }),
      })),
      opening: { next: all.map(({ ref }) => refit(ref, { scale })) },
    };
  },
};

export const setVehicle = defineStep(
  "ride",
  { actor: refSchema, vehicle: v.string() },
  ({ actor, vehicle }): SagaOutcome => ({ patch: { actor, system: { riding: vehicle } } }),
);
