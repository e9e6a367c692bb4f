import { EPSILON, meeting, pointAlong, samePoint, type Span } from "./lines.ts";
import type { Line, Point } from "./types.ts";

type Side = "left" | "right";

/** Where a wall touches a path, counted in legs from its start, and the sides it sticks out on. */
interface Contact extends Span {
  sides: Side[];
}

const FULL_TURN = 2 * Math.PI;

/**
 * Whether a path goes through the walls, rather than nicking them or running along them.
 * Walls that touch the path at the same place act as one, so a joint is no gap: the path goes
 * through when, between them, they stick out on both of its sides.
 */
export function crossesWalls(points: readonly Point[], walls: readonly Line[]): boolean {
  const path = withoutRepeats(points);
  const contacts = legsOf(path)
    .flatMap((leg, index) => walls.flatMap((wall) => contactOf(path, leg, index, wall) ?? []))
    .sort((one, other) => one.from - other.from);

  const sides = new Set<Side>();
  let touchingUntil = -Infinity;
  for (const contact of contacts) {
    if (contact.from > touchingUntil + EPSILON) sides.clear();
    touchingUntil = Math.max(touchingUntil, contact.to);
    for (const side of contact.sides) sides.add(side);
    if (sides.size === 2) return true;
  }
  return false;
}

function contactOf(path: Point[], leg: Line, index: number, wall: Line): Contact | null {
  const span = meeting(leg, wall);
  if (!span) return null;
  const [from, to] = [index + span.from, index + span.to];
  const spot = pointAlong(leg, span.from);
  const behind = path[Math.ceil(from - EPSILON) - 1];
  const ahead = path[Math.floor(from + EPSILON) + 1];
  if (!behind || !ahead) return { from, to, sides: [] };

  // Sweep clockwise from the way ahead: what comes before the way behind is on the right.
  const turnTo = (point: Point): number =>
    (bearing(spot, point) - bearing(spot, ahead) + FULL_TURN) % FULL_TURN;
  const back = turnTo(behind);
  const alongPath = (turn: number): boolean =>
    [0, back, FULL_TURN].some((way) => Math.abs(turn - way) < EPSILON);
  const sides = [wall.a, wall.b]
    .filter((end) => !samePoint(end, spot))
    .map(turnTo)
    .filter((turn) => !alongPath(turn))
    .map((turn): Side => (turn < back ? "right" : "left"));
  return { from, to, sides };
}

function bearing(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

function withoutRepeats(points: readonly Point[]): Point[] {
  return points.filter((point, index) => {
    const next = points[index + 1];
    return !next || !samePoint(point, next);
  });
}

function legsOf(path: Point[]): Line[] {
  return path.flatMap((a, index) => path.slice(index + 1, index + 2).map((b) => ({ a, b })));
}
