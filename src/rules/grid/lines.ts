import type { Box, Line, Point } from "./types.ts";

/** Far below a pixel and far above rounding error: things this close are touching. */
export const EPSILON = 1e-9;

/** A stretch of a line, whose start is 0 and whose end is 1. */
export interface Span {
  from: number;
  to: number;
}

export function samePoint(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) < EPSILON && Math.abs(a.y - b.y) < EPSILON;
}

export function pointAlong({ a, b }: Line, fraction: number): Point {
  return { x: a.x + (b.x - a.x) * fraction, y: a.y + (b.y - a.y) * fraction };
}

/** Which side of the line the point is on, on screen and looking from `a` to `b`. */
export function sideOf(line: Line, point: Point): "left" | "right" | "on" {
  const offset = rightward(line, point);
  if (Math.abs(offset) < EPSILON) return "on";
  return offset > 0 ? "right" : "left";
}

/** Where `line` touches `other`: one spot, or a longer stretch if it runs along it. */
export function meeting(line: Line, other: Line): Span | null {
  if (samePoint(line.a, line.b)) return null;
  const side = sideOf(line, other.a);
  if (side !== sideOf(line, other.b)) {
    const start = rightward(other, line.a);
    const spot = start / (start - rightward(other, line.b));
    return clip({ from: spot, to: spot });
  }
  return side === "on" ? clip(between(forward(line, other.a), forward(line, other.b))) : null;
}

/** The stretch of the line inside the box. Touching its edge or corner does not count. */
export function passage(line: Line, box: Box): Span | null {
  return spanWithin(line, grow(box, -100 * EPSILON));
}

export function touchesBox(line: Line, box: Box): boolean {
  return spanWithin(line, grow(box, EPSILON)) !== null;
}

export function grow({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

function spanWithin({ a, b }: Line, box: Box): Span | null {
  // A level or upright line divides by zero here, and the infinities give the right answer.
  const across = between((box.x - a.x) / (b.x - a.x), (box.x + box.width - a.x) / (b.x - a.x));
  const down = between((box.y - a.y) / (b.y - a.y), (box.y + box.height - a.y) / (b.y - a.y));
  const from = Math.max(0, across.from, down.from);
  const to = Math.min(1, across.to, down.to);
  return from <= to ? { from, to } : null;
}

function rightward({ a, b }: Line, point: Point): number {
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

function forward({ a, b }: Line, point: Point): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  return ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy);
}

function between(one: number, other: number): Span {
  return { from: Math.min(one, other), to: Math.max(one, other) };
}

function clip({ from, to }: Span): Span | null {
  if (from > 1 + EPSILON || to < -EPSILON) return null;
  return { from: Math.max(0, from), to: Math.min(1, to) };
}
