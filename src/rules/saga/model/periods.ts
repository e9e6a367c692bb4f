import { boolean, choice, integer, options, type ValueOf } from "../../core/schema.ts";

export const PERIODS = options("SAGA.Period", ["always", "round", "encounter", "day"]);
export type Period = ValueOf<typeof PERIODS>;

/** How often something may be used, and at what price. Each further copy of its item adds its uses. */
export const LIMITS = { per: choice(PERIODS), uses: integer(1, 1, 99), costsForcePoint: boolean() };
