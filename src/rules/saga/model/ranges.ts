import * as v from "valibot";
import { same } from "../../core/changes.ts";
import { type Weapon, weaponSchema } from "./items.ts";

export const PISTOL = { pointBlank: 20, short: 40, medium: 60, long: 80 };

const RIFLE = { pointBlank: 30, short: 60, medium: 150, long: 300 };

const HEAVY = { pointBlank: 50, short: 100, medium: 250, long: 500 };

export const THROWN_RANGE = { pointBlank: 6, short: 8, medium: 10, long: 12 };

/** The ranges that the book gives a weapon of this kind. */
export function usualRange({
  group,
  ammunition,
}: Pick<Weapon["system"], "group" | "ammunition">): Weapon["system"]["range"] {
  if (ammunition === "itself") return THROWN_RANGE;
  return group === "heavy" ? HEAVY : group === "rifles" ? RIFLE : PISTOL;
}

/** A weapon that had the usual ranges of its kind gets those of its new kind. */
export function withUsualRange(before: object, after: unknown): unknown {
  if (!("range" in before && "shots" in before)) return after;
  const [old, edited] = [v.parse(weaponSchema, before), v.parse(weaponSchema, after)];
  const wasUsual = same(old.range, usualRange(old)) && same(old.range, edited.range);
  return wasUsual ? { ...edited, range: usualRange(edited) } : after;
}
