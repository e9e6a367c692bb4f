import * as v from "valibot";
import { step } from "../../core/steps.ts";

const actor = v.string();

/** The steps of activated talents and traits. */
export const ACTIVATION_STEPS = [step("activate", { actor })] as const;
