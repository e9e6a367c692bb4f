import type { Ruleset } from "../core/ruleset.ts";
import { buttons } from "./actions/buttons.ts";
import { POOLS } from "./actions/by-hand.ts";
import { ACTIONS } from "./actions/index.ts";
import { CONDITIONS, conditionsOf } from "./conditions.ts";
import { creatureSchema, isReachable, objectSchema } from "./creature.ts";
import { derive } from "./derive/index.ts";
import { withHitPoints } from "./derive/scores.ts";
import { ITEM_TYPES, itemSchema } from "./items.ts";
import { OFFERS } from "./offers.ts";
import { SETTINGS, settingsSchema } from "./settings.ts";
import { isDefeated } from "./sides.ts";
import { SIZE_TRAITS } from "./sizes.ts";
import { run } from "./steps/run.ts";
import { stepSchema } from "./steps/step.ts";
import { standing } from "./turns/standing.ts";
import type { Saga } from "./types.ts";

export const saga: Ruleset<Saga> = {
  id: "saga",
  actorTypes: {
    character: { schema: creatureSchema, hero: true },
    npc: { schema: creatureSchema, hero: false },
    object: { schema: objectSchema, hero: false, inanimate: true },
  },
  itemTypes: ITEM_TYPES,
  settings: SETTINGS,
  settingsSchema,
  itemSchema,
  stepSchema,
  actions: ACTIONS,
  offers: OFFERS,
  conditions: CONDITIONS,
  pools: [...POOLS.values],
  derive,
  withMaximums: withHitPoints,
  run,
  conditionsOf,
  isReachable,
  space: ({ size, overrides }) => overrides.space ?? SIZE_TRAITS[size].space,
  buttons,
  standing,
  isDefeated,
  initiativeModifier: ({ skills }) => skills.initiative.total,
};
