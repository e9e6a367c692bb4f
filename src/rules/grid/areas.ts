import { distance } from "./distance.ts";
import { EPSILON, grow, meeting, pointAlong, sideOf } from "./lines.ts";
import { lineOfEffect } from "./sight.ts";
import { boxOf, centerOf, hasSquare, squareAt, squaresOf } from "./spaces.ts";
import type { GridPolicy, Ground, Point, Space } from "./types.ts";

// An area is a list of squares, each named by its top left corner. It has no height.

/** Far enough to be off a wall, and too little to change which corner is nearest. */
const BOUNCE = 1 / 64;

/**
 * Where a burst aimed at a grid corner goes off. A corner on a wall belongs to neither side, and
 * no line can start there, so the burst bounces a hair back toward the thrower.
 */
export function burstOrigin(ground: Ground, corner: Point, thrower: Space): Point {
  const back = { a: corner, b: centerOf(thrower) };
  const isOnWall = ground.walls
    .near(grow(boxOf(corner), BOUNCE))
    .some((wall) => sideOf(wall, corner) === "on" && meeting(back, wall));
  const length = Math.hypot(back.b.x - corner.x, back.b.y - corner.y);
  return isOnWall ? pointAlong(back, BOUNCE / length) : corner;
}

/** The four squares at the corner count as 1, and the count goes on from them. */
export function burst(ground: Ground, corner: Point, radius: number, policy: GridPolicy): Point[] {
  const [x, y] = [Math.round(corner.x) - 1, Math.round(corner.y) - 1];
  const heart = { x, y, width: 2, height: 2, elevation: 0 };
  return squaresOf(grow(heart, radius - 1))
    .filter((square) => distance(heart, squareAt(square), policy) < radius)
    .filter((square) => lineOfEffect(ground, corner, squareAt(square)));
}

export function block(topLeft: Point, side: number): Point[] {
  return squaresOf({ x: topLeft.x, y: topLeft.y, width: side, height: side });
}

/** The squares in range whose centres lie inside a right angle, opening from the user's centre. */
export function cone(
  ground: Ground,
  from: Space,
  towards: Point,
  length: number,
  policy: GridPolicy,
): Point[] {
  const apex = centerOf(from);
  const aim = { x: towards.x - apex.x, y: towards.y - apex.y };
  const isAhead = ({ x, y }: Point): boolean => {
    const [dx, dy] = [x - apex.x, y - apex.y];
    return dx * aim.x + dy * aim.y > Math.abs(dx * aim.y - dy * aim.x);
  };
  return squaresAround(from, length).filter((square) => {
    const target = squareAt(square, from.elevation);
    return (
      isAhead(centerOf(target)) &&
      distance(from, target, policy) <= length &&
      lineOfEffect(ground, from, target)
    );
  });
}

/** The squares whose centres lie within the radius of a grid corner. */
export function circle(corner: Point, radius: number): Point[] {
  return squaresOf(grow(boxOf(corner), radius)).filter(
    ({ x, y }) => Math.hypot(x + 0.5 - corner.x, y + 0.5 - corner.y) <= radius,
  );
}

/** A line or a cone that starts beside the user. `widthAt` gives its width so many squares out. */
export function ray(
  from: Space,
  towards: Point,
  length: number,
  widthAt: (row: number) => number,
): Point[] {
  const apex = centerOf(from);
  const heading = Math.atan2(towards.y - apex.y, towards.x - apex.x);
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  return squaresAround(from, length).filter(({ x, y }) => {
    const [dx, dy] = [x + 0.5 - apex.x, y + 0.5 - apex.y];
    const row = dx * cos + dy * sin - (from.width - 1) / 2;
    const aside = Math.abs(dx * sin - dy * cos);
    return row > 0.5 && row < length + 0.5 && aside <= widthAt(row) / 2 + EPSILON;
  });
}

export function adjacentTo(space: Space): Point[] {
  return squaresAround(space, 1);
}

/** Whether any part of the space is in the area. */
export function covers(squares: readonly Point[], space: Space): boolean {
  return squares.some((square) => hasSquare(space, square));
}

function squaresAround(space: Space, depth: number): Point[] {
  return squaresOf(grow(space, depth)).filter((square) => !hasSquare(space, square));
}
