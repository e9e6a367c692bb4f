import type * as v from "valibot";
import { note } from "../../core/lines.ts";
import { verbatim } from "../../core/text.ts";
import type { Begun, SagaWorld } from "../types.ts";
import type { ACTIVATION_STEPS } from "./step.ts";

// prettier-ignore
export function beginActivationStep(step: v.InferOutput<(typeof ACTIVATION_STEPS)[number]>, world: SagaWorld): Begun {
  switch (step.type) {
    case "activate": return { lines: [note(verbatim(world.fighter(step.actor).name))] };
  }
}
