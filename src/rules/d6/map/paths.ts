import { clamp } from "es-toolkit";
import { total } from "../../core/records.ts";
import type { Point } from "../../grid/types.ts";
import { METRES_PER_SQUARE } from "./metres.ts";

/** A straight drag is reported as a staircase of squares, none further than this from its line. */
const STAIRCASE = 0.6;

/** How long a dragged path is in metres, and how many degrees it turns in all. */
export function measurePath(path: Point[]): { metres: number; degrees: number } {
  const corners = cornersOf(path);
  const legs = corners
    .slice(1)
    .map(({ x, y }, at) => ({ x: x - (corners[at]?.x ?? x), y: y - (corners[at]?.y ?? y) }));
  const turns = legs.slice(1).map((leg, at) => {
    const last = legs[at] ?? leg;
    return Math.abs(Math.atan2(last.x * leg.y - last.y * leg.x, last.x * leg.x + last.y * leg.y));
  });
  return {
    metres: Math.round(total(legs.map(({ x, y }) => Math.hypot(x, y))) * METRES_PER_SQUARE),
    degrees: Math.round((total(turns) * 180) / Math.PI),
  };
}

/** The ends of a path, and the points between at which it really turns. */
function cornersOf(path: Point[]): Point[] {
  const [first, last] = [path[0], path.at(-1)];
  if (!first || !last || path.length < 3) return path;
  const strays = path.map((point) => distanceFromLeg(point, first, last));
  const furthest = Math.max(...strays);
  if (furthest <= STAIRCASE) return [first, last];
  const at = strays.indexOf(furthest);
  return [...cornersOf(path.slice(0, at + 1)), ...cornersOf(path.slice(at)).slice(1)];
}

function distanceFromLeg(point: Point, from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const [px, py] = [point.x - from.x, point.y - from.y];
  const along = clamp((px * dx + py * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.hypot(px - along * dx, py - along * dy);
}
