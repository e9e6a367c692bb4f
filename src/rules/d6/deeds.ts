import * as v from "valibot";
import {
  choice,
  group,
  list,
  options,
  override,
  whole,
  words,
  type Stored,
} from "../core/schema.ts";

export const COVER = options("D6.Cover", ["none", "quarter", "half", "threeQuarters", "full"]);

/** One thing that a character means to do: what fills one action segment. */
export const deedSchema = group({
  kind: choice(options("D6.Action", ["attack", "skill", "medpac", "walk", "run"])),
  /** An item's id or a skill's. */
  using: words(),
  targets: list(words()),
  /** On a map, where a move leads or a grenade is aimed. */
  spot: words(),
  /** How far, if the map is not to say. */
  metres: override(0, 9999),
  /** Replaces the one that the range or the weapon sets. */
  difficulty: override(0),
  cover: choice(COVER),
  extraDice: whole(0, -20, 20),
  /** The ids of modifiers that are not to count. */
  switchedOff: list(words()),
  note: words(),
});
export type Deed = Stored<typeof deedSchema>;

export function deedOf(fields: Partial<Deed>): Deed {
  return v.parse(deedSchema, fields);
}

export type Gait = "walk" | "run";

export function gaitOf({ kind }: Deed): Gait | null {
  return kind === "walk" || kind === "run" ? kind : null;
}

export function isMove(deed: Deed): boolean {
  return gaitOf(deed) !== null;
}

/** A deed about to be done. Those that are linked go in the order of their rolls. */
export const attemptSchema = v.object({ actor: v.string(), deed: deedSchema, linked: v.boolean() });
export type Attempt = v.InferOutput<typeof attemptSchema>;
