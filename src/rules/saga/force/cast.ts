import * as v from "valibot";
import { targetSchema, refSchema } from "../../core/intent.ts";
import { SPENDINGS } from "../model/power.ts";

const item = v.string();

const spending = v.picklist(SPENDINGS.values);

/** A power that is about to be used. `detail` is its handler's choice, such as the trick. */
export const INTENDED_FIELDS = {
  actor: refSchema,
  item,
  spent: v.object({ forcePoint: spending, destinyPoint: spending }),
  aims: v.array(targetSchema),
  detail: v.string(),
};

/** The same once it has been rolled. `tier` is the place of the result that it reached. */
export const castSchema = v.object({
  ...INTENDED_FIELDS,
  total: v.number(),
  tier: v.number(),
  damage: v.number(),
});
export type Cast = v.InferOutput<typeof castSchema>;

export const AIMED_FIELDS = {
  cast: castSchema,
  from: refSchema,
  aim: targetSchema,
  index: v.number(),
};
