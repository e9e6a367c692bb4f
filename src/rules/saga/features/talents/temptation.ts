import * as v from "valibot";
import { refSchema } from "../../../core/intent.ts";
import type { Step } from "../../../core/steps.ts";
import { text } from "../../../core/text.ts";
import { moveOnTrack } from "../../combat/damage/vitals.ts";
import { defineFeature } from "../../combat/events.ts";
import { darken } from "../../combat/rolls/dark-side.ts";
import { defineStep } from "../../combat/step-table.ts";
import type { Creature } from "../../model/creature.ts";
import { hasTimed } from "../../model/timed.ts";
import type { SagaActor, SagaOutcome } from "../../model/types.ts";

/** Temptation takes its toll for each point that is spent. A Destiny Point counts double. */
function temptedBy({ ref: actor, system: before }: SagaActor, after: Creature): Step[] {
  if (!hasTimed(before, "tempted")) return [];
  const toll =
    Math.max(0, before.forcePoints - after.forcePoints) +
    2 * Math.max(0, before.destinyPoints - after.destinyPoints);
  return toll > 0 ? [offerToll({ actor, toll })] : [];
}

const offerToll = defineStep(
  "offerToll",
  { actor: refSchema, toll: v.number() },
  ({ actor, toll }, world): SagaOutcome => {
    const args = { name: world.actor(actor).name, toll };
    return {
      offer: {
        kind: "temptation",
        to: actor,
        prompt: text("SAGA.Offer.temptation.prompt", args),
        options: [
          {
            id: "giveIn",
            label: text("SAGA.Offer.temptation.giveIn", args),
            steps: [darken({ actor, by: toll })],
          },
          {
            id: "resist",
            label: text("SAGA.Offer.temptation.resist", args),
            steps: [moveOnTrack({ actor, steps: toll })],
          },
        ],
      },
    };
  },
);

defineFeature("temptation", { onChange: ({ before, after }) => temptedBy(before, after) }, 1);
