import { encounterOf } from "../../../core/encounter.ts";
import type { Ref } from "../../../core/intent.ts";
import type { Step } from "../../../core/steps.ts";
import { text } from "../../../core/text.ts";
import { timed, timedOf } from "../../model/timed.ts";
import type { SagaActor, SagaWorld } from "../../model/types.ts";
import { affect } from "../timed-effects.ts";

const GAITS = ["move", "run", "withdraw", "tumble", "charge"] as const;
export type MoveKind = (typeof GAITS)[number];

/** Movement that is paid for, to be used by dragging the token. */
export interface MoveBudget {
  gait: MoveKind;
  left: number;
  /** Once it has, a withdrawal's free first square is gone. */
  begun: boolean;
  diagonals: number;
  /** The guards who have had their chance at this action. */
  provoked: Ref[];
}

export function freshMoveBudget(gait: MoveKind, left: number): MoveBudget {
  return { gait, left, begun: false, diagonals: 0, provoked: [] };
}

export function allowMovement(actor: Ref, { gait, left, ...soFar }: MoveBudget): Step {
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

export function moveBudgetOf({ system }: SagaActor): MoveBudget {
  const [moving] = timedOf(system, "moving");
  if (!moving) return freshMoveBudget("move", 0);
  const gait = GAITS.find((each) => each === moving.detail) ?? "move";
  return { gait, left: moving.progress, ...moving.soFar };
}

/** Whether this one moves by being dragged over the map, and not by saying how far. */
export function movesOnMap({ ref, space }: SagaActor, world: SagaWorld): boolean {
  return space !== null && encounterOf(world.encounter, ref) !== null;
}
