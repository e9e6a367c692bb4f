import type * as v from "valibot";
import type { Begun, SagaWorld } from "../types.ts";
import { concludeFeature, landFeature, rollFeature } from "./resolve.ts";
import type { ACTIVATION_STEPS } from "./step.ts";

// prettier-ignore
export function beginActivationStep(step: v.InferOutput<(typeof ACTIVATION_STEPS)[number]>, world: SagaWorld): Begun {
  switch (step.type) {
    case "useFeature": return rollFeature(step, world);
    case "featureLands": return landFeature(step, world);
    case "featureEnds": return concludeFeature(step, world);
  }
}
