import { spotOf } from "../../core/place.ts";
import { slides } from "../../grid/clearance.ts";
import { distance, reachDistance } from "../../grid/distance.ts";
import { boxAround, centerOf, squareAt, squaresOf } from "../../grid/spaces.ts";
import type { Point, Space } from "../../grid/types.ts";
import { everyoneIn } from "../map/areas.ts";
import type { Step } from "../steps/step.ts";
import type { SagaFighter, SagaWorld } from "../types.ts";

export interface Push {
  /** The token's move, if it is on the map and goes anywhere. */
  steps: Step[];
  squares: number;
  /** What stopped it short. */
  strikes: "wall" | SagaFighter | null;
}

/** Slides a creature in a straight line until it has gone so far or something is in the way. */
export function push(
  pushed: SagaFighter,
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
    at === start ? [] : [{ type: "walk", actor: pushed.ref, from: spotOf(start), to: spotOf(at) }];
  return { steps, squares: distance(squareAt(start), squareAt(at), settings), strikes };
}

export function headingOf({ space: from }: SagaFighter, { space: to }: SagaFighter): Point | null {
  return from && to
    ? { x: centerOf(to).x - centerOf(from).x, y: centerOf(to).y - centerOf(from).y }
    : null;
}
