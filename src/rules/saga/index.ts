import { PARTY_OFFERS, partyActions } from "../core/party/index.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { buttons } from "./actions/buttons.ts";
import { POOLS } from "./actions/by-hand.ts";
import { ACTIONS } from "./actions/index.ts";
import { usageOf } from "./actions/usage.ts";
import { withUsualRange } from "./attack/ranges.ts";
import { bonusKeysWith } from "./bonuses.ts";
import { refusalOfItems } from "./building/class-levels.ts";
import { CONDITIONS, conditionsOf } from "./conditions.ts";
import {
  creatureSchema,
  isOut,
  isReachable,
  objectSchema,
  STATE_FIELDS,
  vehicleSchema,
} from "./creature.ts";
import { derive } from "./derive/index.ts";
import { withHitPoints } from "./derive/scores.ts";
import { hazardChoices } from "./hazards/index.ts";
import { ITEM_TYPES, itemSchema } from "./items.ts";
import { lapseOf, OFFERS } from "./offers.ts";
import { SAGA_PARTY } from "./party.ts";
import { rollData } from "./roll-data.ts";
import { SETTINGS, settingsSchema } from "./settings.ts";
import { isDefeated } from "./sides.ts";
import { SKILLS } from "./skills.ts";
import { run } from "./steps/run.ts";
import { stepSchema } from "./steps/step.ts";
import { standing } from "./turns/standing.ts";
import type { Saga } from "./types.ts";
import { VEHICLES_CARRY } from "./vehicles/carrying.ts";
import { spaceOf } from "./vehicles/hulls.ts";

export const saga: Ruleset<Saga> = {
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
  stepSchema,
  actions: { ...ACTIONS, ...partyActions(SAGA_PARTY, ACTIONS) },
  party: SAGA_PARTY,
  offers: { ...OFFERS, ...PARTY_OFFERS },
  conditions: CONDITIONS,
  consequences: [
    { label: "BB.Odds.track", befell: (before, after) => after.system.step > before.system.step },
    {
      label: "BB.Odds.drop",
      befell: (before, after) => !isOut(before.system) && isOut(after.system),
    },
  ],
  pools: [...POOLS.values],
  stateFields: STATE_FIELDS,
  effectRolls: ["wake", "force", "concentrate"],
  roundSeconds: 6,
  bonusKeys: bonusKeysWith(SKILLS),
  derive,
  carrying: VEHICLES_CARRY,
  afterItemEdit: withUsualRange,
  refusalOfItems,
  withMaximums: withHitPoints,
  run,
  befalls: (item) =>
    item.type === "hazard" ? { action: "expose", choices: hazardChoices(item) } : null,
  lapseOf,
  usageOf,
  rollData: (stats) => rollData(stats, stats.skills),
  visionOf: ({ vision }) => vision,
  conditionsOf,
  isReachable,
  space: spaceOf,
  buttons,
  standing,
  isDefeated,
  initiativeModifier: ({ skills }) => skills.initiative.total,
};
