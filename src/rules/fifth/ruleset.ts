import { PARTY_OFFERS, partyActions } from "../core/party/index.ts";
import {
  type ActionButton,
  type OfferKind,
  type Ruleset,
  type RulesetModel,
} from "../core/ruleset.ts";
import { SHARED_ACTIONS } from "./actions/index.ts";
import { isDown, isReachable } from "./creature.ts";
import { isKind } from "./items.ts";
import { lapseOf } from "./lapses.ts";
import { fifthParty } from "./party.ts";
import { standing } from "./standing.ts";
import { run } from "./steps/run.ts";
import { stepSchema } from "./steps/step.ts";
import { POOLS, type Terms } from "./terms.ts";
import type { Fifth, FifthAction, FifthFighter } from "./types.ts";

/** What a game brings to become a ruleset. */
export interface Parts {
  terms: Terms;
  model: RulesetModel<Fifth>;
  actions: Record<string, FifthAction>;
  /** Its own offers, and what each comes to if nobody answers. */
  offers: Record<string, OfferKind["fallback"]>;
  buttons: (fighter: FifthFighter) => ActionButton[];
}

const SHARED_OFFERS: Parts["offers"] = {
  save: "always",
  deathSave: "always",
  concentration: "always",
  opportunity: "always",
  reduce: "never",
  temporary: "always",
};

export function fifthRuleset(parts: Parts): Ruleset<Fifth> {
  const { terms } = parts;
  const actions = { ...SHARED_ACTIONS, ...parts.actions };
  const party = fifthParty(terms);
  return {
    ...parts.model,
    consequences: [
      {
        label: "BB.Odds.drop",
        befell: (before, after) => !isDown(before.system) && isDown(after.system),
      },
    ],
    stepSchema,
    actions: { ...actions, ...partyActions(party, actions) },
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
    effectRolls: ["deathSave", "stabilize", "rest"],
    run,
    lapseOf,
    usageOf: (item) => (isKind(item, "Armor") ? null : { action: "attack", using: item.id }),
    isReachable,
    buttons: parts.buttons,
    standing,
    isDefeated: ({ system }) => system.dead,
  };
}
