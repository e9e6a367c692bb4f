import { clockFor } from "../../core/clock.ts";
import type { Ref } from "../../core/intent.ts";
import { text } from "../../core/text.ts";
import { affect } from "../steps/effects.ts";
import type { Step } from "../steps/step.ts";
import { timed, timedOf } from "../timed.ts";
import type { SagaFighter, SagaWorld } from "../types.ts";
import type { Gait, Going } from "./route.ts";

/** Movement that is paid for, to be used by dragging the token. */
export function allowMovement(
  actor: Ref,
  gait: Gait,
  squares: number,
  diagonals = 0,
  begun = false,
): Step {
  const detail = begun ? `${gait} ${BEGUN}` : gait;
  const moving = timed("moving", {
    detail,
    progress: squares,
    count: diagonals,
    ends: "turnEnd",
    of: actor,
  });
  const line = text(begun ? "SAGA.Line.squaresLeft" : "SAGA.Line.dragNow", { squares });
  return affect(actor, [moving], line, "moving");
}

const BEGUN = "begun";
const GAITS: Gait[] = ["run", "withdraw", "tumble"];

export function allowanceOf({ system }: SagaFighter): Omit<Going, "flying"> & { left: number } {
  const [moving] = timedOf(system, "moving");
  const [gait, begun] = moving?.detail.split(" ") ?? [];
  return {
    gait: GAITS.find((each) => each === gait) ?? "move",
    fresh: begun !== BEGUN,
    left: moving?.progress ?? 0,
    diagonalsSoFar: moving?.count ?? 0,
  };
}

/** Whether this one moves by being dragged over the map, and not by saying how far. */
export function movesOnMap({ ref, space }: SagaFighter, world: SagaWorld): boolean {
  return space !== null && clockFor(world.clock, ref) !== null;
}
