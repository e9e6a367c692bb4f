import { clamp } from "es-toolkit";
import { labelled } from "../../core/panel.ts";
import type { Text } from "../../core/text.ts";
import { collect } from "../combat/events.ts";
import { allowanceOf, allowMovement, freshAllowance, type Gait, movesOnMap } from "../combat/map/move-budget.ts";
import { objectIf } from "../combat/objections.ts";
import { type Cost, MOVEMENTS } from "../model/terms.ts";
import { hasTimed, isHeld } from "../model/timed.ts";
import type { SagaFighter } from "../model/types.ts";
import { alsoObjecting, type Deed, type Doing } from "./deed.ts";

export const FARTHEST = 999;
/** Its speed in the way that the user has picked, if it has more than one. */
export function readSpeed({ actor, panel }: Doing): { speed: number; flying: boolean } {
  const { speeds } = actor.stats;
  const ways = labelled(MOVEMENTS).filter(({ value }) => speeds[value].total > 0);
  const usual = ways[0]?.value ?? "land";
  const way = ways.length > 1 ? panel.pick("movement", ways, usual) : usual;
  return { speed: speeds[way].total, flying: way === "fly" };
}

export function cannotMove(actor: SagaFighter, gait: Gait): Text[] {
  const hurried = gait === "run" || gait === "charge";
  return [
    ...objectIf(isHeld(actor.system), "held", actor),
    ...objectIf(hurried && actor.system.prone, "prone", actor),
    ...objectIf(actor.stats.berth !== null, "isAboard", actor),
    ...objectIf(hasTimed(actor.system, "dogfight"), "inDogfight", actor),
  ];
}

/** On the map the action buys so many squares to drag. Off it, the user says how many were taken. */
export function moving(
  doing: Doing,
  gait: Gait,
  most: number,
  offMap: (squares: number) => Deed,
): Deed {
  const { actor, panel, world } = doing;
  if (movesOnMap(actor, world)) {
    // The count of diagonals runs through the whole turn.
    const { diagonals } = allowanceOf(actor);
    const steps = [allowMovement(actor.ref, { ...freshAllowance(gait, most), diagonals })];
    return { objections: cannotMove(actor, gait), steps };
  }
  const squares = panel.number("squares", most, [0, FARTHEST]);
  const tooFar = objectIf(gait !== "move" && squares > most, "tooFar", actor, { most });
  const made = offMap(squares);
  return alsoObjecting(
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

