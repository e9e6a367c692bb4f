import type * as v from "valibot";
import { type ActionGroup, actionsIn, buttonsIn } from "../core/action-list.ts";
import { rollForOrder, runRollForOrder } from "../core/initiative.ts";
import { implementPartySteps, PARTY_OFFERS, partyActions } from "../core/party/index.ts";
import type { OfferKind, Ruleset } from "../core/ruleset.ts";
import {
  advanceTurn,
  beginTurn,
  callTurn,
  runAdvanceTurn,
  runBeginTurn,
} from "../core/turn-order.ts";
import { attack } from "./actions/attack.ts";
import { SHARED_ACTIONS } from "./actions/index.ts";
import { isDown, isReachable } from "./creature.ts";
import type { FifthSettings } from "./edition.ts";
import { isKind } from "./items.ts";
import { lapseOf } from "./lapses.ts";
import type { FifthRulesetModel } from "./model.ts";
import { fifthParty } from "./party.ts";
import { FIFTH_STEPS } from "./step-table.ts";
import { callWithDeathSaves, FIFTH_TURNS } from "./steps/turns.ts";
import { POOLS, type Terms } from "./terms.ts";
import { trackerRow } from "./tracker-row.ts";
import type { Fifth } from "./types.ts";

/** What a game brings to become a ruleset. */
export interface Parts {
  terms: Terms;
  model: FifthRulesetModel;
  /** The model's, with the whole edition. */
  settingsSchema: v.GenericSchema<unknown, FifthSettings>;
  /** Its actions that have a button, in the order of the sheet. */
  actionList: ActionGroup<Fifth>[];
  /** Its own offers, and what each comes to if nobody answers. */
  offers: Record<string, OfferKind["fallback"]>;
}

const SHARED_OFFERS: Parts["offers"] = {
  save: "always",
  deathSave: "always",
  concentration: "always",
  opportunity: "always",
  reduce: "never",
  temporary: "always",
};

implementPartySteps(FIFTH_STEPS, ({ settings }) => fifthParty(settings.edition.terms));
FIFTH_STEPS.implement(rollForOrder, (step, world) => runRollForOrder(FIFTH_TURNS, step, world));
FIFTH_STEPS.implement(advanceTurn, runAdvanceTurn);
FIFTH_STEPS.implement(beginTurn, (step, world) => runBeginTurn(FIFTH_TURNS, step, world));
FIFTH_STEPS.implement(callTurn, callWithDeathSaves);

export function fifthRuleset(parts: Parts): Ruleset<Fifth> {
  const { terms } = parts;
  const actions = { ...SHARED_ACTIONS, ...actionsIn(parts.actionList) };
  const party = fifthParty(terms);
  return {
    ...parts.model,
    settingsSchema: parts.settingsSchema,
    consequences: [
      {
        label: "BB.Odds.drop",
        befell: (before, after) => !isDown(before.system) && isDown(after.system),
      },
    ],
    actions: { ...actions, ...partyActions(party, actions) },
    choiceNames: ["FIFTH.Choice"],
    party,
    offers: {
      ...Object.fromEntries(
        Object.entries({ ...SHARED_OFFERS, ...parts.offers }).map(([kind, fallback]) => [
          kind,
          { name: `FIFTH.Offer.${kind}.name`, fallback, formality: kind === "save" },
        ]),
      ),
      ...PARTY_OFFERS,
    },
    stateFields: [
      ...POOLS.values,
      "temporary",
      "deathSaves",
      "dead",
      "markedDead",
      "conditions",
      "spent",
      "bonuses",
      "overrides",
    ],
    readStep: (step) => FIFTH_STEPS.read(step),
    lapseOf,
    usageOf: (item) => (isKind(item, "Armor") ? null : { action: "attack", using: item.id }),
    isReachable,
    buttons: buttonsIn(
      [{ place: "hud", actions: { attack } }, ...parts.actionList],
      "FIFTH.Action",
    ),
    trackerRow,
    isDefeated: ({ system }) => system.dead,
  };
}
