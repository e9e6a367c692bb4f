import type { RulesetModel } from "../core/ruleset.ts";
import { sagaModel } from "../saga/model.ts";
import { bonusKeysWith } from "../saga/model/bonuses.ts";
import { rollData } from "../saga/model/roll-data.ts";
import { FANTASY_CONDITIONS, fantasyConditionsOf } from "./conditions.ts";
import { fantasyCreatureSchema, fantasyNpcSchema } from "./creature.ts";
import { deriveFantasy } from "./derive.ts";
import { FANTASY_ITEM_TYPES, fantasyItemSchema } from "./items.ts";
import { FANTASY_SETTINGS, fantasySettingsSchema } from "./settings.ts";
import { FANTASY_SKILLS } from "./terms.ts";
import { asSagaCreature } from "./translate.ts";
import type { Fantasy } from "./types.ts";

export const sagaFantasyModel: RulesetModel<Fantasy> = {
  id: "saga-fantasy",
  actorTypes: {
    fantasyCharacter: { schema: fantasyCreatureSchema, hero: true },
    fantasyNpc: { schema: fantasyNpcSchema, hero: false },
  },
  itemTypes: FANTASY_ITEM_TYPES,
  settings: FANTASY_SETTINGS,
  settingsSchema: fantasySettingsSchema,
  itemSchema: fantasyItemSchema,
  conditions: FANTASY_CONDITIONS,
  pools: ["hp"],
  roundSeconds: sagaModel.roundSeconds,
  bonusKeys: bonusKeysWith(FANTASY_SKILLS),
  derive: deriveFantasy,
  rollData: (stats) => rollData(stats, stats.checks),
  visionOf: ({ vision }) => vision,
  conditionsOf: fantasyConditionsOf,
  space: (creature) => sagaModel.space(asSagaCreature(creature, true)),
  initiativeModifier: ({ checks }) => checks.initiative.total,
};
