import { grow, touchesBox } from "./lines.ts";
import type { Box, Point, Space } from "./types.ts";

export function isSpace(place: Space | Point): place is Space {
  return "width" in place;
}

/** A point is a box without size. */
export function boxOf(place: Space | Point): Box {
  return isSpace(place) ? place : { x: place.x, y: place.y, width: 0, height: 0 };
}

/** A square is named by its top left corner. */
export function squareAt({ x, y }: Point, elevation = 0): Space {
  return { x, y, width: 1, height: 1, elevation };
}

export function squareUnder({ x, y }: Point): Space {
  return squareAt({ x: Math.floor(x), y: Math.floor(y) });
}

export function centerOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The squares that a box lies on, in reading order. */
export function squaresOf(box: Box): Point[] {
  const squares: Point[] = [];
  for (let y = Math.floor(box.y); y < box.y + box.height; y++) {
    for (let x = Math.floor(box.x); x < box.x + box.width; x++) squares.push({ x, y });
  }
  return squares;
}

export function hasSquare(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

/** The smallest box that holds both. */
export function boxAround(a: Box, b: Box): Box {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  const height = Math.max(a.y + a.height, b.y + b.height) - y;
  return { x, y, width, height };
}

/** The squares that a line between the boxes might touch, so a long shot looks up little terrain. */
export function squaresBetween(a: Box, b: Box): Point[] {
  const middle = { a: centerOf(a), b: centerOf(b) };
  const margin = Math.max(a.width, a.height, b.width, b.height) / 2;
  return squaresOf(boxAround(a, b)).filter((square) =>
    touchesBox(middle, grow(squareAt(square), margin)),
  );
}
