import { total } from "../../core/records.ts";
import { type Text, text } from "../../core/text.ts";
import type { Creature } from "./creature.ts";
import { itemsOfType, keyOf, type SagaItem } from "./items.ts";

/** The levels that the history accounts for, with those that were typed in before it began. */
export function levelsOnRecord({ history }: Creature): number {
  return history.length + total(history.map(({ earlier }) => earlier.levels));
}

/** Whether the classes have just the levels that the history gave them. True with no history. */
export function matchesHistory(creature: Creature, items: SagaItem[]): boolean {
  const classes = itemsOfType(items, "class");
  const taken = creature.history.map((level) => level.class);
  const hasAllOf = (key: string): boolean =>
    taken.filter((each) => each === key).length <=
    (classes.find((each) => keyOf(each) === key)?.system.levels ?? 0);
  const levels = total(classes.map(({ system }) => system.levels));
  return taken.length === 0 || (levels === levelsOnRecord(creature) && taken.every(hasAllOf));
}

/** A built character's levels change only together with its history, which the builder writes first. */
export function refusalOfItems(
  creature: Creature,
  before: SagaItem[],
  after: SagaItem[],
): Text | null {
  const breaks = matchesHistory(creature, before) && !matchesHistory(creature, after);
  return breaks ? text("SAGA.Build.levelsAreBuilt") : null;
}
