import * as v from "valibot";
import { type Ref, refSchema } from "../../core/intent.ts";
import { secretNote } from "../../core/lines.ts";
import type { Step, StepOf } from "../../core/steps.ts";
import { text, type Text } from "../../core/text.ts";
import type { Use } from "../derive/uses.ts";
import { has } from "../held.ts";
import { isKind } from "../items.ts";
import { defineStep } from "../step-table.ts";
import { POOLS } from "../terms.ts";
import type { FifthActor, FifthOutcome } from "../types.ts";
import { about, violationIf } from "../words.ts";
import { tallySchema } from "./parts.ts";

/** What someone lacks for using this. */
export function shortages(user: FifthActor, { item, label, pool }: Use, points: number): Text[] {
  const have = pool ? user.system[pool].value + user.system.temporary[pool] : 0;
  const usedUp = isKind(item, "Gear")
    ? item.system.quantity === 0
    : item.system.uses.max > 0 && item.system.uses.value === 0;
  return [
    ...violationIf(points > have, "noPoints", user, { pool: text(`FIFTH.Pool.${pool}`), points }),
    ...violationIf(usedUp, "usedUp", user, { item: label }),
    ...violationIf(pool !== null && has(user, "awkwardArmor"), "awkwardArmor", user),
  ];
}

export function usingUp({ ref }: FifthActor, { item, pool }: Use, points: number): Step[] {
  const one = { actor: ref, item: item.id, amount: 1 };
  if (isKind(item, "Gear"))
    return item.system.consumable ? [expend({ ...one, what: "quantity" })] : [];
  const spent: Step[] =
    pool && points > 0 ? [spendPoints({ actor: ref, pool, amount: points })] : [];
  return [...spent, expend({ ...one, what: "uses" })];
}

/** Counts down from what is left by now, which need not be what there was when the action was made. */
export const expend = defineStep(
  "expend",
  {
    actor: refSchema,
    item: v.string(),
    what: v.picklist(["shots", "uses", "quantity"]),
    amount: v.number(),
  },
  ({ actor, item, what, amount }, world): FifthOutcome => {
    const { system } = world.actor(actor).items.find(({ id }) => id === item) ?? {};
    if (!system) return {};
    const less = (count: number): number => Math.max(0, count - amount);
    const left = {
      ...(what === "quantity" && "quantity" in system && { quantity: less(system.quantity) }),
      ...(what === "uses" &&
        "uses" in system && { uses: { ...system.uses, value: less(system.uses.value) } }),
      ...(what === "shots" &&
        "shots" in system && { shots: { ...system.shots, value: less(system.shots.value) } }),
    };
    return { patch: { actor, items: [{ id: item, system: left }] } };
  },
);

/** Temporary points go first. */
export const spendPoints = defineStep(
  "spend",
  { actor: refSchema, pool: v.picklist(POOLS.values), amount: v.number() },
  ({ actor, pool, amount }, world): FifthOutcome => {
    const actorState = world.actor(actor);
    const { temporary, [pool]: real } = actorState.system;
    const borrowed = Math.min(temporary[pool], amount);
    const value = Math.max(0, real.value - amount + borrowed);
    return {
      lines: [
        secretNote(
          actor,
          about(actorState, "spends", { amount, pool: text(`FIFTH.Pool.${pool}`), left: value }),
        ),
      ],
      patch: {
        actor,
        system: {
          [pool]: { ...real, value },
          temporary: { ...temporary, [pool]: temporary[pool] - borrowed },
        },
      },
    };
  },
);

export const changeItem = defineStep(
  "refit",
  {
    actor: refSchema,
    item: v.string(),
    changes: v.partial(
      v.object({
        equipped: v.boolean(),
        twoHands: v.boolean(),
        shots: tallySchema,
        uses: tallySchema,
        quantity: v.number(),
      }),
    ),
  },
  ({ actor, item, changes }): FifthOutcome => ({
    patch: { actor, items: [{ id: item, system: changes }] },
  }),
);

export function refit(
  actor: Ref,
  item: string,
  changes: StepOf<typeof changeItem>["changes"],
): Step {
  return changeItem({ actor, item, changes });
}
