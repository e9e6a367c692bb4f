import * as v from "valibot";
import { refSchema } from "../../../core/intent.ts";
import type { Step } from "../../../core/steps.ts";
import { text } from "../../../core/text.ts";
import { moveOnTrack } from "../../combat/damage/vitals.ts";
import { defineFeature } from "../../combat/events.ts";
import { addLine } from "../../combat/lines.ts";
import { canSee } from "../../combat/map/sight.ts";
import { darken } from "../../combat/rolls/dark-side.ts";
import { alliesOf, isActive } from "../../combat/sides.ts";
import { defineStep } from "../../combat/step-table.ts";
import { bestow } from "../../combat/timed-effects.ts";
import { givenBy } from "../../combat/trait-effects.ts";
import { type Creature, isOut } from "../../model/creature.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import { effect, hasTimed, timed } from "../../model/timed.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../../model/types.ts";

const REVENGE = 2;

function revengeFor(fallen: SagaActor, world: SagaWorld): Step[] {
  if (fallen.system.nature === "object") return [];
  const avengers = alliesOf(fallen, world).filter(
    (ally) =>
      hasTrait(ally.stats, "revenge") &&
      isActive(ally) &&
      fallen.stats.level.total >= ally.stats.level.total &&
      canSee(ally, fallen, world),
  );
  const effects = [effect("attack", REVENGE, "force"), effect("damage", REVENGE, "force")];
  return avengers.flatMap((ally): Step[] => [
    addLine("avenges", { name: ally.name, fallen: fallen.name }),
    bestow({
      actor: ally.ref,
      bestowed: timed("bestowed", { ...givenBy(ally, "revenge"), effects }),
    }),
  ]);
}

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

defineFeature("revenge", {
  onChange: ({ before, after, world }) =>
    isOut(after) && !isOut(before.system) ? revengeFor(before, world) : [],
});

defineFeature("temptation", { onChange: ({ before, after }) => temptedBy(before, after) }, 1);
