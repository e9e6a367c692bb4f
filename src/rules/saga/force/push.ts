import { sameSpot, spotOf } from "../../core/place.ts";
import type { Step } from "../../core/steps.ts";
import { slides } from "../../grid/clearance.ts";
import { distance, reachDistance } from "../../grid/distance.ts";
import { grow } from "../../grid/lines.ts";
import { lineOfEffect } from "../../grid/sight.ts";
import { boxAround, centerOf, squareAt, squaresOf } from "../../grid/spaces.ts";
import type { Point, Space } from "../../grid/types.ts";
import { everyoneIn } from "../combat/attack/areas.ts";
import { moveToken } from "../combat/move-token.ts";
import type { SagaActor, SagaWorld } from "../model/types.ts";

export interface Push {
  /** The token's move, if it is on the map and goes anywhere. */
  steps: Step[];
  squares: number;
  /** What stopped it short. */
  strikes: "wall" | SagaActor | null;
}

/** Slides a creature in a straight line until it has gone so far or something is in the way. */
export function push(
  pushed: SagaActor,
  heading: Point | null,
  most: number,
  world: SagaWorld,
): Push {
  const [{ ground, settings }, start] = [world, pushed.space];
  const longest = heading ? Math.max(Math.abs(heading.x), Math.abs(heading.y)) : 0;
  if (!ground || !start || !heading || longest === 0)
    return { steps: [], squares: most, strikes: null };

  const along = (count: number, by: number): number =>
    Math.sign(by) * Math.round((count * Math.abs(by)) / longest);
  let [at, strikes]: [Space, Push["strikes"]] = [start, null];
  for (let count = 1; !strikes; count++) {
    const next = {
      ...start,
      x: start.x + along(count, heading.x),
      y: start.y + along(count, heading.y),
    };
    // Where diagonals count double, a push of one square would otherwise go nowhere.
    if (count > 1 && distance(squareAt(start), squareAt(next), settings) > most) break;
    const inTheWay = everyoneIn(squaresOf(next), world).find(
      ({ ref, space }) => ref !== pushed.ref && reachDistance(space, next) === 0,
    );
    strikes = slides(at, next, ground.walls.near(boxAround(at, next)))
      ? (inTheWay ?? null)
      : "wall";
    if (!strikes) at = next;
  }
  const steps: Step[] =
    at === start ? [] : [moveToken({ actor: pushed.ref, from: spotOf(start), to: spotOf(at) })];
  return { steps, squares: distance(squareAt(start), squareAt(at), settings), strikes };
}

export function headingOf({ space: from }: SagaActor, { space: to }: SagaActor): Point | null {
  return from && to
    ? { x: centerOf(to).x - centerOf(from).x, y: centerOf(to).y - centerOf(from).y }
    : null;
}

/** The nearest free place next to the victim that something can be hurled to in a straight line. */
export function landingBeside(
  hurled: SagaActor,
  victim: SagaActor,
  world: SagaWorld,
): { steps: Step[]; squares: number } | null {
  const [{ ground, settings }, start, goal] = [world, hurled.space, victim.space];
  if (!ground || !start || !goal) return { steps: [], squares: 0 };
  const isFree = (place: Space): boolean =>
    everyoneIn(squaresOf(place), world).every(
      ({ ref, space }) => ref === hurled.ref || reachDistance(space, place) > 0,
    );
  const length = ({ x, y }: Space): number => Math.hypot(x - start.x, y - start.y);
  const end = squaresOf(grow(goal, start.width))
    .map((square) => ({ ...start, ...square, elevation: goal.elevation }))
    .filter((place) => reachDistance(place, goal) === 1 && lineOfEffect(ground, place, goal))
    .toSorted((a, b) => length(a) - length(b))
    .find(
      (place) => isFree(place) && slides(start, place, ground.walls.near(boxAround(start, place))),
    );
  if (!end) return null;
  const squares = distance(squareAt(start), squareAt(end), settings);
  const walk: Step = moveToken({ actor: hurled.ref, from: spotOf(start), to: spotOf(end) });
  return { steps: sameSpot(start, end) ? [] : [walk], squares };
}
