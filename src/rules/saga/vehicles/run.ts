import * as v from "valibot";
import type { Begun, SagaWorld } from "../types.ts";
import { avoid, drift, impact, offerToAvoid, rollToRam } from "./collisions.ts";
import { answerFlying, outfly } from "./contest.ts";
import { takeHelm } from "./control.ts";
import { offerIntercept } from "./dogfight.ts";
import { jink, jinkClear, offerJink } from "./jink.ts";
import { pushEngines } from "./piloting.ts";
import { part } from "./pursuit.ts";
import { refitVehicle } from "./refit.ts";
import { VEHICLE_STEPS } from "./step.ts";
import { tugOfWar } from "./tractor.ts";
import { wreck } from "./wreck.ts";

// prettier-ignore
export function beginVehicleStep(step: v.InferOutput<(typeof VEHICLE_STEPS)[number]>, world: SagaWorld): Begun {
  switch (step.type) {
    case "refit": return refitVehicle(step, world);
    case "ride": return { patch: { actor: step.actor, system: { riding: step.vehicle } } };
    case "takeHelm": return takeHelm(step, world);
    case "pushEngines": return pushEngines(step, world);
    case "outfly": return outfly(step, world);
    case "answerFlying": return answerFlying(step, world);
    case "offerIntercept": return offerIntercept(step, world);
    case "part": return part(step, world);
    case "offerJink": return offerJink(step, world);
    case "jink": return jink(step, world);
    case "jinkClear": return jinkClear(step, world);
    case "tugOfWar": return tugOfWar(step, world);
    case "ram": return rollToRam(step, world);
    case "drift": return drift(step, world);
    case "collide": return offerToAvoid(step, world);
    case "avoid": return avoid(step, world);
    case "impact": return impact(step, world);
    case "wreck": return wreck(step, world);
  }
}
