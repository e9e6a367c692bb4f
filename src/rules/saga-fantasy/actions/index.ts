import { recordOf } from "../../core/records.ts";
import { charge } from "../../saga/actions/charge.ts";
import { ACTIONS } from "../../saga/actions/index.ts";
import { move } from "../../saga/actions/movement.ts";
import { endEncounter } from "../../saga/actions/rest.ts";
import { MANEUVERS } from "../terms.ts";
import type { FantasyAction } from "../types.ts";
import { aidRankedCheck, rankedCheck } from "./checks.ts";
import { amended, followedBy, inherited } from "./deed.ts";
import { refoot, takePartialDefense, takeTotalDefense } from "./defense.ts";
import { drawWeapon, dropWeapon, whileDrawing } from "./drawing.ts";
import {
  regenerateNow,
  restAndRecover,
  setFantasyCondition,
  sleepOn,
  takeAbilityDamage,
  takeTypedDamage,
  wakeCheckUnlessAsleep,
  wakeUp,
} from "./harm.ts";
import {
  escapeGrapple,
  feint,
  fullAttackWithManeuver,
  keepGrip,
  maneuver,
  rolledCoupDeGrace,
} from "./maneuvers.ts";
import {
  dropProne,
  standIfAble,
  takeStep,
  tumbleThrough,
  unlessStepped,
  withdrawal,
} from "./movement.ts";
import { attackOrCast } from "./spells.ts";

/** Saga's actions that this game has as they are. */
const AS_IN_SAGA = [
  "opportunityAttack",
  "aidAttack",
  "aim",
  "letGo",
  "run",
  "holster",
  "reload",
  "manipulate",
  "activate",
  "freeAction",
  "abilityCheck",
  "heal",
  "healTarget",
  "secondWind",
  "recover",
  "addEffect",
  "changePool",
  "setStep",
  "removeEffect",
  "rollInitiative",
  "startCombat",
  "endTurn",
  "nextTurn",
  "nextRound",
  "previousTurn",
  "beginTurn",
  "creatureGone",
  "group",
  "delay",
  "stepIn",
  "ready",
  "trigger",
];

export const FANTASY_ACTIONS: Record<string, FantasyAction> = {
  ...Object.fromEntries(
    Object.entries(ACTIONS)
      .filter(([id]) => AS_IN_SAGA.includes(id))
      .map(([id, action]) => [id, inherited(action)]),
  ),
  ...recordOf(MANEUVERS.values, maneuver),
  attack: attackOrCast,
  fullAttack: fullAttackWithManeuver,
  coupDeGrace: rolledCoupDeGrace,
  feint,
  keepGrip,
  escape: escapeGrapple,
  partialDefense: takePartialDefense,
  totalDefense: takeTotalDefense,
  refoot,

  step: takeStep,
  move: unlessStepped(whileDrawing(inherited(move))),
  tumble: unlessStepped(tumbleThrough),
  charge: whileDrawing(inherited(charge)),
  withdraw: withdrawal,
  standUp: standIfAble,
  fallProne: dropProne,
  draw: drawWeapon,
  drop: dropWeapon,

  skillCheck: rankedCheck,
  aidCheck: aidRankedCheck,
  takeDamage: takeTypedDamage,
  abilityDamage: takeAbilityDamage,
  sleepOn,
  wakeUp,
  wakeCheck: wakeCheckUnlessAsleep,
  regenerate: regenerateNow,
  rest: restAndRecover,
  setCondition: setFantasyCondition,
  endEncounter: amended(inherited(endEncounter), (plan, { actor }) =>
    followedBy(
      plan,
      { type: "setRefooting", actor, state: "unused" },
      { type: "resumeRegeneration", actor },
    ),
  ),
};
