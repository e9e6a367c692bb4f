import type * as v from "valibot";
import { check } from "../steps/check.ts";
import type { Begun, SagaWorld } from "../types.ts";
import type { CHECK_STEPS } from "./step.ts";

// prettier-ignore
export function beginCheckStep(step: v.InferOutput<(typeof CHECK_STEPS)[number]>, world: SagaWorld): Begun {
  switch (step.type) {
    case "check": return check(step, world);
  }
}
