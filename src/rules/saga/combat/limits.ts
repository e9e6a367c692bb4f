import * as v from "valibot";
import { encounterOf } from "../../core/encounter.ts";
import { type Ref, refSchema } from "../../core/intent.ts";
import { choiceOf } from "../model/choice.ts";
import type { Creature } from "../model/creature.ts";
import { isPicked, keyOf, type SagaItem } from "../model/items.ts";
import { type Period, PERIODS } from "../model/periods.ts";
import { timed, timedOf, untilNextTurn } from "../model/timed.ts";
import type { SagaOutcome, SagaWorld } from "../model/types.ts";
import { defineStep } from "./step-table.ts";

export const limitSchema = v.object({
  what: v.string(),
  per: v.picklist(PERIODS.values),
  uses: v.number(),
});

/** Something that can be used only so often. `what` names it in the creature's record of uses. */
export interface Limit {
  what: string;
  per: Period;
  uses: number;
}

/** The copies of an item that are for the same thing, itself among them. */
export function copiesOf(item: SagaItem, items: readonly SagaItem[]): SagaItem[] {
  return items.filter((other) => identityOf(other) === identityOf(item));
}

export function identityOf(item: SagaItem): string {
  const choice = isPicked(item) ? choiceOf(item.system) : "";
  return [item.type, keyOf(item), ...(choice ? [choice] : [])].join("-");
}

/** The limit on one part of an item, which all its copies share and add to. */
export function limitOf(
  item: SagaItem,
  part: string,
  { per, uses }: Omit<Limit, "what">,
  items: readonly SagaItem[],
): Limit {
  return { what: `${identityOf(item)}-${part}`, per, uses: uses * copiesOf(item, items).length };
}

export function usesLeft(creature: Creature, { what, per, uses }: Limit): number {
  if (per === "always") return Infinity;
  const spent =
    per === "round"
      ? timedOf(creature, "used").filter(({ detail }) => detail === what)
      : creature.used.filter((each) => each.what === what);
  return Math.max(0, uses - spent.length);
}

/** The creature with one more use on record. With no tracker there are no rounds to count. */
export function afterUse(
  creature: Creature,
  { what, per }: Limit,
  ref: Ref,
  world: SagaWorld,
): Creature {
  if (per === "always" || (per === "round" && !encounterOf(world.encounter, ref))) return creature;
  if (per !== "round") return { ...creature, used: [...creature.used, { what, per }] };
  return {
    ...creature,
    timed: [...creature.timed, timed("used", { detail: what, ...untilNextTurn(ref) })],
  };
}

/** The creature with one use given back. */
export function afterRegaining(creature: Creature, what: string): Creature {
  const index = creature.used.findIndex((each) => each.what === what);
  return { ...creature, used: creature.used.filter((_, at) => at !== index) };
}

export const markUse = defineStep(
  "markUse",
  { actor: refSchema, limit: limitSchema },
  ({ actor, limit }, world): SagaOutcome => ({
    patch: { actor, system: afterUse(world.actor(actor).system, limit, actor, world) },
  }),
);
