import { boolean, choice, group, list, options, type Stored } from "../../core/schema.ts";
import { descriptorsSchema, REACH_FIELDS, RESULT_FIELDS } from "./results.ts";
import { effectSchema } from "./trigger.ts";

const AUDIENCES = options("SAGA.Audience", [
  "self",
  "target",
  "ally",
  "allies",
  "selfAndAllies",
  "foes",
  "cone",
]);

export const USE_COSTS = options("SAGA.Cost", [
  "standard",
  "full",
  "move",
  "swift",
  "twoSwift",
  "free",
  "reaction",
]);

/** What comes of a power or a talent, for each of those whom it takes hold of. */
export const resultSchema = group({ ...RESULT_FIELDS, effects: list(effectSchema) });
export type Result = Stored<typeof resultSchema>;

/** What a Force power and an activated talent have in common. */
export const USAGE = {
  cost: choice(USE_COSTS),
  who: choice(AUDIENCES),
  ...REACH_FIELDS,
  halfOnMiss: boolean(),
  descriptors: descriptorsSchema,
  results: list(resultSchema),
};
export type Usage = { [Name in keyof typeof USAGE]: Stored<(typeof USAGE)[Name]> };
