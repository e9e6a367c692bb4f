import { partyActions } from "../core/party/index.ts";
import type { OfferKind, Ruleset } from "../core/ruleset.ts";
import { isReachable } from "../saga/creature.ts";
import { saga } from "../saga/index.ts";
import { isDefeated } from "../saga/sides.ts";
import { fantasyButtons } from "./actions/buttons.ts";
import { FANTASY_ACTIONS } from "./actions/index.ts";
import { sagaFighter, sagaWorld } from "./border.ts";
import { sagaFantasyModel } from "./model.ts";
import { FANTASY_PARTY } from "./party.ts";
import { fantasyStanding } from "./standing.ts";
import { runFantasy } from "./steps/run.ts";
import { fantasyStepSchema } from "./steps/step.ts";
import { wardLapse } from "./steps/ward.ts";
import { asSagaCreature } from "./translate.ts";
import type { Fantasy } from "./types.ts";

const OFFERS = { ward: "always", stray: "always", follow: "never", steal: "always" } as const;
const INHERITED_OFFERS = ["opportunity", "readied", "retarget", "cheatDeath", "askedCheck"];

export const sagaFantasy: Ruleset<Fantasy> = {
  ...sagaFantasyModel,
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
  consequences: saga.consequences.map((each) => ({
    label: each.label,
    befell: (before, after) => each.befell(sagaFighter(before), sagaFighter(after)),
  })),
  stateFields: [...saga.stateFields, "paralyzed", "abilityDamage", "abilityDrain"],
  effectRolls: [...saga.effectRolls, "afflict"],
  run: runFantasy,
  lapseOf: (offer, to, world) =>
    wardLapse(offer, to) ?? saga.lapseOf(offer, sagaFighter(to), sagaWorld(world)),
  usageOf: ({ type, id }) =>
    type === "fantasyWeapon" || type === "fantasySpell" ? { action: "attack", using: id } : null,
  isReachable: (creature) =>
    isReachable({ ...asSagaCreature(creature, true), dead: creature.dead }),
  buttons: fantasyButtons,
  standing: fantasyStanding,
  // Whatever regenerates is back in the fight before long.
  isDefeated: (fighter) =>
    fighter.system.regeneration.value > 0
      ? fighter.stats.asSaga.system.dead
      : isDefeated(sagaFighter(fighter)),
};
