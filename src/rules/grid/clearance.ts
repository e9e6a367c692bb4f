import { EPSILON, meeting, samePoint } from "./lines.ts";
import { boxAround, centerOf, hasSquare, squareAt, squaresOf } from "./spaces.ts";
import type { Box, Point, Space, Wall } from "./types.ts";
import { faces } from "./walls.ts";

// Movement runs between the centres of squares, so a wall drawn a little off the grid is harmless.
// Every function here expects only the walls that block movement.

export type Size = Pick<Box, "width" | "height">;

/** Whether no wall runs through the space. A one-way wall never pinches. */
export function fits(space: Box, walls: Wall[]): boolean {
  const twoWay = walls.filter((wall) => wall.oneWay === "both");
  return squaresOf(space).every(({ x, y }) =>
    [
      { x: x + 1, y },
      { x, y: y + 1 },
    ].every((next) => !hasSquare(space, next) || isOpen({ x, y }, next, twoWay)),
  );
}

/** Whether the whole body can take one step without touching a wall. */
export function slides(from: Box, to: Box, walls: Wall[]): boolean {
  const moved = ({ x, y }: Point): Point => ({ x: x + to.x - from.x, y: y + to.y - from.y });
  return fits(to, walls) && squaresOf(from).every((square) => isOpen(square, moved(square), walls));
}

/** Every place inside the space for a body of that size. */
export function placesIn(space: Space, size: Size): Space[] {
  const width = space.width - size.width + 1;
  const height = space.height - size.height + 1;
  return squaresOf({ ...space, width, height }).map((corner) => ({
    ...corner,
    width: size.width,
    height: size.height,
    elevation: space.elevation,
  }));
}

/**
 * A squeezing creature is a smaller body somewhere inside its token. Given where that body might
 * have been in `from`, this finds where it might be in `to`: nowhere, if it cannot get through.
 */
export function wriggle(bodies: Space[], from: Space, to: Space, walls: Wall[]): Space[] {
  const [size] = bodies;
  if (!size) return [];
  const places = placesIn({ ...to, ...boxAround(from, to) }, size);
  const reached = [...bodies];
  // The loop also visits the places that it adds.
  for (const body of reached) {
    for (const place of places) {
      const isNext = Math.abs(place.x - body.x) <= 1 && Math.abs(place.y - body.y) <= 1;
      const isNew = !reached.some((known) => samePoint(known, place));
      if (isNext && isNew && slides(body, place, walls)) reached.push(place);
    }
  }
  return reached.filter((body) => squaresOf(body).every((square) => hasSquare(to, square)));
}

function isOpen(from: Point, to: Point, walls: Wall[]): boolean {
  const line = { a: centerOf(squareAt(from)), b: centerOf(squareAt(to)) };
  // Someone who has been put down on a wall may step off it.
  return !walls.some((wall) => faces(wall, line.a) && (meeting(line, wall)?.to ?? 0) > EPSILON);
}
