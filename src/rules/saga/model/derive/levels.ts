import type { Sum } from "../../../core/modifiers.ts";
import { total } from "../../../core/records.ts";
import { verbatim } from "../../../core/text.ts";
import type { Creature } from "../creature.ts";
import { grants } from "../effects.ts";
import { isPicked, type ItemOf, itemsOfType, keyOf, type SagaItem } from "../items.ts";
import { modifier, overridden, sum } from "../modifiers.ts";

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

const NONHEROIC_PER_CHALLENGE = 3;

export function deriveChallengeLevel(
  { overrides }: Creature,
  { classes, level, heroicLevel }: Levels,
): Sum {
  const beasts = classes.filter(({ system }) => grants(system, "beast") && !system.heroic);
  const beast = total(beasts.map(({ system }) => system.levels));
  const nonheroic = Math.max(0, level.total - heroicLevel.total - beast);
  const parts = [
    modifier("heroicLevel", heroicLevel.total),
    modifier("nonheroicLevels", Math.floor(nonheroic / NONHEROIC_PER_CHALLENGE)),
    modifier("beastLevels", Math.max(0, beast - 1)),
  ];
  return sum(overridden(parts, overrides.challengeLevel));
}
