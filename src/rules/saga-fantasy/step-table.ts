import { StepTable } from "../core/steps.ts";
import type { Fantasy } from "./types.ts";

export const FANTASY_STEPS = new StepTable<Fantasy>();
export const defineStep = FANTASY_STEPS.define;
