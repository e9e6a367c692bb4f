import type { Space } from "../../grid/types.ts";
import type { D6Actor, D6World } from "../types.ts";

export const METRES_PER_SQUARE = 1.5;

/** As the crow flies between the nearest squares of two spaces, to the nearest metre. */
export function metresApart(a: Space, b: Space): number {
  const across = Math.max(0, b.x - (a.x + a.width - 1), a.x - (b.x + b.width - 1));
  const down = Math.max(0, b.y - (a.y + a.height - 1), a.y - (b.y + b.height - 1));
  return Math.round(Math.hypot(across, down, a.elevation - b.elevation) * METRES_PER_SQUARE);
}

/** Null if no map can say. */
export function metresBetween(a: D6Actor, b: D6Actor, { measure }: D6World): number | null {
  if (a.space && b.space) return metresApart(a.space, b.space);
  const squares = measure?.(a.ref, b.ref) ?? null;
  return squares === null ? null : Math.round(squares * METRES_PER_SQUARE);
}
