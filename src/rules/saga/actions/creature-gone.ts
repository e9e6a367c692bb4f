import { type Ref, refSchema } from "../../core/intent.ts";
import type { Step } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { defineStep } from "../combat/step-table.ts";
import { formFor } from "../model/modifiers.ts";
import type { TimedEffect } from "../model/timed.ts";
import type { SagaAction, SagaOutcome } from "../model/types.ts";

/** Whether it is about that creature, is kept up by them, or waits for a turn of theirs. */
function dependsOn(gone: Ref, { other, by, tether, ends, of }: TimedEffect): boolean {
  const isTethered = by === gone && (tether.sight || tether.squares > 0);
  return other === gone || isTethered || (of === gone && ends.startsWith("turn"));
}

/** Ends what the actor has that depends on a creature who has been deleted. */
export const creatureGone: SagaAction = {
  reserved: "gm",
  plan({ actor, using: gone, choices }, world) {
    const isTied = world.actor(actor).system.timed.some((each) => dependsOn(gone, each));
    const next: Step[] = isTied ? [untie({ actor, gone })] : [];
    return {
      title: text("BB.SetByHand"),
      form: formFor(choices),
      idle: !isTied,
      opening: { next },
    };
  },
};

export const untie = defineStep(
  "untie",
  { actor: refSchema, gone: refSchema },
  ({ actor, gone }, world): SagaOutcome => {
    const timed = world.actor(actor).system.timed.filter((each) => !dependsOn(gone, each));
    return { patch: { actor, system: { timed } } };
  },
);
