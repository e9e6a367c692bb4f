import { choice, flag, options, type ValueOf, whole } from "../../core/schema.ts";

export const PERIODS = options("SAGA.Period", ["always", "round", "encounter", "day"]);
export type Period = ValueOf<typeof PERIODS>;

/** How often something may be used, and at what price. Each further copy of its item adds its uses. */
export const LIMITS = { per: choice(PERIODS), uses: whole(1, 1, 99), costsForcePoint: flag() };
