import { total } from "../../core/records.ts";
import type { ConditionRule } from "../conditions.ts";
import { type Creature, isDown } from "../creature.ts";
import type { EditionModel } from "../edition.ts";
import { held, type Held } from "../held.ts";
import type { ItemOf } from "../items.ts";

export interface Afflictions {
  /** Those that are stored, and those that follow from them or from having no hit points. */
  conditions: Held[];
  /** Each condition once, however many causes it has. */
  rules: { id: string; rule: ConditionRule; level: number }[];
  /** For each thing that it cannot take, the condition that is to blame. */
  stopped: Partial<Record<NonNullable<ConditionRule["stops"]>[number], string>>;
  resistances: string[];
  immunities: string[];
}

export function afflictionsOf(
  source: Creature,
  worn: ItemOf<"Armor">[],
  edition: EditionModel,
): Afflictions {
  const conditions = [
    ...(isDown(source) ? [held("unconscious")] : []),
    ...source.conditions,
    ...(worn.some(({ system }) => !system.proficient) ? [held("awkwardArmor")] : []),
  ];
  // The loop also visits the conditions that it adds.
  for (const { id } of conditions) {
    const implied = edition.conditions[id]?.implies ?? [];
    conditions.push(
      ...implied
        .filter((each) => !conditions.some((known) => known.id === each))
        .map((each) => held(each)),
    );
  }

  const rules = [...new Set(conditions.map(({ id }) => id))].map((id) => {
    const rule = edition.conditions[id] ?? {};
    const levels = total(conditions.map((each) => (each.id === id ? each.level : 0)));
    return { id, rule, level: Math.min(levels, rule.levels ?? 1) };
  });
  const allTypes = [...edition.terms.damageTypes.values];
  return {
    conditions,
    rules,
    stopped: Object.fromEntries(
      rules.toReversed().flatMap(({ id, rule }) => (rule.stops ?? []).map((what) => [what, id])),
    ),
    resistances: [
      ...source.resistances,
      ...worn.flatMap(({ system }) => system.resistances),
      ...rules.flatMap(({ rule: { resists = [] } }) => (resists === "all" ? allTypes : resists)),
    ],
    immunities: [...source.immunities, ...rules.flatMap(({ rule }) => rule.immune ?? [])],
  };
}
