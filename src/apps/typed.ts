import { Problem } from "../rules/core/text.ts";

/** A whole number as people type or paste one, or null for a blank. */
export function readWhole(typed: string, field: string, min: number, max: number): number | null {
  const tidy = typed
    .trim()
    .replace(/^[−–—]/, "-")
    .replace(/^([-+])\s+/, "$1");
  if (tidy === "") return null;
  const value = /^[-+]?\d+$/.test(tidy) ? Number(tidy) : NaN;
  if (value >= min && value <= max) return value;
  throw new Problem("BB.Problem.typedNumber", { field, typed: typed.slice(0, 40), min, max });
}

export function requireWhole(typed: string, field: string, min: number, max: number): number {
  const value = readWhole(typed, field, min, max);
  if (value === null) throw new Problem("BB.Problem.cleared", { field });
  return value;
}
