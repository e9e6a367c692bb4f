import type * as v from "valibot";
import { PARTY_OFFERS, partyActions } from "../core/party/index.ts";
import type { ActionButton, OfferKind, Ruleset } from "../core/ruleset.ts";
import type { Field } from "../core/schema.ts";
import { SHARED_ACTIONS } from "./actions/index.ts";
import type { ConditionRule } from "./conditions.ts";
import { creatureSchema, isDown, isReachable } from "./creature.ts";
import { derive } from "./derive/index.ts";
import type { FifthSettings } from "./edition.ts";
import { itemSchema, itemTypes, isKind } from "./items.ts";
import { lapseOf } from "./lapses.ts";
import { bonusKeysOf, rollData } from "./numbers.ts";
import { fifthParty } from "./party.ts";
import { standing } from "./standing.ts";
import { run } from "./steps/run.ts";
import { stepSchema } from "./steps/step.ts";
import { POOLS, spaceOfSize, type Terms } from "./terms.ts";
import type { Fifth, FifthAction, FifthFighter } from "./types.ts";

/** What a game brings to become a ruleset. */
export interface Parts {
  terms: Terms;
  conditions: Record<string, ConditionRule>;
  /** Its world settings, and the parser that makes `FifthSettings` of their values. */
  rulings: Record<string, Field<boolean | string>>;
  settingsSchema: v.GenericSchema<unknown, FifthSettings>;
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
  const { terms, conditions } = parts;
  const { id } = terms;
  const actions = { ...SHARED_ACTIONS, ...parts.actions };
  const party = fifthParty(terms);
  const shown = Object.entries({ ...conditions, dead: {} }).filter(
    ([, rule]: [string, ConditionRule]) => !rule.unmarked,
  );
  return {
    id,
    actorTypes: {
      [`${id}Character`]: { schema: creatureSchema(terms, true), hero: true },
      [`${id}Npc`]: { schema: creatureSchema(terms, false), hero: false },
    },
    consequences: [
      {
        label: "BB.Odds.drop",
        befell: (before, after) => !isDown(before.system) && isDown(after.system),
      },
    ],
    itemTypes: Object.fromEntries(
      Object.entries(itemTypes(terms)).map(([kind, layout]) => [`${id}${kind}`, layout]),
    ),
    settings: Object.entries(parts.rulings).map(([name, field]) => ({
      id: name,
      label: `FIFTH.Setting.${name}`,
      field,
    })),
    settingsSchema: parts.settingsSchema,
    itemSchema: itemSchema(terms),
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
    conditions: shown.map(([name, { mark }]: [string, ConditionRule]) => ({
      id: name,
      label: `FIFTH.Condition.${name}`,
      icon: `icons/status/${name}.svg`,
      switchable: !mark,
    })),
    pools: terms.pools,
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
    roundSeconds: 6,
    bonusKeys: bonusKeysOf(terms),
    derive,
    run,
    lapseOf,
    usageOf: (item) => (isKind(item, "Armor") ? null : { action: "attack", using: item.id }),
    rollData,
    visionOf: (_, { vision }) => (vision === "normal" ? "normal" : "dark"),
    conditionsOf: ({ system }) =>
      system.dead
        ? ["dead"]
        : [...(isDown(system) ? ["unconscious"] : []), ...system.conditions.map((each) => each.id)],
    isReachable,
    space: ({ size, overrides }) => overrides.space ?? spaceOfSize(size),
    buttons: parts.buttons,
    standing,
    initiativeModifier: (_, { abilities }) => abilities.dex,
    isDefeated: ({ system }) => system.dead,
  };
}
