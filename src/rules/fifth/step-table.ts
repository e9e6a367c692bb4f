import { StepTable } from "../core/steps.ts";
import type { Fifth } from "./types.ts";

export const FIFTH_STEPS = new StepTable<Fifth>();
export const defineStep = FIFTH_STEPS.define;
