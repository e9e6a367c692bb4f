import type * as v from "valibot";
import { note } from "../../core/lines.ts";
import { verbatim } from "../../core/text.ts";
import type { Begun, SagaWorld } from "../types.ts";
import type { FORCE_STEPS } from "./step.ts";

// prettier-ignore
export function beginForceStep(step: v.InferOutput<(typeof FORCE_STEPS)[number]>, world: SagaWorld): Begun {
  switch (step.type) {
    case "power": return { lines: [note(verbatim(world.fighter(step.actor).name))] };
  }
}
