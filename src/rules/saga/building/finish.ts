import { clamp } from "es-toolkit";
import * as v from "valibot";
import { applyChanges, changeSchema, diff, reversed } from "../../core/changes.ts";
import { changeItems, losing } from "../../core/inventory.ts";
import { isRecord } from "../../core/records.ts";
import type { Shape } from "../../core/schema.ts";
import { UserError } from "../../core/text.ts";
import { levelsOnRecord, matchesHistory } from "../model/class-levels.ts";
import { type Creature, creatureSchema } from "../model/creature.ts";
import { amountOf } from "../model/derive/effects.ts";
import { deriveHitPoints } from "../model/derive/scores.ts";
import { experienceFor } from "../model/experience.ts";
import { itemSchema, keyOf, type SagaItem } from "../model/items.ts";
import { type Character, type CharacterClass, levelOf } from "./character.ts";
import { levelsIn } from "./classes.ts";
import type { Plan } from "./plan.ts";
import { faultsOf, stagesOf } from "./stages.ts";

const CREDITS_PER_WEALTH = 1000;

/** The character at its new level, with a record of how to take it back. */
export function finishLevel(plan: Plan): Character {
  const [fault] = stagesOf(plan).flatMap((stage) => faultsOf(stage, plan));
  if (fault) throw new UserError(fault.key, fault.args);
  const { before, after } = plan;
  const creature = withRewards(plan);
  const isIn = ({ items }: Character, { id }: SagaItem): boolean =>
    items.some((item) => item.id === id);
  const changes = [
    ...diff(before.creature, { ...creature, history: before.creature.history }),
    // Changes are undone last to first, and these must come back in their own order.
    ...before.items
      .filter((item) => !isIn(after, item))
      .map(losing)
      .reverse(),
  ];
  const gained = after.items.filter((item) => !isIn(before, item)).map(({ id }) => id);
  const history = creature.history.map((level, index, all) =>
    index === all.length - 1 ? { ...level, gained, changes: JSON.stringify(changes) } : level,
  );
  return { creature: { ...creature, history }, items: after.items };
}

/** The creature with the hit points, Force Points, Destiny Points and credits of its new level. */
export function withRewards({ before, after, draft, first }: Plan): Creature {
  const { creature, basis } = after;
  if (!draft.class) return creature;
  const { forcePoints, destinyPoints, heroic } = draft.class.system;
  const level = levelOf(after);
  const max = Math.max(1, deriveHitPoints(creature, basis).total);
  const { hp } = before.creature;
  // Wounds stay, and a new level wakes nobody.
  const value = first ? max : hp.value && clamp(hp.value + max - hp.max, 1, max);
  const earned =
    (first ? (draft.credits ?? 0) : 0) + amountOf(basis, "wealth") * CREDITS_PER_WEALTH;
  return withinLimits({
    ...creature,
    hp: { value, max },
    forcePoints:
      forcePoints > 0
        ? forcePoints + Math.floor(level / 2) + amountOf(basis, "forcePoints")
        : creature.forcePoints,
    destinyPoints: creature.destinyPoints + (creature.destiny ? destinyPoints : 0),
    credits: creature.credits + earned,
    experience: Math.max(creature.experience, heroic ? experienceFor(level) : 0),
  });
}

/** The character without its last level. What it has spent since then stays spent, down to 0. */
export function takeBack({ creature, items }: Character): Character {
  if (!matchesHistory(creature, items))
    throw new UserError("SAGA.Build.levelsDiffer", {
      recorded: levelsOnRecord(creature),
      levels: levelOf({ creature, items }),
    });
  const level = creature.history.at(-1);
  const read = v.safeParse(
    v.pipe(v.string(), v.parseJson(), v.array(changeSchema)),
    level?.changes,
  );
  if (!level || !read.success) throw new UserError("SAGA.Build.noHistory");
  const undone = reversed(read.output);
  const earlier = withinLimits(applyChanges(creature, undone));
  const value = creature.hp.value && clamp(earlier.hp.value, 1, earlier.hp.max);

  const kept = items.flatMap((item): SagaItem[] => {
    if (item.type !== "class" || keyOf(item) !== level.class)
      return level.gained.includes(item.id) ? [] : [item];
    const levels = item.system.levels - 1;
    return levels > 0 ? [{ ...item, system: { ...item.system, levels } }] : [];
  });
  return {
    creature: { ...earlier, hp: { ...earlier.hp, value }, history: creature.history.slice(0, -1) },
    items: changeItems(kept, undone).map((item) => v.parse(itemSchema, item)),
  };
}

/** The character with no more than so many levels in a class. Levels are taken back last to first. */
export function withLevelsDownTo(
  character: Character,
  entry: CharacterClass,
  levels: number,
): Character {
  if (levelsIn(character, entry) <= levels) return character;
  if (character.creature.history.length > 0)
    return withLevelsDownTo(takeBack(character), entry, levels);
  const items = character.items.flatMap((item): SagaItem[] => {
    if (item.type !== "class" || keyOf(item) !== keyOf(entry)) return [item];
    return levels > 0 ? [{ ...item, system: { ...item.system, levels } }] : [];
  });
  return { ...character, items };
}

function withinLimits(creature: unknown): Creature {
  const limited = (value: unknown, shape: Shape): unknown => {
    if (shape.kind === "number" && typeof value === "number")
      return clamp(value, shape.min, shape.max);
    if (shape.kind !== "group" || !isRecord(value)) return value;
    return Object.fromEntries(
      Object.entries(shape.fields).map(([name, inner]) => [name, limited(value[name], inner)]),
    );
  };
  return v.parse(creatureSchema, limited(creature, creatureSchema.shape));
}
