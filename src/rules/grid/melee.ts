import { reachDistance } from "./distance.ts";
import { meeting } from "./lines.ts";
import { lineOfEffect } from "./sight.ts";
import { centerOf, squareAt, squaresOf } from "./spaces.ts";
import type { Ground, Line, Point, Space } from "./types.ts";

export function threatens(ground: Ground, guard: Space, reach: number, target: Space): boolean {
  return reachDistance(guard, target) <= reach && lineOfEffect(ground, guard, target);
}

/** Whether the two stand on opposite sides of the foe, seen from above. Reach is not tested. */
export function flanks(attacker: Space, ally: Space, foe: Space): boolean {
  const allyCenters = centersOf(ally);
  return centersOf(attacker).some((a) => allyCenters.some((b) => runsAcross({ a, b }, foe)));
}

function centersOf(space: Space): Point[] {
  return squaresOf(space).map((square) => centerOf(squareAt(square)));
}

/** A side includes its two corners. */
function runsAcross(line: Line, { x, y, width, height }: Space): boolean {
  const [right, bottom] = [x + width, y + height];
  const meetsUpright = (at: number): boolean =>
    meeting(line, { a: { x: at, y }, b: { x: at, y: bottom } }) !== null;
  const meetsLevel = (at: number): boolean =>
    meeting(line, { a: { x, y: at }, b: { x: right, y: at } }) !== null;
  return (meetsUpright(x) && meetsUpright(right)) || (meetsLevel(y) && meetsLevel(bottom));
}
