import type { RulesetModel } from "../core/ruleset.ts";
import { bonusKeysWith } from "./model/bonuses.ts";
import { refusalOfItems } from "./model/class-levels.ts";
import { CONDITIONS, conditionsOf } from "./model/conditions.ts";
import { creatureSchema, objectSchema, vehicleSchema } from "./model/creature.ts";
import { VEHICLES_CARRY } from "./model/derive/carrying.ts";
import { derive } from "./model/derive/index.ts";
import { withHitPoints } from "./model/derive/scores.ts";
import { spaceOf } from "./model/hulls.ts";
import { ITEM_TYPES, itemSchema } from "./model/items.ts";
import { rollData } from "./model/roll-data.ts";
import { SETTINGS, settingsSchema } from "./model/settings.ts";
import { SKILLS } from "./model/skills.ts";
import { POOLS } from "./model/terms.ts";
import type { Saga } from "./model/types.ts";

export const sagaModel: RulesetModel<Saga> = {
  id: "saga",
  actorTypes: {
    character: { schema: creatureSchema, hero: true },
    npc: { schema: creatureSchema, hero: false },
    object: { schema: objectSchema, hero: false, inanimate: true },
    vehicle: { schema: vehicleSchema, hero: false },
  },
  itemTypes: ITEM_TYPES,
  settings: SETTINGS,
  settingsSchema,
  itemSchema,
  conditions: CONDITIONS,
  pools: [...POOLS.values],
  roundSeconds: 6,
  bonusKeys: bonusKeysWith(SKILLS),
  derive,
  carrying: VEHICLES_CARRY,
  refusalOfItems,
  withMaximums: withHitPoints,
  rollData: (stats) => rollData(stats, stats.skills),
  visionOf: ({ vision }) => vision,
  conditionsOf,
  space: spaceOf,
  initiativeModifier: ({ skills }) => skills.initiative.total,
};
