import "./features/index.ts";
import { type ActionGroup, actionsIn } from "../core/action-list.ts";
import { orderActions } from "../core/tracker.ts";
import { aidAttack, suppress } from "./actions/aid-another.ts";
import { aim } from "./actions/aim.ts";
import { attack } from "./actions/attack.ts";
import { changePool, removeEffect, setCondition, setStep } from "./actions/by-hand.ts";
import { charge } from "./actions/charge.ts";
import { coupDeGrace } from "./actions/coup-de-grace.ts";
import { creatureGone } from "./actions/creature-gone.ts";
import { heal, healTarget, takeDamage } from "./actions/damage.ts";
import { disarm } from "./actions/disarm.ts";
import { addEffect } from "./actions/effects.ts";
import { fightDefensively, totalDefense } from "./actions/fight-defensively.ts";
import { fullAttack } from "./actions/full-attack.ts";
import {
  activate,
  draw,
  drop,
  freeAction,
  holster,
  manipulate,
  switchMode,
  switchRate,
} from "./actions/gear.ts";
import { breakGrab, grab, releaseHold } from "./actions/grab.ts";
import { grappleAttack } from "./actions/grapple.ts";
import { move } from "./actions/move.ts";
import { attackItem, breakObject, overload, setSubstance } from "./actions/objects.ts";
import { opportunityAttack } from "./actions/opportunity-attack.ts";
import { fallProne, standUp } from "./actions/posture.ts";
import { rechargeShields, recover, secondWind, wakeCheck } from "./actions/recovery.ts";
import { reloadWeapon } from "./actions/reload.ts";
import { endEncounter, rest } from "./actions/rest.ts";
import { routine } from "./actions/routine.ts";
import { runAction } from "./actions/run.ts";
import { rollInitiative, startCombat } from "./actions/tracker.ts";
import { tumble } from "./actions/tumble.ts";
import { delay, ready, stepIn, trigger } from "./actions/waiting.ts";
import { withdraw } from "./actions/withdraw.ts";
import { TALENT_ACTIONS } from "./activations/index.ts";
import { showItem } from "./activations/show-item.ts";
import { SAGA_TURNS } from "./combat/turn/rules.ts";
import { whirlwindAttack } from "./features/feats/whirlwind-attack.ts";
import { recallLightsaber } from "./features/talents/lightsaber-throw.ts";
import { FORCE_ACTIONS } from "./force/index.ts";
import { endureHazards, escapeHazard, expose, removeHazard, rescue } from "./hazards/actions.ts";
import type { Saga, SagaAction } from "./model/types.ts";
import { abilityCheck, aidCheck } from "./skills/checks.ts";
import { SKILL_ACTIONS } from "./skills/index.ts";
import { BY_CREW, VEHICLE_GROUPS } from "./vehicles/index.ts";
import { vacate } from "./vehicles/seats.ts";

/** A heading of a creature's sheet. Objects and vehicles have their own. */
function under(heading: string, actions: Record<string, SagaAction>): ActionGroup<Saga> {
  const place = { heading: `SAGA.Heading.${heading}` };
  return { place, shown: ({ system }) => system.nature !== "object", actions };
}

/** Every action that has a button, in the order of the sheet. */
export const ACTION_LIST: ActionGroup<Saga>[] = [
  { place: "hud", actions: { attack } },
  ...VEHICLE_GROUPS,
  { place: { heading: "SAGA.Heading.hazards" }, actions: { escapeHazard, endureHazards, rescue } },
  under("features", TALENT_ACTIONS),
  under("force", FORCE_ACTIONS),
  under("standard", {
    charge,
    fightDefensively,
    totalDefense,
    aidAttack,
    aidCheck,
    suppress,
    disarm,
    grab,
    grapple: grappleAttack,
    breakGrab,
    attackItem,
    breakObject,
    ready,
  }),
  under("move", {
    move,
    withdraw,
    tumble,
    standUp,
    draw,
    holster,
    reload: reloadWeapon,
    manipulate,
  }),
  under("swift", {
    aim,
    recover,
    secondWind,
    switchMode,
    switchRate,
    rechargeShields,
    drop,
    fallProne,
    activate,
    recallLightsaber,
  }),
  under("full", { fullAttack, coupDeGrace, run: runAction, whirlwindAttack }),
  under("free", { opportunityAttack, delay, letGo: releaseHold, freeAction }),
  under("outside", { takeDamage, heal, healTarget, addEffect, wakeCheck, rest, endEncounter }),
  under("skills", SKILL_ACTIONS),
  {
    place: { heading: "SAGA.Heading.object" },
    shown: ({ system }) => system.nature === "object" && !system.vehicle,
    actions: { takeDamage, heal, overload, setSubstance },
  },
  { place: "tracker", shown: ({ system }) => !system.vehicle, actions: { stepIn, trigger } },
];

export const ACTIONS = {
  ...actionsIn(ACTION_LIST),
  ...orderActions(SAGA_TURNS),
  ...BY_CREW,
  // These are started from elsewhere: a row of a sheet, a drop, a token or the tracker.
  routine,
  abilityCheck,
  showItem,
  expose,
  removeHazard,
  vacate,
  changePool,
  setStep,
  setCondition,
  removeEffect,
  rollInitiative,
  startCombat,
  endEncounter,
  creatureGone,
};
