import { buttonsIn } from "../core/action-list.ts";
import { implementPartySteps, PARTY_OFFERS, partyActions } from "../core/party/index.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { ACTION_LIST, ACTIONS } from "./actions/index.ts";
import { isConscious, NEW_ROUND } from "./character.ts";
import { isDefeated } from "./conditions.ts";
import { medpacOf } from "./items.ts";
import { d6Model } from "./model.ts";
import { D6_PARTY } from "./party.ts";
import { D6_STEPS } from "./step-table.ts";
import { lapseOf } from "./steps/prompts.ts";
import { trackerHeader, trackerRow } from "./tracker-row.ts";
import type { D6 } from "./types.ts";

implementPartySteps(D6_STEPS, () => D6_PARTY);

export const d6: Ruleset<D6> = {
  ...d6Model,
  actions: { ...ACTIONS, ...partyActions(D6_PARTY, ACTIONS) },
  choiceNames: ["D6.Choice"],
  party: D6_PARTY,
  offers: { reaction: { name: "D6.Offer.name", fallback: "always" }, ...PARTY_OFFERS },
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
  stateFields: ["wound", "woundBefore", "prone", "timed", "forcePoints", ...Object.keys(NEW_ROUND)],
  lacksSurprise: true,
  readStep: (step) => D6_STEPS.read(step),
  lapseOf,
  usageOf: (item) => {
    if (item.type === "d6Weapon") return { action: "attack", using: item.id };
    return medpacOf([item]) ? { action: "medpac", using: "" } : null;
  },
  isReachable: ({ wound, woundBefore, roundsDying }) =>
    roundsDying === 0 || [wound, woundBefore].includes("mortallyWounded"),
  buttons: buttonsIn(ACTION_LIST, "D6.Action"),
  trackerRow,
  trackerHeader,
  isDefeated,
};
