import { orderActions } from "../core/tracker.ts";
import { suppress } from "./actions/aid-another.ts";
import { changePool, removeEffect, setCondition, setStep } from "./actions/by-hand.ts";
import { charge } from "./actions/charge.ts";
import { coupDeGrace } from "./actions/coup-de-grace.ts";
import { creatureGone } from "./actions/creature-gone.ts";
import { heal, takeDamage } from "./actions/damage.ts";
import { disarm } from "./actions/disarm.ts";
import { addEffect } from "./actions/effects.ts";
import { fightDefensively, totalDefense } from "./actions/fight-defensively.ts";
import { activate, draw, drop, freeAction, holster, manipulate, switchMode, switchRate } from "./actions/gear.ts";
import { breakGrab, grab, releaseHold } from "./actions/grab.ts";
import { grappleAttack } from "./actions/grapple.ts";
import { attackItem, breakObject, overload, setSubstance } from "./actions/objects.ts";
import { opportunityAttack } from "./actions/opportunity-attack.ts";
import { fallProne, standUp } from "./actions/posture.ts";
import { rechargeShields, recover, secondWind, wakeCheck } from "./actions/recovery.ts";
import { endEncounter, rest } from "./actions/rest.ts";
import { routine } from "./actions/routine.ts";
import { runAction } from "./actions/run.ts";
import { rollInitiative, startCombat } from "./actions/tracker.ts";
import { tumble } from "./actions/tumble.ts";
import { delay, ready, stepIn, trigger } from "./actions/waiting.ts";
import { withdraw } from "./actions/withdraw.ts";
import { TALENT_ACTIONS } from "./activations/index.ts";
import { SAGA_TURNS } from "./combat/turn/rules.ts";
import { ATTACK_ACTIONS } from "./features/index.ts";
import { FORCE_ACTIONS } from "./force/index.ts";
import { HAZARD_ACTIONS } from "./hazards/index.ts";
import type { SagaAction } from "./model/types.ts";
import { abilityCheck, aidCheck } from "./skills/checks.ts";
import { CHECK_ACTIONS } from "./skills/index.ts";
import { VEHICLE_ACTIONS } from "./vehicles/index.ts";

export const ACTIONS: Record<string, SagaAction> = {
  opportunityAttack,
  coupDeGrace,
  routine,
  charge,
  aidCheck,
  suppress,
  disarm,
  grab,
  grapple: grappleAttack,
  breakGrab,
  letGo: releaseHold,
  fightDefensively,
  totalDefense,
  tumble,
  withdraw,
  run: runAction,
  standUp,
  fallProne,
  draw,
  holster,
  drop,
  switchMode,
  switchRate,
  attackItem,
  breakObject,
  overload,
  setSubstance,
  manipulate,
  activate,
  freeAction,
  abilityCheck,
  takeDamage,
  heal,
  healTarget: { ...heal, targeted: true },
  secondWind,
  recover,
  rechargeShields,
  wakeCheck,
  rest,
  endEncounter,
  creatureGone,
  addEffect,
  changePool,
  setStep,
  setCondition,
  removeEffect,
  rollInitiative,
  startCombat,
  ...ATTACK_ACTIONS,
  ...TALENT_ACTIONS,
  ...FORCE_ACTIONS,
  ...CHECK_ACTIONS,
  ...VEHICLE_ACTIONS,
  ...HAZARD_ACTIONS,
  ...orderActions(SAGA_TURNS),
  delay,
  stepIn,
  ready,
  trigger,
};
