import type * as v from "valibot";
import type { RulesetModel } from "../core/ruleset.ts";
import type { Field } from "../core/schema.ts";
import type { ConditionRule } from "./conditions.ts";
import { creatureSchema, isDown } from "./creature.ts";
import { derive } from "./derive/index.ts";
import type { EditionModel, FifthSettings } from "./edition.ts";
import { itemSchema, itemTypes } from "./items.ts";
import { bonusKeysOf, rollData } from "./numbers.ts";
import { spaceOfSize, type Terms } from "./terms.ts";
import type { FifthModelTypes } from "./types.ts";

/** What a game brings to have its actors and items prepared. */
export interface ModelParts {
  terms: Terms;
  conditions: Record<string, ConditionRule>;
  /** Its world settings, and the parser that makes `FifthSettings` of their values. */
  rulings: Record<string, Field<boolean | string>>;
  settingsSchema: v.GenericSchema<unknown, FifthSettings<EditionModel>>;
}

export type FifthRulesetModel = Omit<RulesetModel<FifthModelTypes>, "carrying">;

export function fifthRulesetModel(parts: ModelParts): FifthRulesetModel {
  const { terms, conditions } = parts;
  const { id } = terms;
  const shown = Object.entries({ ...conditions, dead: {} }).filter(
    ([, rule]: [string, ConditionRule]) => !rule.unmarked,
  );
  return {
    id,
    actorTypes: {
      [`${id}Character`]: { schema: creatureSchema(terms, true), hero: true },
      [`${id}Npc`]: { schema: creatureSchema(terms, false), hero: false },
    },
    itemTypes: Object.fromEntries(
      Object.entries(itemTypes(terms)).map(([kind, layout]) => [`${id}${kind}`, layout]),
    ),
    settings: Object.entries(parts.rulings).map(([name, field]) => ({
      id: name,
      label: `FIFTH.Setting.${name}`,
      field,
    })),
    settingsSchema: parts.settingsSchema,
    itemSchema: itemSchema(terms),
    conditions: shown.map(([name, { mark }]: [string, ConditionRule]) => ({
      id: name,
      label: `FIFTH.Condition.${name}`,
      icon: `icons/status/${name}.svg`,
      switchable: !mark,
    })),
    pools: terms.pools,
    roundSeconds: 6,
    bonusKeys: bonusKeysOf(terms),
    derive,
    rollData,
    visionOf: (_, { vision }) => (vision === "normal" ? "normal" : "dark"),
    conditionsOf: ({ system }) =>
      system.dead
        ? ["dead"]
        : [...(isDown(system) ? ["unconscious"] : []), ...system.conditions.map((each) => each.id)],
    space: ({ size, overrides }) => overrides.space ?? spaceOfSize(size),
    initiativeModifier: (_, { abilities }) => abilities.dex,
  };
}
