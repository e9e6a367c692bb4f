import { UserError } from "../rules/core/text.ts";

/** A whole number as people type or paste one, or null for a blank. */
export function readWhole(typed: string, field: string, min: number, max: number): number | null {
  const tidy = typed
    .trim()
    .replace(/^[−–—]/, "-")
    .replace(/^([-+])\s+/, "$1")
    .replace(/(?<=\d)[,\s](?=\d{3}(\D|$))/g, "");
  if (tidy === "") return null;
  const value = /^[-+]?\d+$/.test(tidy) ? Number(tidy) : NaN;
  if (value >= min && value <= max) return value;
  throw new UserError("BB.Problem.typedNumber", { field, typed: typed.slice(0, 40), min, max });
}

export function requireWhole(typed: string, field: string, min: number, max: number): number {
  const value = readWhole(typed, field, min, max);
  if (value === null) throw new UserError("BB.Problem.cleared", { field });
  return value;
}

/** "−7" takes away, "+3" adds, and "12" or "=12" sets. */
export function readChange(
  typed: string,
  field: string,
  most: number,
): { value: number; isDelta: boolean } {
  const value = requireWhole(typed.trim().replace(/^=/, ""), field, -most, most);
  return { value, isDelta: !/^[=\d]/.test(typed.trim()) };
}

/** A number that need not be whole, with a point or a comma before its fraction. "1,000" is a thousand. */
export function requireAmount(typed: string, field: string, min: number, max: number): number {
  const isGrouped = /^[1-9]\d{0,2}([,\s]\d{3})+(\.\d+)?$/.test(typed.trim());
  const tidy = isGrouped ? typed.replace(/[,\s]/g, "") : typed.trim().replace(",", ".");
  if (tidy === "") throw new UserError("BB.Problem.cleared", { field });
  const value = /^(\d+\.?\d*|\.\d+)$/.test(tidy) ? Number(tidy) : NaN;
  if (value >= min && value <= max) return value;
  throw new UserError("BB.Problem.typedAmount", { field, typed: typed.slice(0, 40), min, max });
}
