import { EPSILON, pointAlong } from "./lines.ts";
import type { Point } from "./types.ts";

/** Every square stepped on after `start`, going straight from each waypoint to the next. */
export function fillPath(start: Point, waypoints: readonly Point[]): Point[] {
  return waypoints.flatMap((b, index) => {
    const a = waypoints[index - 1] ?? start;
    const count = stepsBetween(a, b);
    return Array.from({ length: count }, (_, step) => {
      const { x, y } = pointAlong({ a, b }, (step + 1) / count);
      return { x: Math.floor(x + 0.5), y: Math.floor(y + 0.5) };
    });
  });
}

/** Whether a path, with its starting square first, keeps to a ruler laid between its ends. */
export function isStraight(path: readonly Point[]): boolean {
  const [a, b] = [path[0], path.at(-1)];
  if (!a || !b) return true;
  const steps = fillPath(a, path);
  if (steps.length !== stepsBetween(a, b)) return false;
  // Where the ruler runs midway between two squares, either will do.
  return steps.every(
    (step, index) =>
      stepsBetween(step, pointAlong({ a, b }, (index + 1) / steps.length)) < 0.5 + EPSILON,
  );
}

function stepsBetween(a: Point, b: Point): number {
  return Math.max(Math.abs(b.x - a.x), Math.abs(b.y - a.y));
}
