import { StepTable } from "../core/steps.ts";
import type { D6 } from "./types.ts";

export const D6_STEPS = new StepTable<D6>();
export const defineStep = D6_STEPS.define;
