import { refSchema } from "../../core/intent.ts";
import { text } from "../../core/text.ts";
import { moveOnTrack } from "../combat/damage/vitals.ts";
import { defineFeature } from "../combat/events.ts";
import { defineStep } from "../combat/step-table.ts";
import { affect } from "../combat/timed-effects.ts";
import { timed, timedEffectSchema, type TimedKind } from "../model/timed.ts";
import type { SagaOutcome } from "../model/types.ts";

const LEAVE_SOMETHING: TimedKind[] = ["rage", "trance", "borrowed"];

defineFeature(
  "activationEndings",
  {
    onEffectsEnd: ({ bearer, ended: all }) =>
      all
        .filter(({ kind }) => LEAVE_SOMETHING.includes(kind))
        .map((ended) => effectEnded({ actor: bearer.ref, ended })),
  },
  -1,
);

export const effectEnded = defineStep(
  "effectEnded",
  { actor: refSchema, ended: timedEffectSchema },
  ({ actor, ended }, world): SagaOutcome => {
    if (ended.kind === "borrowed") return { patch: { actor, loses: ended.detail } };
    if (ended.kind === "trance") return { patch: { actor, system: { helpless: false } } };
    const { name, system } = world.actor(actor);
    if (system.dead) return {};
    const worn = timed("afterRage", { ends: "removed" });
    return {
      next: [
        affect(actor, [worn], text("SAGA.Line.wornOutByRage", { name })),
        moveOnTrack({ actor, steps: 1 }),
      ],
    };
  },
);
