import * as v from "valibot";
import { SKILL_USES } from "../../model/skill-uses.ts";
import { termsSchema } from "../schemas.ts";

/** A skill or ability check that is yet to be rolled. */
export const attemptSchema = v.object({
  /** The name of a skill or an ability. */
  check: v.string(),
  use: v.picklist(SKILL_USES.values),
  terms: termsSchema,
  forcePoint: v.boolean(),
  /** Names the reroll that has been taken, if any. */
  reroll: v.string(),
  /** The number that is taken in place of a roll. */
  takes: v.nullable(v.number()),
  /** Spontaneous Skill stands in for training. */
  spontaneous: v.optional(v.boolean()),
  hyperdriven: v.optional(v.boolean()),
});
export type Attempt = v.InferOutput<typeof attemptSchema>;
