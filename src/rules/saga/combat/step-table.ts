import { StepTable } from "../../core/steps.ts";
import type { Saga } from "../model/types.ts";

export const SAGA_STEPS = new StepTable<Saga>();
export const defineStep = SAGA_STEPS.define;
