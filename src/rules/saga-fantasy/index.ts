import { partyActions } from "../core/party/index.ts";
import type { OfferKind, Ruleset } from "../core/ruleset.ts";
import { bonusKeysWith } from "../saga/bonuses.ts";
import { isReachable } from "../saga/creature.ts";
import { saga } from "../saga/index.ts";
import { rollData } from "../saga/roll-data.ts";
import { isDefeated } from "../saga/sides.ts";
import { fantasyButtons } from "./actions/buttons.ts";
import { FANTASY_ACTIONS } from "./actions/index.ts";
import { sagaFighter, sagaWorld } from "./border.ts";
import { FANTASY_CONDITIONS, fantasyConditionsOf } from "./conditions.ts";
import { fantasyCreatureSchema, fantasyNpcSchema } from "./creature.ts";
import { deriveFantasy } from "./derive.ts";
import { FANTASY_ITEM_TYPES, fantasyItemSchema } from "./items.ts";
import { FANTASY_PARTY } from "./party.ts";
import { FANTASY_SETTINGS, fantasySettingsSchema } from "./settings.ts";
import { fantasyStanding } from "./standing.ts";
import { runFantasy } from "./steps/run.ts";
import { fantasyStepSchema } from "./steps/step.ts";
import { wardLapse } from "./steps/ward.ts";
import { FANTASY_SKILLS } from "./terms.ts";
import { asSagaCreature } from "./translate.ts";
import type { Fantasy } from "./types.ts";

const OFFERS = { ward: "always", stray: "always", follow: "never", steal: "always" } as const;
const INHERITED_OFFERS = ["opportunity", "readied", "retarget", "cheatDeath", "askedCheck"];

export const sagaFantasy: Ruleset<Fantasy> = {
  id: "saga-fantasy",
  actorTypes: {
    fantasyCharacter: { schema: fantasyCreatureSchema, hero: true },
    fantasyNpc: { schema: fantasyNpcSchema, hero: false },
  },
  itemTypes: FANTASY_ITEM_TYPES,
  settings: FANTASY_SETTINGS,
  settingsSchema: fantasySettingsSchema,
  itemSchema: fantasyItemSchema,
  stepSchema: fantasyStepSchema,
  actions: { ...FANTASY_ACTIONS, ...partyActions(FANTASY_PARTY, FANTASY_ACTIONS) },
  party: FANTASY_PARTY,
  offers: Object.fromEntries([
    ...Object.entries(saga.offers).filter(([kind]) => INHERITED_OFFERS.includes(kind)),
    ...Object.entries(OFFERS).map(([kind, fallback]): [string, OfferKind] => [
      kind,
      { name: `FANTASY.Offer.${kind}.name`, fallback },
    ]),
  ]),
  conditions: FANTASY_CONDITIONS,
  consequences: saga.consequences.map((each) => ({
    label: each.label,
    befell: (before, after) => each.befell(sagaFighter(before), sagaFighter(after)),
  })),
  pools: ["hp"],
  stateFields: [...saga.stateFields, "paralyzed", "abilityDamage", "abilityDrain"],
  effectRolls: [...saga.effectRolls, "afflict"],
  roundSeconds: saga.roundSeconds,
  bonusKeys: bonusKeysWith(FANTASY_SKILLS),
  derive: deriveFantasy,
  run: runFantasy,
  lapseOf: (offer, to, world) =>
    wardLapse(offer, to) ?? saga.lapseOf(offer, sagaFighter(to), sagaWorld(world)),
  usageOf: ({ type, id }) =>
    type === "fantasyWeapon" || type === "fantasySpell" ? { action: "attack", using: id } : null,
  rollData: (stats) => rollData(stats, stats.checks),
  visionOf: ({ vision }) => vision,
  conditionsOf: fantasyConditionsOf,
  isReachable: (creature) =>
    isReachable({ ...asSagaCreature(creature, true), dead: creature.dead }),
  space: (creature) => saga.space(asSagaCreature(creature, true)),
  buttons: fantasyButtons,
  standing: fantasyStanding,
  // Whatever regenerates is back in the fight before long.
  isDefeated: (fighter) =>
    fighter.system.regeneration.value > 0
      ? fighter.stats.asSaga.system.dead
      : isDefeated(sagaFighter(fighter)),
  initiativeModifier: ({ checks }) => checks.initiative.total,
};
