import * as v from "valibot";
import { step } from "../../core/steps.ts";
import { attemptSchema } from "./attempt-schema.ts";

const actor = v.string();

/** The steps of skill and ability checks. */
export const CHECK_STEPS = [
  step("check", {
    actor,
    attempt: attemptSchema,
    difficulty: v.nullable(v.number()),
    /** The ally whom a success aids. */
    aids: v.nullable(actor),
  }),
] as const;
