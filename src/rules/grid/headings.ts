import { centerOf } from "./spaces.ts";
import type { Point, Space } from "./types.ts";

export const COMPASS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"] as const;

export function compassHeading(direction: string): Point {
  const along = (less: string, more: string): number =>
    Number(direction.includes(more)) - Number(direction.includes(less));
  return { x: along("w", "e"), y: along("n", "s") };
}

/** The nearest of the eight directions that leads from one space to the other. */
export function headingTo(from: Space, to: Space): Point {
  const [a, b] = [centerOf(from), centerOf(to)];
  const longest = Math.max(Math.abs(b.x - a.x), Math.abs(b.y - a.y));
  if (longest === 0) return compassHeading("e");
  return { x: Math.round((b.x - a.x) / longest), y: Math.round((b.y - a.y) / longest) };
}

export function spotAlong(
  { x, y, elevation }: Space,
  heading: Point,
  squares: number,
): Point & { elevation: number } {
  return { x: x + heading.x * squares, y: y + heading.y * squares, elevation };
}
