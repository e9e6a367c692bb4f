import * as v from "valibot";
import type { Space } from "../grid/types.ts";
import type { Change } from "./changes.ts";
import type { Choices } from "./intent.ts";
import { UserError } from "./text.ts";

/** A change under this name is of where the actor's token stands, in squares. */
export const PLACE = "$place";

export const placeSchema = v.object({ x: v.number(), y: v.number(), elevation: v.number() });
export type Spot = v.InferOutput<typeof placeSchema>;

export function spotOf({ x, y, elevation }: Spot): Spot {
  return { x, y, elevation };
}

export function sameSpot(a: Spot, b: Spot): boolean {
  return a.x === b.x && a.y === b.y && a.elevation === b.elevation;
}

/** Where these changes begin and end, if they move the token at all. */
export function journeyOf(changes: readonly Change[]): { from: Spot; to: Spot } | null {
  const moves = changes.filter(({ path }) => path[0] === PLACE);
  const [from, to] = [moves[0]?.before, moves.at(-1)?.after];
  return v.is(placeSchema, from) && v.is(placeSchema, to) ? { from, to } : null;
}

export function spaceAfter(space: Space | null, changes: readonly Change[]): Space | null {
  const journey = journeyOf(changes);
  return space && journey ? { ...space, ...journey.to } : space;
}

/** Spots as one choice of an intent: `3,5,0 4,5,0`. */
export function writeSpots(spots: readonly Spot[]): string {
  return spots.map(({ x, y, elevation }) => `${x},${y},${elevation}`).join(" ");
}

const FARTHEST = 10_000;

export function readSpots(written: Choices[string] | undefined): Spot[] {
  const parts = typeof written === "string" ? written.trim().split(/\s+/).filter(Boolean) : [];
  return parts.map((part) => {
    const [x = NaN, y = NaN, elevation = 0] = part.split(",").map(Number);
    if ([x, y, elevation].every((each) => Math.abs(each) <= FARTHEST)) return { x, y, elevation };
    throw new UserError("BB.Problem.spot", { spot: part.slice(0, 40) });
  });
}
