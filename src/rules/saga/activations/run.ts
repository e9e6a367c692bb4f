import type * as v from "valibot";
import type { Begun, SagaWorld } from "../types.ts";
import { effectEnded } from "./endings.ts";
import { lapse } from "./lapses.ts";
import { offerToll } from "./reactions/dark-side.ts";
import { offerFervor } from "./reactions/inspiration.ts";
import { offerRout, rout } from "./reactions/weaken-resolve.ts";
import { concludeFeature, landFeature, rollFeature } from "./resolve.ts";
import type { ACTIVATION_STEPS } from "./step.ts";

// prettier-ignore
export function beginActivationStep(step: v.InferOutput<(typeof ACTIVATION_STEPS)[number]>, world: SagaWorld): Begun {
  switch (step.type) {
    case "useFeature": return rollFeature(step, world);
    case "featureLands": return landFeature(step, world);
    case "featureEnds": return concludeFeature(step, world);
    case "effectEnded": return effectEnded(step, world);
    case "lapse": return lapse(step, world);
    case "offerFervor": return offerFervor(step, world);
    case "offerToll": return offerToll(step, world);
    case "offerRout": return offerRout(step, world);
    case "rout": return rout(step, world);
  }
}
