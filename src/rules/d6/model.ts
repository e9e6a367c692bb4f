import { type RulesetModel } from "../core/ruleset.ts";
import { characterSchema } from "./character.ts";
import { CONDITIONS, conditionsOf } from "./conditions.ts";
import { derive } from "./derive.ts";
import { ITEM_TYPES, itemSchema } from "./items.ts";
import { BONUS_KEYS, rollData } from "./numbers.ts";
import { SETTINGS, settingsSchema } from "./settings.ts";
import type { D6 } from "./types.ts";

export const d6Model: RulesetModel<D6> = {
  id: "d6",
  actorTypes: {
    d6Character: { schema: characterSchema, hero: true },
    d6Npc: { schema: characterSchema, hero: false },
  },
  itemTypes: ITEM_TYPES,
  settings: SETTINGS,
  settingsSchema,
  itemSchema,
  conditions: CONDITIONS,
  pools: [],
  roundSeconds: 5,
  bonusKeys: BONUS_KEYS,
  derive,
  rollData,
  visionOf: () => "normal",
  conditionsOf,
  space: () => 1,
};
