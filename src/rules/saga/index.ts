import type { Ruleset } from "../core/ruleset.ts";
import { POOLS } from "./actions/by-hand.ts";
import { ACTIONS } from "./actions/index.ts";
import { CONDITIONS, conditionsOf } from "./conditions.ts";
import { creatureSchema, isReachable } from "./creature.ts";
import { derive } from "./derive/index.ts";
import { ITEM_TYPES, itemSchema } from "./items.ts";
import { SETTINGS, settingsSchema } from "./settings.ts";
import { SIZE_TRAITS } from "./sizes.ts";
import { run } from "./steps/run.ts";
import { stepSchema } from "./steps/step.ts";
import type { Saga } from "./types.ts";

export const saga: Ruleset<Saga> = {
  id: "saga",
  actorTypes: {
    character: { schema: creatureSchema, hero: true },
    npc: { schema: creatureSchema, hero: false },
  },
  itemTypes: ITEM_TYPES,
  settings: SETTINGS,
  settingsSchema,
  itemSchema,
  stepSchema,
  actions: ACTIONS,
  offers: { cheatDeath: "SAGA.Offer.cheatDeath.name" },
  conditions: CONDITIONS,
  pools: [...POOLS.values],
  derive,
  run,
  conditionsOf,
  isReachable,
  space: ({ size }) => SIZE_TRAITS[size].space,
  initiative: ({ skills }) => ({ die: "1d20", sum: skills.initiative }),
};
