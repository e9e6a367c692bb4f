import { recordOf } from "../../core/records.ts";
import { ACTIONS } from "../../saga/action-list.ts";
import { charge } from "../../saga/actions/charge.ts";
import { move } from "../../saga/actions/move.ts";
import { endEncounter } from "../../saga/actions/rest.ts";
import { runAction } from "../../saga/actions/run.ts";
import { setRefooting } from "../refooting.ts";
import { resumeRegeneration } from "../steps/regeneration.ts";
import { MANEUVERS } from "../terms.ts";
import type { FantasyAction } from "../types.ts";
import { byBaseAttack } from "./base-attack.ts";
import { aidRankedCheck, rankedCheck } from "./checks.ts";
import { refoot, takePartialDefense, takeTotalDefense } from "./defense.ts";
import { amended, followedBy, inherited } from "./define.ts";
import { drawWeapon, dropWeapon, whileDrawing } from "./drawing.ts";
import { regenerateNow, restAndRecover, setFantasyCondition, sleepOn, takeAbilityDamage, takeTypedDamage, wakeCheckUnlessAsleep, wakeUp } from "./harm.ts";
import { escapeGrapple, feint, fullAttackWithManeuver, hasManeuver, keepGrip, maneuver, rolledCoupDeGrace } from "./maneuvers.ts";
import { dropProne, leavingGrapple, standIfAble, takeStep, tumbleThrough, unlessStepped, withdrawal } from "./movement.ts";
import { attackOrCast } from "./spells.ts";

/** Saga's actions that this game has as they are. */
const AS_IN_SAGA = [
  "opportunityAttack",
  "aidAttack",
  "aim",
  "letGo",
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
  ...recordOf(MANEUVERS.values, (id) => byBaseAttack(maneuver(id))),
  attack: attackOrCast,
  fullAttack: byBaseAttack(fullAttackWithManeuver, hasManeuver),
  coupDeGrace: rolledCoupDeGrace,
  feint: byBaseAttack(feint),
  keepGrip,
  escape: byBaseAttack(escapeGrapple),
  partialDefense: takePartialDefense,
  totalDefense: takeTotalDefense,
  refoot,

  step: takeStep,
  move: leavingGrapple(unlessStepped(whileDrawing(inherited(move)))),
  run: leavingGrapple(inherited(runAction)),
  tumble: leavingGrapple(unlessStepped(tumbleThrough)),
  charge: leavingGrapple(whileDrawing(inherited(charge))),
  withdraw: leavingGrapple(withdrawal),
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
    followedBy(plan, setRefooting({ actor, state: "unused" }), resumeRegeneration({ actor })),
  ),
};
