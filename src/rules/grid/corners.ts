import { crossesWalls } from "./crossing.ts";
import { EPSILON, meeting, pointAlong } from "./lines.ts";
import { isSpace } from "./spaces.ts";
import type { Line, Point, Space, Wall } from "./types.ts";

/** Creatures on either side of a wall share corners on it, so a corner knows whose it is. */
export interface Corner extends Point {
  /** The centre of the square that it belongs to. */
  home: Point;
}

export interface CornerLine extends Line {
  a: Corner;
  b: Corner;
}

/** For each corner that the attacker may choose, its lines to the corners of the target. */
export function cornerViews(from: Space | Point, to: Space, walls: Wall[]): CornerLine[][] {
  const origins = isSpace(from) ? cornersOf(from, walls) : [{ ...from, home: from }];
  const ends = cornersOf(to, walls);
  return origins.map((a) => ends.map((b) => ({ a, b })));
}

export function goesThrough({ a, b }: CornerLine, walls: Wall[]): boolean {
  return crossesWalls([a.home, a, b, b.home], walls);
}

function cornersOf({ x, y, width, height }: Space, walls: Wall[]): Corner[] {
  const [right, bottom] = [x + width, y + height];
  return [
    { x, y, home: { x: x + 0.5, y: y + 0.5 } },
    { x: right, y, home: { x: right - 0.5, y: y + 0.5 } },
    { x, y: bottom, home: { x: x + 0.5, y: bottom - 0.5 } },
    { x: right, y: bottom, home: { x: right - 0.5, y: bottom - 0.5 } },
  ].map((corner) => pulledIn(corner, walls));
}

/** A wall drawn off the grid cuts a square short. Otherwise a wall at your back would cover you. */
function pulledIn(corner: Corner, walls: Wall[]): Corner {
  const outward = { a: corner.home, b: corner };
  const cuts = walls.flatMap((wall) => meeting(outward, wall)?.from ?? []);
  const room = Math.min(1, ...cuts.filter((cut) => cut > EPSILON));
  return { ...pointAlong(outward, room), home: corner.home };
}
