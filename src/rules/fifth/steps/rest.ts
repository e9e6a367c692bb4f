import * as v from "valibot";
import { roll, type Rolling } from "../../core/dice.ts";
import { refSchema } from "../../core/intent.ts";
import { note, rollLine } from "../../core/lines.ts";
import { recordOf, total } from "../../core/records.ts";
import type { Step, StepOf } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { lift } from "../condition-changes.ts";
import { type Creature, isDown } from "../creature.ts";
import type { Held } from "../held.ts";
import { itemsOfKind } from "../items.ts";
import { defineStep } from "../step-table.ts";
import { type Pool, POOLS } from "../terms.ts";
import type { FifthActor, FifthOutcome, FifthWorld } from "../types.ts";
import { abilityModifier, about, conditionName, sum } from "../words.ts";
import { isDying } from "./death.ts";
import { heal, withoutStable } from "./healing.ts";
import { ongoingHarms, roundOfHarm, roundsLeft } from "./ongoing.ts";
import { repeatedSave } from "./turns.ts";

const ROUNDS_PER_HOUR = 600;
/** The most rounds of ongoing harm that one card plays. */
const MOST_ROUNDS = 100;

/** Ongoing harm and death saves come first. Harm that does not end by itself allows no rest. */
export const takeRest = defineStep(
  "rest",
  {
    actor: refSchema,
    long: v.boolean(),
    hitDice: v.number(),
    hours: v.number(),
    /** The rounds of ongoing harm that have been played before it. */
    rounds: v.optional(v.number()),
  },
  function* (step, world): Rolling<FifthOutcome> {
    const { actor, hours, rounds = 0 } = step;
    const sleeper = world.actor(actor);
    const { system } = sleeper;
    const harms = system.dead ? [] : ongoingHarms(sleeper, world);
    const endless = harms.find(
      (each) =>
        rounds >= MOST_ROUNDS ||
        (roundsLeft(each, sleeper, world) > MOST_ROUNDS && !repeatedSave(each, world)),
    );
    if (endless) {
      const condition = conditionName(endless.id);
      return { lines: [note(about(sleeper, "noRestWhile", { condition }), "warning")] };
    }
    if (harms.length > 0 || isDying(sleeper))
      return {
        next: [
          ...roundOfHarm(sleeper, rounds + 1, world),
          takeRest({ ...step, rounds: rounds + 1 }),
        ],
      };

    const { conditions, endings } = afterHours(sleeper, hours, world);
    const later = { ...sleeper, system: { ...system, conditions } };
    const outcome = isDown(system) ? lieStill(later, hours) : yield* recover(later, step);
    const { patch, next = [] } = outcome;
    return {
      ...outcome,
      patch: { ...patch, actor, system: { conditions, ...patch?.system } },
      next: [...endings, ...next],
    };
  },
  { isEffect: true },
);

/** The conditions with so many hours off their time, and the steps that end those that have run out. */
function afterHours(
  sleeper: FifthActor,
  hours: number,
  world: FifthWorld,
): { conditions: Held[]; endings: Step[] } {
  const left = (each: Held): number => roundsLeft(each, sleeper, world) - hours * ROUNDS_PER_HOUR;
  // Among an hour's saves, one succeeds.
  const ended = sleeper.system.conditions.filter(
    (each) => left(each) <= 0 || repeatedSave(each, world),
  );
  return {
    conditions: sleeper.system.conditions.map((each) =>
      ended.includes(each) || each.ends === "removed"
        ? each
        : { ...each, round: left(each), since: 0 },
    ),
    endings: ended.map(({ id, other }) => lift(sleeper.ref, id, other)),
  };
}

function* recover(
  sleeper: FifthActor,
  { actor, long, hitDice }: StepOf<typeof takeRest>,
): Rolling<FifthOutcome> {
  const { system, stats } = sleeper;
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
    next:
      long || spent > 0 ? [heal({ actor, amount: long ? system.hp.max : healed, source: "" })] : [],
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
function lieStill(sleeper: FifthActor, hours: number): FifthOutcome {
  const { ref: actor, system } = sleeper;
  const stable = system.conditions.find(({ id }) => id === "stable");
  if (system.dead || !stable?.level)
    return { lines: [note(about(sleeper, "cannotRest"), "warning")] };
  if (hours >= stable.level) return { next: [heal({ actor, amount: 1, source: "rally" })] };
  const level = stable.level - hours;
  return {
    lines: [note(about(sleeper, "stableFor", { hours: level }))],
    patch: { actor, system: { conditions: [...withoutStable(system), { ...stable, level }] } },
  };
}
