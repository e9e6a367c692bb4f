import * as v from "valibot";
import { encounterOf } from "../../../core/encounter.ts";
import { type Ref, refSchema } from "../../../core/intent.ts";
import { note } from "../../../core/lines.ts";
import type { Step } from "../../../core/steps.ts";
import { text } from "../../../core/text.ts";
import { applyDamage } from "../../combat/damage/apply.ts";
import { timingOf } from "../../combat/durations.ts";
import { defineFeature } from "../../combat/events.ts";
import { afterUse, type Limit, usesLeft } from "../../combat/limits.ts";
import { incomingDamageSchema } from "../../combat/schemas.ts";
import { defineStep } from "../../combat/step-table.ts";
import { isOut } from "../../model/creature.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import { timed, type TimedEffect } from "../../model/timed.ts";
import type { SagaOutcome } from "../../model/types.ts";

const LIMIT: Limit = { what: "delayDamage", per: "encounter", uses: 1 };
const DELAYED = "SAGA.Trait.delayDamage";

/** Delay Damage: once in a fight, a blow can be put off until the end of its victim's next turn. */
defineFeature("delayDamage", {
  insteadOfDamage({ target: { ref: actor, name, system, stats }, blow, world }, usual) {
    const able = hasTrait(stats, "delayDamage") && usesLeft(system, LIMIT) > 0 && !isOut(system);
    if (!able || !encounterOf(world.encounter, actor)) return usual;
    const amount = blow.half ? Math.floor(blow.amount / 2) : blow.amount;
    return {
      offer: {
        kind: "delayDamage",
        to: actor,
        prompt: text("SAGA.Offer.delayDamage.prompt", { name, amount }),
        options: [
          { id: "delay", label: text(DELAYED), steps: [delayBlow({ actor, blow })] },
          {
            id: "decline",
            label: text("SAGA.Offer.takeHit"),
            steps: [applyDamage({ now: true, actor, blow })],
          },
        ],
      },
    };
  },
  onEffectsEnd: ({ bearer, ended }) => delayedBlows(bearer.ref, ended),
});

const delayBlow = defineStep(
  "delayBlow",
  { actor: refSchema, blow: incomingDamageSchema },
  ({ actor, blow }, world): SagaOutcome => {
    const { name, system } = world.actor(actor);
    if (usesLeft(system, LIMIT) === 0) return { next: [applyDamage({ now: true, actor, blow })] };
    const waiting = timed("variant", {
      name: DELAYED,
      detail: JSON.stringify(blow),
      ...timingOf("endOfNextTurn", actor, actor, world),
    });
    return {
      lines: [note(text("SAGA.Line.delaysDamage", { name }))],
      patch: {
        actor,
        system: {
          used: afterUse(system, LIMIT, actor, world).used,
          timed: [...system.timed, waiting],
        },
      },
    };
  },
);

/** The blows that these timed effects, now over, were holding back. */
function delayedBlows(actor: Ref, over: readonly TimedEffect[]): Step[] {
  return over.flatMap(({ kind, name, detail }): Step[] => {
    if (kind !== "variant" || name !== DELAYED) return [];
    const read = v.safeParse(v.pipe(v.string(), v.parseJson(), incomingDamageSchema), detail);
    return read.success ? [applyDamage({ now: true, actor, blow: read.output })] : [];
  });
}
