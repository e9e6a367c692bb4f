import { labelled } from "../../core/panel.ts";
import { text } from "../../core/text.ts";
import { lacking, say } from "../actions/deed.ts";
import { cannotMove } from "../actions/movement.ts";
import type { Step } from "../steps/step.ts";
import type { SagaFighter, SagaWorld } from "../types.ts";
import { contestDeed, pickRival } from "./contest.ts";
import { underWay } from "./control.ts";
import { crewDeed } from "./crew-deed.ts";
import { isVehicle, type Vehicle } from "./crew.ts";
import {
  bandName,
  bandOf,
  CHASE_BANDS,
  chaseBetween,
  joining,
  parting,
  pursuitsOf,
  type ChaseBand,
} from "./pursuit.ts";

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

function chasing(pursuer: SagaFighter, quarry: SagaFighter, band: ChaseBand, key: string): Step[] {
  const line = text(`SAGA.Line.${key}`, {
    name: pursuer.name,
    foe: quarry.name,
    band: bandName(band),
  });
  return joining(pursuer, "chasing", quarry, line, band);
}

/** Whoever wins moves the band one step their way. Past long range, the quarry is gone. */
export function afterChaseRoll(
  vehicle: Vehicle,
  rival: Vehicle,
  lead: number,
  world: SagaWorld,
): Step[] {
  const chase = chaseBetween(vehicle, rival, world);
  if (!chase) return [];
  const pursues = chase.kind === "chasing";
  const [pursuer, quarry] = pursues ? [vehicle, rival] : [rival, vehicle];
  const before = CHASE_BANDS.values.indexOf(bandOf(chase));
  const after = Math.max(0, before + Math.sign(pursues ? -lead : lead));
  const band = CHASE_BANDS.values[after];
  if (!band)
    return [
      ...parting(pursuer.ref, "chasing", quarry.ref),
      say("getsAway", { name: quarry.name, foe: pursuer.name }),
    ];
  return chasing(
    pursuer,
    quarry,
    band,
    after < before ? "chaseCloses" : after > before ? "chaseOpens" : "chaseHolds",
  );
}
