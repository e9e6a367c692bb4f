import * as v from "valibot";
import type { Ref } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import { labelled } from "../../core/panel.ts";
import { text, type Text } from "../../core/text.ts";
import { objection } from "../actions/deed.ts";
import { panelFor } from "../modifiers.ts";
import { isActive } from "../sides.ts";
import type { Step, StepOf } from "../steps/step.ts";
import type { SagaAction, SagaOutcome, SagaWorld } from "../types.ts";
import { isVehicle, requireVehicle } from "./crew.ts";
import { VEHICLE_SCALES, vehiclePartsSchema, type VehicleParts } from "./schema.ts";

export function refit(actor: Ref, parts: Partial<VehicleParts>, line: Text | null = null): Step {
  return { type: "refit", actor, parts, line };
}

export function refitVehicle(
  { actor, parts, line }: StepOf<"refit">,
  world: SagaWorld,
): SagaOutcome {
  const vehicle = v.parse(vehiclePartsSchema, {
    ...requireVehicle(actor, world).system.vehicle,
    ...parts,
  });
  return { lines: line ? [note(line)] : [], patch: { actor, system: { vehicle } } };
}

/** Puts a vehicle, and by default every other that is about, on one scale or the other. */
export const changeScale: SagaAction = {
  asks: true,
  plan({ actor, choices }, world) {
    const own = requireVehicle(actor, world);
    const panel = panelFor(choices);
    const scale = panel.pick(
      "scale",
      labelled(VEHICLE_SCALES),
      own.system.vehicle.scale === "character" ? "starship" : "character",
    );
    const about = world.roster().map((ref) => world.fighter(ref));
    const others = about.filter(isVehicle).filter(({ ref }) => ref !== actor);
    const all = [own, ...(others.length > 0 && panel.switch("everyVehicle", true) ? others : [])];
    const walker = about.find((each) => isActive(each) && !each.stats.berth && !each.hidden);
    const grounded = all.filter(({ system }) => system.vehicle.starshipSpeed === 0);
    const reasons = [
      ...(walker ? [objection("onFoot", walker)] : []),
      ...grounded.map((each) => objection("noStarshipSpeed", each)),
    ];
    return {
      title: text(`${VEHICLE_SCALES.labels}.${scale}`),
      panel,
      objections: scale === "starship" ? reasons : [],
      consent: all.map((each) => ({
        of: each.ref,
        otherwise: text("SAGA.Problem.othersVehicle", { name: each.name }),
      })),
      opening: { next: all.map(({ ref }) => refit(ref, { scale })) },
    };
  },
};
