import type { SagaOutcome } from "../../model/types.ts";
import { rollDamage } from "../damage/roll.ts";
import { amend, collect } from "../events.ts";
import { followedBy } from "../outcomes.ts";
import { hitSchema } from "../schemas.ts";
import { defineStep } from "../step-table.ts";
import { dealsDamage } from "./purposes.ts";

/** What comes of a hit: its damage, unless it was made for something else. */
export const resolveHit = defineStep("land", { hit: hitSchema }, ({ hit }, world): SagaOutcome => {
  const { strike, damage, critical } = hit;
  const { attacker: actor, target, purpose } = strike;
  const place = target === null && strike.index !== null ? undefined : strike.index;
  const item = purpose.kind === "item" ? { item: purpose.item } : {};
  const dealt = { next: [rollDamage({ actor, target, damage, critical, place, ...item })] };
  const effect =
    target === null
      ? dealt
      : amend(
          "hitEffect",
          { hit, attacker: world.actor(actor), target: world.actor(target), world },
          dealt,
        );
  const isForDamage = dealsDamage(purpose) || target === null;
  return isForDamage ? followedBy(effect, collect("afterHit", { hit, world })) : effect;
});
