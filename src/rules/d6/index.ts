import { PARTY_OFFERS, partyActions } from "../core/party/index.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { buttons } from "./actions/buttons.ts";
import { ACTIONS } from "./actions/index.ts";
import { characterSchema, isConscious, NEW_ROUND } from "./character.ts";
import { CONDITIONS, conditionsOf, isDefeated } from "./conditions.ts";
import { derive } from "./derive.ts";
import { ITEM_TYPES, itemSchema, medpacOf } from "./items.ts";
import { BONUS_KEYS, rollData } from "./numbers.ts";
import { D6_PARTY } from "./party.ts";
import { SETTINGS, settingsSchema } from "./settings.ts";
import { agenda, standing } from "./standing.ts";
import { lapseOf } from "./steps/prompts.ts";
import { run } from "./steps/run.ts";
import { stepSchema } from "./steps/step.ts";
import type { D6 } from "./types.ts";

export const d6: Ruleset<D6> = {
  id: "d6",
  actorTypes: {
    d6Character: { schema: characterSchema, hero: true },
    d6Npc: { schema: characterSchema, hero: false },
  },
  itemTypes: ITEM_TYPES,
  settings: SETTINGS,
  settingsSchema,
  itemSchema,
  stepSchema,
  actions: { ...ACTIONS, ...partyActions(D6_PARTY, ACTIONS) },
  party: D6_PARTY,
  offers: { reaction: { name: "D6.Offer.name", fallback: "always" }, ...PARTY_OFFERS },
  conditions: CONDITIONS,
  consequences: [
    {
      label: "BB.Odds.wound",
      befell: (before, after) => after.system.wound !== before.system.wound,
    },
    {
      label: "BB.Odds.drop",
      befell: (before, after) => isConscious(before.system) && !isConscious(after.system),
    },
  ],
  pools: [],
  stateFields: ["wound", "woundBefore", "prone", "timed", "forcePoints", ...Object.keys(NEW_ROUND)],
  effectRolls: ["deathRoll"],
  lacksSurprise: true,
  roundSeconds: 5,
  bonusKeys: BONUS_KEYS,
  derive,
  run,
  lapseOf,
  usageOf: (item) => {
    if (item.type === "d6Weapon") return { action: "attack", using: item.id };
    return medpacOf([item]) ? { action: "medpac", using: "" } : null;
  },
  rollData,
  visionOf: () => "normal",
  conditionsOf,
  isReachable: ({ wound, woundBefore, roundsDying }) =>
    roundsDying === 0 || [wound, woundBefore].includes("mortallyWounded"),
  space: () => 1,
  buttons,
  standing,
  agenda,
  isDefeated,
};
