import { options, type Options, type ValueOf } from "../core/schema.ts";

export const ABILITIES = options("FIFTH.Ability", ["str", "dex", "con", "int", "wis", "cha"]);
export type Ability = ValueOf<typeof ABILITIES>;

export const MOVEMENTS = options("FIFTH.Movement", ["walk", "climb", "swim", "fly", "burrow"]);
export type Movement = ValueOf<typeof MOVEMENTS>;

/** "attack" is one of the attacks of the Attack action, and "long" takes minutes or more. */
export const COSTS = options("FIFTH.Cost", [
  "action",
  "bonus",
  "reaction",
  "free",
  "long",
  "attack",
  "object",
]);
export type Cost = ValueOf<typeof COSTS>;

export const POOLS = options("FIFTH.Pool", ["hp", "forcePoints", "techPoints"]);
export type Pool = ValueOf<typeof POOLS>;

export const FEET_PER_SQUARE = 5;

/** The lists in which the two games differ. Their stored data is built from these. */
export interface Terms {
  /** It starts the names of the game's actor and item types. */
  id: string;
  skills: Record<string, Ability>;
  /** From the smallest up. */
  sizes: Options<string>;
  damageTypes: Options<string>;
  properties: Options<string>;
  powerKinds: Options<string>;
  conditions: Options<string>;
  pools: Pool[];
}

export function skillsOf({ skills }: Terms): Options<string> {
  const [first = "", ...rest] = Object.keys(skills);
  return options("FIFTH.Skill", [first, ...rest]);
}

const SPACES: Record<string, number> = { large: 2, huge: 3, gargantuan: 4 };

/** The side of a token, in squares. Nothing takes less than one on the map. */
export function spaceOfSize(size: string): number {
  return SPACES[size] ?? 1;
}
