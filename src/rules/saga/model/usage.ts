import {
  boolean,
  choice,
  group,
  integer,
  list,
  options,
  type Stored,
  string,
} from "../../core/schema.ts";
import { bestowedSchema } from "./effects.ts";
import { DAMAGE_TYPES, DEFENSES } from "./terms.ts";
import { SPENT_BY } from "./timed.ts";
import { LAST_STEP } from "./track.ts";
import { TRAITS } from "./traits.ts";

export const USE_COSTS = options("SAGA.Cost", [
  "standard",
  "full",
  "move",
  "swift",
  "twoSwift",
  "free",
  "reaction",
]);

const AUDIENCES = options("SAGA.Audience", [
  "self",
  "target",
  "ally",
  "allies",
  "selfAndAllies",
  "foes",
  "cone",
]);

const DESCRIPTORS = options("SAGA.Descriptor", [
  "dark",
  "light",
  "telekinetic",
  "mindAffecting",
  "fear",
]);

const LASTS = options("SAGA.Lasts", [
  "nextTurn",
  "thisTurn",
  "endOfNextTurn",
  "theirTurn",
  "minute",
  "encounter",
  "removed",
]);

/** What comes of a power or a talent, for each of those whom it takes hold of. */
export const resultSchema = group({
  /** The check that it takes. Of several results, the best one that was reached counts. */
  difficulty: integer(0, 0, 99),
  damage: string("dice"),
  damageType: choice(options(DAMAGE_TYPES.labels, ["untyped", ...DAMAGE_TYPES.values])),
  /** Down the condition track or, below 0, up it. */
  steps: integer(0, -LAST_STEP, LAST_STEP),
  prone: boolean(),
  healsPerLevel: integer(0, 0, 99),
  effects: list(bestowedSchema),
  traits: list(choice(TRAITS)),
  /** The effects and traits go to the user, and count only against the target. */
  againstTarget: boolean(),
  lasts: choice(LASTS),
  spentBy: choice(SPENT_BY),
  /** What the card tells the table. */
  says: string(),
});
export type Result = Stored<typeof resultSchema>;

/** What a Force power and an activated talent have in common. */
export const USAGE = {
  cost: choice(USE_COSTS),
  who: choice(AUDIENCES),
  /** In squares, or 0 for anywhere in sight. For a cone, its length. */
  range: integer(0, 0, 9999),
  against: choice(options("SAGA.Against", ["none", ...DEFENSES.values, "fortitudeAndSize"])),
  halfOnMiss: boolean(),
  descriptors: list(choice(DESCRIPTORS)),
  results: list(resultSchema),
};
export type Usage = { [Name in keyof typeof USAGE]: Stored<(typeof USAGE)[Name]> };
