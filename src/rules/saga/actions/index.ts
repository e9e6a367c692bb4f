import { orderActions } from "../../core/tracker.ts";
import { TALENT_ACTIONS } from "../activations/index.ts";
import { ATTACK_ACTIONS } from "../attack/index.ts";
import { CHECK_ACTIONS } from "../checks/index.ts";
import { FORCE_ACTIONS } from "../force/index.ts";
import { HAZARD_ACTIONS } from "../hazards/index.ts";
import { SAGA_TURNS } from "../turns/rules.ts";
import type { SagaAction } from "../types.ts";
import { VEHICLE_ACTIONS } from "../vehicles/index.ts";
import { coupDeGrace, opportunityAttack } from "./attack.ts";
import { changePool, removeEffect, setCondition, setStep } from "./by-hand.ts";
import { charge } from "./charge.ts";
import { abilityCheck, aidCheck } from "./checks.ts";
import { creatureGone } from "./creature-gone.ts";
import { heal, takeDamage } from "./damage.ts";
import { addEffect } from "./effects.ts";
import {
  activate,
  draw,
  drop,
  freeAction,
  holster,
  manipulate,
  switchMode,
  switchRate,
} from "./gear.ts";
import {
  breakGrab,
  disarm,
  fightDefensively,
  grab,
  grappleAttack,
  releaseHold,
  suppress,
  totalDefense,
} from "./manoeuvres.ts";
import { runAction, tumble, withdraw } from "./movement.ts";
import { attackItem, breakObject, overload, setSubstance } from "./objects.ts";
import { fallProne, standUp } from "./posture.ts";
import { rechargeShields, recover, secondWind, wakeCheck } from "./recovery.ts";
import { endEncounter, rest } from "./rest.ts";
import { routine } from "./routine.ts";
import { rollInitiative, startCombat } from "./tracker.ts";
import { delay, ready, stepIn, trigger } from "./waiting.ts";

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
