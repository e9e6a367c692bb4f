import { bonusesTo } from "../../../core/bonuses.ts";
import type { Modifier, Sum } from "../../../core/modifiers.ts";
import { recordOf, total } from "../../../core/records.ts";
import type { Creature } from "../creature.ts";
import { abilityModifier, modifier, overridden, sum } from "../modifiers.ts";
import type { Size } from "../sizes.ts";
import { ABILITIES, type Ability } from "../terms.ts";
import type { Basis } from "./basis.ts";
import { effectsOn, type SourcedModifier } from "./effects.ts";
import type { Stats } from "./index.ts";
import type { Sources } from "./sources.ts";
import { hasTrait } from "./traits.ts";

/** What a droid's size does to it. */
const CHASSIS: Partial<Record<Size, Partial<Record<Ability | "hitPoints", number>>>> = {
  tiny: { str: -4, dex: 4 },
  small: { str: -2, dex: 2 },
  large: { str: 8, dex: -2, hitPoints: 10 },
  huge: { str: 16, dex: -4, hitPoints: 20 },
};

function chassis({ size }: Creature, sources: Sources, what: Ability | "hitPoints"): Modifier {
  return modifier("size", hasTrait(sources, "droidChassis") ? (CHASSIS[size]?.[what] ?? 0) : 0);
}

export function deriveScores(
  creature: Creature,
  sources: Sources,
  modifiers: SourcedModifier[],
): Record<Ability, Sum> {
  const increases = creature.history.flatMap((level) => level.increases);
  return recordOf(ABILITIES.values, (ability) => {
    const parts = [
      modifier("base", creature.abilities[ability]),
      modifier("increases", increases.filter((each) => each === ability).length),
      chassis(creature, sources, ability),
      ...effectsOn({ ...sources, modifiers }, [ability]),
      ...bonusesTo(creature, `abilities.${ability}`),
    ];
    const lowest = Math.min(1, creature.abilities[ability]);
    return sum([...parts, modifier("leastScore", Math.max(0, lowest - sum(parts).total))]);
  });
}

/** They follow from the levels that were taken in the builder. With none, they are as typed. */
export function deriveHitPoints(creature: Creature, basis: Basis): Sum {
  const { history, hp, overrides } = creature;
  if (history.length === 0) return sum([modifier("base", hp.max)]);

  const rolled = history.map(({ hitPoints }) => hitPoints);
  const constitution = rolled.map((die) => Math.max(1, die + basis.abilities.con) - die);
  const earlier = history.map((level) => level.earlier);
  const earlierLevels = total(earlier.map(({ levels }) => levels));
  const parts = [
    modifier("earlierLevels", total(earlier.map(({ hitPoints }) => hitPoints))),
    modifier("hitDice", total(rolled)),
    abilityModifier("con", total(constitution) + earlierLevels * basis.abilities.con),
    chassis(creature, basis, "hitPoints"),
    ...effectsOn(basis, ["hitPoints"]),
  ];
  return sum(overridden(parts, overrides.hitPoints));
}

export function withHitPoints(creature: Creature, { hitPoints }: Stats): Creature {
  const max = Math.max(1, hitPoints.total);
  return max === creature.hp.max
    ? creature
    : { ...creature, hp: { max, value: Math.min(creature.hp.value, max) } };
}
