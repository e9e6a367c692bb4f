import { roll, type Rolling } from "../../core/dice.ts";
import { note, rollLine } from "../../core/lines.ts";
import { recordOf, total } from "../../core/records.ts";
import { text } from "../../core/text.ts";
import { isDown, type Creature } from "../creature.ts";
import { liftAfterEncounter, type Held } from "../held.ts";
import { itemsOfKind } from "../items.ts";
import { POOLS, type Pool } from "../terms.ts";
import type { FifthFighter, FifthOutcome, FifthWorld } from "../types.ts";
import { abilityModifier, about, sum } from "../words.ts";
import { withoutStable } from "./death.ts";
import type { StepOf } from "./step.ts";

export function* takeRest(
  { actor, long, hitDice, hours }: StepOf<"rest">,
  world: FifthWorld,
): Rolling<FifthOutcome> {
  const sleeper = world.fighter(actor);
  const { system, stats } = sleeper;
  if (isDown(system)) return lieStill(sleeper, hours);

  const spent = long ? 0 : Math.min(hitDice, system.level - system.hitDice.spent);
  const rolled = yield* roll("hitDice", actor, {
    dice: spent > 0 ? [{ count: spent, sides: system.hitDice.sides }] : [],
    flat: 0,
  });
  const healed = total(rolled.dice.map(({ face }) => Math.max(0, face + stats.modifiers.con)));
  const regained = long ? Math.max(1, Math.floor(system.level / 2)) : 0;
  const full = (pool: Pool): Partial<Creature> => ({
    [pool]: { ...system[pool], value: system[pool].max },
  });
  const recharged = itemsOfKind(sleeper.items, "Power")
    .filter(({ system: { recharge } }) => long || recharge === "short")
    .map(({ id, system: { uses } }) => ({ id, system: { uses: { ...uses, value: uses.max } } }));

  return {
    lines: [
      note(about(sleeper, long ? "longRest" : "shortRest")),
      ...(spent > 0
        ? [
            rollLine(
              actor,
              text("FIFTH.Roll.hitDice"),
              rolled,
              sum([abilityModifier("con", healed - rolled.total)]),
            ),
          ]
        : []),
    ],
    patch: {
      actor,
      items: recharged,
      system: {
        ...full("techPoints"),
        ...(long && {
          ...full("forcePoints"),
          temporary: recordOf(POOLS.values, () => 0),
          conditions: rested(system.conditions),
        }),
        hitDice: { ...system.hitDice, spent: Math.max(0, system.hitDice.spent + spent - regained) },
        spent: [],
      },
    },
    next: [
      ...liftAfterEncounter(sleeper),
      ...(long || spent > 0
        ? [{ type: "heal" as const, actor, amount: long ? system.hp.max : healed, source: "" }]
        : []),
    ],
  };
}

/** A night's sleep takes off one level of exhaustion. */
function rested(conditions: Held[]): Held[] {
  const tired = conditions.find(({ id }) => id === "exhaustion");
  return conditions.flatMap((each) =>
    each !== tired ? each : each.level > 1 ? { ...each, level: each.level - 1 } : [],
  );
}

/** Nobody at 0 hit points gains from a rest, but the stable may come round in time. */
function lieStill(sleeper: FifthFighter, hours: number): FifthOutcome {
  const { ref: actor, system } = sleeper;
  const stable = system.conditions.find(({ id }) => id === "stable");
  if (!stable?.level) return { lines: [note(about(sleeper, "cannotRest"), "warning")] };
  if (hours >= stable.level) return { next: [{ type: "heal", actor, amount: 1, source: "rally" }] };
  const level = stable.level - hours;
  return {
    lines: [note(about(sleeper, "stableFor", { hours: level }))],
    patch: { actor, system: { conditions: [...withoutStable(system), { ...stable, level }] } },
  };
}
