import { secretNote } from "../../core/lines.ts";
import { text, type Text } from "../../core/text.ts";
import type { Use } from "../derive/uses.ts";
import { has } from "../held.ts";
import { isKind } from "../items.ts";
import type { FifthFighter, FifthOutcome, FifthWorld } from "../types.ts";
import { about, objectIf } from "../words.ts";
import type { Step, StepOf } from "./step.ts";

/** What someone lacks for using this. */
export function shortages(user: FifthFighter, { item, label, pool }: Use, points: number): Text[] {
  const have = pool ? user.system[pool].value + user.system.temporary[pool] : 0;
  const usedUp = isKind(item, "Gear")
    ? item.system.quantity === 0
    : item.system.uses.max > 0 && item.system.uses.value === 0;
  return [
    ...objectIf(points > have, "noPoints", user, { pool: text(`FIFTH.Pool.${pool}`), points }),
    ...objectIf(usedUp, "usedUp", user, { item: label }),
    ...objectIf(pool !== null && has(user, "awkwardArmor"), "awkwardArmor", user),
  ];
}

export function usingUp({ ref }: FifthFighter, { item, pool }: Use, points: number): Step[] {
  const one = { type: "expend", actor: ref, item: item.id, amount: 1 } as const;
  if (isKind(item, "Gear")) return item.system.consumable ? [{ ...one, what: "quantity" }] : [];
  const spent: Step[] =
    pool && points > 0 ? [{ type: "spend", actor: ref, pool, amount: points }] : [];
  return [...spent, { ...one, what: "uses" }];
}

/** Counts down from what is left by now, which need not be what there was when the action was made. */
export function expend(
  { actor, item, what, amount }: StepOf<"expend">,
  world: FifthWorld,
): FifthOutcome {
  const { system } = world.fighter(actor).items.find(({ id }) => id === item) ?? {};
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
}

/** Temporary points go first. */
export function spendPoints(
  { actor, pool, amount }: StepOf<"spend">,
  world: FifthWorld,
): FifthOutcome {
  const fighter = world.fighter(actor);
  const { temporary, [pool]: real } = fighter.system;
  const borrowed = Math.min(temporary[pool], amount);
  const value = Math.max(0, real.value - amount + borrowed);
  return {
    lines: [
      secretNote(
        actor,
        about(fighter, "spends", { amount, pool: text(`FIFTH.Pool.${pool}`), left: value }),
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
}
