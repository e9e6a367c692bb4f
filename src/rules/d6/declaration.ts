import * as v from "valibot";
import {
  choice,
  group,
  integer,
  list,
  options,
  override,
  type Stored,
  string,
} from "../core/schema.ts";

export const COVER = options("D6.Cover", ["none", "quarter", "half", "threeQuarters", "full"]);

/** One thing that a character means to do: what fills one action segment. */
export const declarationSchema = group({
  kind: choice(options("D6.Action", ["attack", "skill", "medpac", "walk", "run"])),
  /** An item's id or a skill's. */
  using: string(),
  targets: list(string()),
  /** On a map, where a move leads or a grenade is aimed. */
  spot: string(),
  /** How far, if the map is not to say. */
  metres: override(0, 9999),
  /** Replaces the one that the range or the weapon sets. */
  difficulty: override(0),
  cover: choice(COVER),
  extraDice: integer(0, -20, 20),
  /** The ids of modifiers that are not to count. */
  switchedOff: list(string()),
  note: string(),
});
export type Declaration = Stored<typeof declarationSchema>;

export function deedOf(fields: Partial<Declaration>): Declaration {
  return v.parse(declarationSchema, fields);
}

export type MoveKind = "walk" | "run";

export function gaitOf({ kind }: Declaration): MoveKind | null {
  return kind === "walk" || kind === "run" ? kind : null;
}

export function isMove(deed: Declaration): boolean {
  return gaitOf(deed) !== null;
}

/** A declared action about to be done. Those that are linked go in the order of their rolls. */
export const attemptSchema = v.object({
  actor: v.string(),
  deed: declarationSchema,
  linked: v.boolean(),
});
export type Attempt = v.InferOutput<typeof attemptSchema>;
