import type { Sum } from "../../core/modifiers.ts";
import { verbatim } from "../../core/text.ts";
import type { Creature } from "../creature.ts";
import { isPicked, type ItemOf, itemsOfType, keyOf, type SagaItem } from "../items.ts";
import { overridden, sum } from "../modifiers.ts";

export interface Levels {
  classes: ItemOf<"class">[];
  level: Sum;
  heroicLevel: Sum;
  baseAttack: Sum;
}

const BASE_ATTACK_PER_LEVEL = { full: 1, threeQuarters: 0.75 };

export function deriveLevels({ overrides }: Creature, items: SagaItem[]): Levels {
  const classes = itemsOfType(items, "class");
  const byClass = (
    typed: number | null,
    value: (system: ItemOf<"class">["system"]) => number,
  ): Sum =>
    sum(
      overridden(
        classes.map(({ id, name, system }) => ({
          id,
          label: verbatim(name),
          value: value(system),
        })),
        typed,
      ),
    );

  return {
    classes,
    level: byClass(overrides.level, ({ levels }) => levels),
    heroicLevel: byClass(overrides.heroicLevel, ({ levels, heroic }) => (heroic ? levels : 0)),
    baseAttack: byClass(overrides.baseAttack, (of) =>
      Math.floor(of.levels * BASE_ATTACK_PER_LEVEL[of.baseAttack]),
    ),
  };
}

/** The levels in the class that an item is, or was taken in. Failing that, all heroic levels. */
export function classLevelFor(item: SagaItem, { classes, heroicLevel }: Levels): number {
  if (item.type === "class") return item.system.levels;
  const key = isPicked(item) && item.system.takenIn;
  return classes.find((each) => keyOf(each) === key)?.system.levels ?? heroicLevel.total;
}
