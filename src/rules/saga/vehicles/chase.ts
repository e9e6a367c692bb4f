import { labelled } from "../../core/action-form.ts";
import { lacking } from "../actions/define.ts";
import { cannotMove } from "../actions/movement.ts";
import { chasing } from "./chase-result.ts";
import { pickRival, planContest } from "./contest.ts";
import { underWay } from "./control.ts";
import { isVehicle } from "./crew.ts";
import { defineCrewAction } from "./define.ts";
import { CHASE_BANDS, pursuitsOf } from "./pursuit.ts";

// A chase needs no map. All there is to it is one range band for each pursuer.

export const beginChase = defineCrewAction(
  "pilot",
  { icon: "fa-flag", cost: null, targeted: true, asks: true },
  ({ vehicle, target, form }) => {
    if (!target) return lacking("target");
    if (!isVehicle(target) || target.ref === vehicle.ref) return lacking("otherVehicle");
    const flees = form.switch("flees");
    const band = form.pick("chaseBand", labelled(CHASE_BANDS), "short");
    const [pursuer, quarry] = flees ? [target, vehicle] : [vehicle, target];
    return {
      steps: [
        underWay(vehicle),
        underWay(target),
        ...chasing(pursuer, quarry, band, "chaseBegins"),
      ],
    };
  },
);

export const chaseRoll = defineCrewAction(
  "pilot",
  {
    icon: "fa-gauge-high",
    shownIf: (vehicle, world) => pursuitsOf(vehicle, world, "chasing", "chased").length > 0,
    cost: "move",
  },
  (context) => {
    const chases = pursuitsOf(context.vehicle, context.world, "chasing", "chased");
    const rival = pickRival(context, chases);
    if (!rival) return lacking("chase");
    const made = planContest(context, rival, "chase");
    return {
      ...made,
      ambiguous: chases.length > 1,
      violations: cannotMove(context.vehicle, "move"),
    };
  },
);
