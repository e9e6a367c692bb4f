import { clamp } from "es-toolkit";
import { fits, slides } from "./clearance.ts";
import { grow } from "./lines.ts";
import { hasSquare, squaresOf } from "./spaces.ts";
import type { Box, WallSource } from "./types.ts";

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

/**
 * Places for so many bodies, as near to the first as there is room: on the map, clear of one another
 * and of what is `taken`, and not behind a wall. There may be fewer than were asked for.
 */
export function roomFor(
  count: number,
  first: Box,
  { bounds, taken, walls }: { bounds: Box; taken: Box[]; walls: WallSource | null },
): Box[] {
  const found: Box[] = [];
  const within = (box: Box): boolean => squaresOf(box).every((square) => hasSquare(bounds, square));
  const start = {
    ...first,
    x: clamp(first.x, bounds.x, bounds.x + bounds.width - first.width),
    y: clamp(first.y, bounds.y, bounds.y + bounds.height - first.height),
  };
  const reached = new Map([[`${start.x} ${start.y}`, start]]);
  // A map's loop also visits what is added while it runs.
  for (const box of reached.values()) {
    const near = walls?.near(grow(box, 1)).filter(({ blocksMovement }) => blocksMovement) ?? [];
    const isFree = ![...taken, ...found].some((other) =>
      squaresOf(box).some((square) => hasSquare(other, square)),
    );
    if (isFree && fits(box, near) && found.push(box) === count) break;
    for (const [across, down] of STEPS) {
      const next = { ...box, x: box.x + across, y: box.y + down };
      if (within(next) && slides(box, next, near)) reached.set(`${next.x} ${next.y}`, next);
    }
  }
  return found;
}
