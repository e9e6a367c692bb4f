import { type RulesetModel } from "../core/ruleset.ts";
import { bonusKeysWith } from "./bonuses.ts";
import { refusalOfItems } from "./building/class-levels.ts";
import { CONDITIONS, conditionsOf } from "./conditions.ts";
import { creatureSchema, objectSchema, vehicleSchema } from "./creature.ts";
import { derive } from "./derive/index.ts";
import { withHitPoints } from "./derive/scores.ts";
import { ITEM_TYPES, itemSchema } from "./items.ts";
import { rollData } from "./roll-data.ts";
import { SETTINGS, settingsSchema } from "./settings.ts";
import { SKILLS } from "./skills.ts";
import { POOLS } from "./terms.ts";
import type { Saga } from "./types.ts";
import { VEHICLES_CARRY } from "./vehicles/carrying.ts";
import { spaceOf } from "./vehicles/hulls.ts";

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
