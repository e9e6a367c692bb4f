import * as v from "valibot";
import { step } from "../../core/steps.ts";

const actor = v.string();

/** The steps of Force powers. */
export const FORCE_STEPS = [step("power", { actor })] as const;
