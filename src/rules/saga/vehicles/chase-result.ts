import type { Step } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { addLine } from "../combat/lines.ts";
import type { SagaActor, SagaWorld } from "../model/types.ts";
import type { Vehicle } from "./crew.ts";
import {
  bandName,
  bandOf,
  CHASE_BANDS,
  type ChaseBand,
  chaseBetween,
  joining,
  parting,
} from "./pursuit.ts";

export function chasing(
  pursuer: SagaActor,
  quarry: SagaActor,
  band: ChaseBand,
  key: string,
): Step[] {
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
      addLine("getsAway", { name: quarry.name, foe: pursuer.name }),
    ];
  return chasing(
    pursuer,
    quarry,
    band,
    after < before ? "chaseCloses" : after > before ? "chaseOpens" : "chaseHolds",
  );
}
