import { clockFor } from "../../../core/clock.ts";
import type { Ref } from "../../../core/intent.ts";
import type { Step } from "../../../core/steps.ts";
import { text } from "../../../core/text.ts";
import { timed, timedOf } from "../../model/timed.ts";
import type { SagaFighter, SagaWorld } from "../../model/types.ts";
import { affect } from "../timed-effects.ts";

const GAITS = ["move", "run", "withdraw", "tumble", "charge"] as const;
export type Gait = (typeof GAITS)[number];

/** Movement that is paid for, to be used by dragging the token. */
export interface Allowance {
  gait: Gait;
  left: number;
  /** Once it has, a withdrawal's free first square is gone. */
  begun: boolean;
  diagonals: number;
  /** The guards who have had their chance at this action. */
  provoked: Ref[];
}

export function freshAllowance(gait: Gait, left: number): Allowance {
  return { gait, left, begun: false, diagonals: 0, provoked: [] };
}

export function allowMovement(actor: Ref, { gait, left, ...soFar }: Allowance): Step {
  const moving = timed("moving", {
    detail: gait,
    progress: left,
    soFar,
    ends: "turnEnd",
    of: actor,
  });
  const line = text(soFar.begun ? "SAGA.Line.squaresLeft" : "SAGA.Line.dragNow", { squares: left });
  return affect(actor, [moving], line, "moving");
}

export function allowanceOf({ system }: SagaFighter): Allowance {
  const [moving] = timedOf(system, "moving");
  if (!moving) return freshAllowance("move", 0);
  const gait = GAITS.find((each) => each === moving.detail) ?? "move";
  return { gait, left: moving.progress, ...moving.soFar };
}

/** Whether this one moves by being dragged over the map, and not by saying how far. */
export function movesOnMap({ ref, space }: SagaFighter, world: SagaWorld): boolean {
  return space !== null && clockFor(world.clock, ref) !== null;
}
