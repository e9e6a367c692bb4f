import { buttonsIn } from "../core/action-list.ts";
import { implementPartySteps, partyActions } from "../core/party/index.ts";
import type { OfferKind, Ruleset } from "../core/ruleset.ts";
import { advanceTurn, beginTurn, callTurn } from "../core/turn-order.ts";
import { attackRoll } from "../saga/combat/attack/attack-roll.ts";
import { applyDamage } from "../saga/combat/damage/apply.ts";
import { moveToken } from "../saga/combat/move-token.ts";
import { tumblePast } from "../saga/combat/movement/tumble.ts";
import { isDefeated } from "../saga/combat/sides.ts";
import { saga } from "../saga/index.ts";
import { isReachable } from "../saga/model/creature.ts";
import { ACTION_LIST, FANTASY_ACTIONS } from "./actions/index.ts";
import { fromSaga, sagaActor, sagaWorld } from "./border.ts";
import { sagaFantasyModel } from "./model.ts";
import { FANTASY_PARTY } from "./party.ts";
import { FANTASY_STEPS } from "./step-table.ts";
import { fantasyHarm } from "./steps/harm.ts";
import { slipPast, walkAway } from "./steps/passage.ts";
import { fantasyStrike } from "./steps/strike.ts";
import { fantasyAdvance, fantasyBeginTurn, fantasyCallTurn } from "./steps/turns.ts";
import { wardLapse } from "./steps/ward.ts";
import { fantasyStanding } from "./tracker-row.ts";
import { asSagaCreature } from "./translate.ts";
import type { Fantasy } from "./types.ts";

const OFFERS = { ward: "always", stray: "always", follow: "never", steal: "always" } as const;
const INHERITED_OFFERS = ["opportunity", "readied", "retarget", "cheatDeath", "askedCheck"];

implementPartySteps(FANTASY_STEPS, () => FANTASY_PARTY);
// Saga's steps that go differently here.
FANTASY_STEPS.implement(attackRoll, fantasyStrike);
FANTASY_STEPS.implement(applyDamage, fantasyHarm);
FANTASY_STEPS.implement(tumblePast, slipPast);
FANTASY_STEPS.implement(moveToken, walkAway);
FANTASY_STEPS.implement(advanceTurn, fantasyAdvance);
FANTASY_STEPS.implement(beginTurn, fantasyBeginTurn);
FANTASY_STEPS.implement(callTurn, fantasyCallTurn);

export const sagaFantasy: Ruleset<Fantasy> = {
  ...sagaFantasyModel,
  actions: { ...FANTASY_ACTIONS, ...partyActions(FANTASY_PARTY, FANTASY_ACTIONS) },
  choiceNames: ["SAGA.Choice", "FANTASY.Choice"],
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
    befell: (before, after) => each.befell(sagaActor(before), sagaActor(after)),
  })),
  stateFields: [...saga.stateFields, "paralyzed", "abilityDamage", "abilityDrain"],
  readStep(step) {
    if (FANTASY_STEPS.has(step)) return FANTASY_STEPS.read(step);
    const ready = saga.readStep(step);
    return {
      ...ready,
      *run(world) {
        return fromSaga(yield* ready.run(sagaWorld(world)), world);
      },
    };
  },
  lapseOf: (offer, to, world) =>
    wardLapse(offer, to) ?? saga.lapseOf(offer, sagaActor(to), sagaWorld(world)),
  usageOf: ({ type, id }) =>
    type === "fantasyWeapon" || type === "fantasySpell" ? { action: "attack", using: id } : null,
  isReachable: (creature) =>
    isReachable({ ...asSagaCreature(creature, true), dead: creature.dead }),
  buttons: buttonsIn(ACTION_LIST, "FANTASY.Action"),
  trackerRow: fantasyStanding,
  // Whatever regenerates is back in the fight before long.
  isDefeated: (actor) =>
    actor.system.regeneration.value > 0
      ? actor.stats.asSaga.system.dead
      : isDefeated(sagaActor(actor)),
};
