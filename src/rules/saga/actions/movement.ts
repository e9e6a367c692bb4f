import { clamp } from "es-toolkit";
import { labelled } from "../../core/action-form.ts";
import type { Text } from "../../core/text.ts";
import { collect } from "../combat/events.ts";
import {
  allowMovement,
  freshMoveBudget,
  moveBudgetOf,
  type MoveKind,
  movesOnMap,
} from "../combat/map/move-budget.ts";
import { violationIf } from "../combat/violations.ts";
import { type Cost, MOVEMENTS } from "../model/terms.ts";
import { hasTimed, isHeld } from "../model/timed.ts";
import type { SagaActor } from "../model/types.ts";
import { type ActionContext, type ActionPlan, withViolations } from "./define.ts";

export const FARTHEST = 999;
/** Its speed in the way that the user has picked, if it has more than one. */
export function readSpeed({ actor, form }: ActionContext): { speed: number; flying: boolean } {
  const { speeds } = actor.stats;
  const ways = labelled(MOVEMENTS).filter(({ value }) => speeds[value].total > 0);
  const usual = ways[0]?.value ?? "land";
  const way = ways.length > 1 ? form.pick("movement", ways, usual) : usual;
  return { speed: speeds[way].total, flying: way === "fly" };
}

export function cannotMove(actor: SagaActor, gait: MoveKind): Text[] {
  const hurried = gait === "run" || gait === "charge";
  return [
    ...violationIf(isHeld(actor.system), "held", actor),
    ...violationIf(hurried && actor.system.prone, "prone", actor),
    ...violationIf(actor.stats.crewPosition !== null, "isAboard", actor),
    ...violationIf(hasTimed(actor.system, "dogfight"), "inDogfight", actor),
  ];
}

/** On the map the action buys so many squares to drag. Off it, the user says how many were taken. */
export function moving(
  context: ActionContext,
  gait: MoveKind,
  most: number,
  offMap: (squares: number) => ActionPlan,
): ActionPlan {
  const { actor, form, world } = context;
  if (movesOnMap(actor, world)) {
    // The count of diagonals runs through the whole turn.
    const { diagonals } = moveBudgetOf(actor);
    const steps = [allowMovement(actor.ref, { ...freshMoveBudget(gait, most), diagonals })];
    return { violations: cannotMove(actor, gait), steps };
  }
  const squares = form.number("squares", most, [0, FARTHEST]);
  const tooFar = violationIf(gait !== "move" && squares > most, "tooFar", actor, { most });
  const made = offMap(squares);
  return withViolations(
    {
      ambiguous: true,
      moving: true,
      ...made,
      steps: [...made.steps, ...collect("onMove", { mover: actor, squares, world })],
    },
    ...cannotMove(actor, gait),
    ...tooFar,
  );
}

export function moveActions(squares: number, speed: number): Cost[] {
  return Array.from({ length: clamp(Math.ceil(squares / Math.max(1, speed)), 0, 3) }, () => "move");
}
