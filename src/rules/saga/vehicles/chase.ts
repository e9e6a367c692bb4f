import { labelled } from "../../core/panel.ts";
import { lacking } from "../actions/deed.ts";
import { cannotMove } from "../actions/movement.ts";
import { chasing } from "./chase-result.ts";
import { contestDeed, pickRival } from "./contest.ts";
import { underWay } from "./control.ts";
import { crewDeed } from "./crew-deed.ts";
import { isVehicle } from "./crew.ts";
import { CHASE_BANDS, pursuitsOf } from "./pursuit.ts";

// A chase needs no map. All there is to it is one range band for each pursuer.

export const beginChase = crewDeed(
  "pilot",
  { cost: null, targeted: true, asks: true },
  ({ vehicle, target, panel }) => {
    if (!target) return lacking("target");
    if (!isVehicle(target) || target.ref === vehicle.ref) return lacking("otherVehicle");
    const flees = panel.switch("flees");
    const band = panel.pick("chaseBand", labelled(CHASE_BANDS), "short");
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

export const chaseRoll = crewDeed("pilot", { cost: "move" }, (crewing) => {
  const chases = pursuitsOf(crewing.vehicle, crewing.world, "chasing", "chased");
  const rival = pickRival(crewing, chases);
  if (!rival) return lacking("chase");
  const made = contestDeed(crewing, rival, "chase");
  return { ...made, ambiguous: chases.length > 1, objections: cannotMove(crewing.vehicle, "move") };
});

