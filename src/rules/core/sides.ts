import type { Fighter } from "./ruleset.ts";

export function areFoes(a: Fighter, b: Fighter): boolean {
  return a.side !== b.side && a.side !== "neutral" && b.side !== "neutral";
}
