import { mapValues } from "es-toolkit";
import { type ActionGroup, actionsIn } from "../../core/action-list.ts";
import { recordOf } from "../../core/records.ts";
import { orderActions } from "../../core/tracker.ts";
import { aidAttack } from "../../saga/actions/aid-another.ts";
import { aim } from "../../saga/actions/aim.ts";
import { changePool, removeEffect, setStep } from "../../saga/actions/by-hand.ts";
import { charge } from "../../saga/actions/charge.ts";
import { creatureGone } from "../../saga/actions/creature-gone.ts";
import { heal, healTarget } from "../../saga/actions/damage.ts";
import { addEffect } from "../../saga/actions/effects.ts";
import { activate, freeAction, holster, manipulate } from "../../saga/actions/gear.ts";
import { releaseHold } from "../../saga/actions/grab.ts";
import { move } from "../../saga/actions/move.ts";
import { opportunityAttack } from "../../saga/actions/opportunity-attack.ts";
import { recover, secondWind } from "../../saga/actions/recovery.ts";
import { reloadWeapon } from "../../saga/actions/reload.ts";
import { endEncounter } from "../../saga/actions/rest.ts";
import { runAction } from "../../saga/actions/run.ts";
import { rollInitiative, startCombat } from "../../saga/actions/tracker.ts";
import { delay, ready, stepIn, trigger } from "../../saga/actions/waiting.ts";
import { SAGA_TURNS } from "../../saga/combat/turn/rules.ts";
import { abilityCheck } from "../../saga/skills/checks.ts";
import { setRefooting } from "../refooting.ts";
import { resumeRegeneration } from "../steps/regeneration.ts";
import { MANEUVERS } from "../terms.ts";
import type { Fantasy, FantasyAction } from "../types.ts";
import { byBaseAttack } from "./base-attack.ts";
import { aidRankedCheck, rankedCheck } from "./checks.ts";
import { refoot, refootWhenAsked, takePartialDefense, takeTotalDefense } from "./defense.ts";
import { amended, followedBy, inherited } from "./define.ts";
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
  hasManeuver,
  keepGrip,
  maneuver,
  rolledCoupDeGrace,
} from "./maneuvers.ts";
import {
  dropProne,
  leavingGrapple,
  standIfAble,
  takeStep,
  tumbleThrough,
  unlessStepped,
  withdrawal,
} from "./movement.ts";
import { attackOrCast } from "./spells.ts";

const fantasyMove = leavingGrapple(unlessStepped(whileDrawing(inherited(move))));
const endFantasyEncounter = amended(inherited(endEncounter), (plan, { actor }) =>
  followedBy(plan, setRefooting({ actor, state: "unused" }), resumeRegeneration({ actor })),
);

function under(heading: string, actions: Record<string, FantasyAction>): ActionGroup<Fantasy> {
  return { place: { heading }, actions };
}

/** Every action that has a button, in the order of the sheet. */
export const ACTION_LIST: ActionGroup<Fantasy>[] = [
  { place: "hud", actions: { attack: attackOrCast } },
  under("SAGA.Heading.standard", {
    partialDefense: takePartialDefense,
    aidAttack: inherited(aidAttack),
    aidCheck: aidRankedCheck,
    ready: inherited(ready),
  }),
  under("FANTASY.Heading.maneuvers", {
    ...recordOf(MANEUVERS.values, (id) => byBaseAttack(maneuver(id))),
    feint: byBaseAttack(feint),
    escape: byBaseAttack(escapeGrapple),
  }),
  under("SAGA.Heading.move", {
    move: fantasyMove,
    tumble: leavingGrapple(unlessStepped(tumbleThrough)),
    standUp: standIfAble,
    draw: drawWeapon,
    holster: inherited(holster),
    reload: { ...inherited(reloadWeapon), icon: "fa-arrows-rotate" },
    manipulate: inherited(manipulate),
  }),
  under("SAGA.Heading.swift", {
    keepGrip,
    activate: { ...inherited(activate), icon: "fa-wand-sparkles" },
    aim: inherited(aim),
    recover: inherited(recover),
    secondWind: inherited(secondWind),
  }),
  under("SAGA.Heading.full", {
    fullAttack: byBaseAttack(fullAttackWithManeuver, hasManeuver),
    charge: leavingGrapple(whileDrawing(inherited(charge))),
    withdraw: leavingGrapple(withdrawal),
    totalDefense: takeTotalDefense,
    coupDeGrace: rolledCoupDeGrace,
    run: leavingGrapple(inherited(runAction)),
  }),
  under("FANTASY.Heading.free", {
    step: takeStep,
    drop: dropWeapon,
    fallProne: dropProne,
    opportunityAttack: inherited(opportunityAttack),
    letGo: inherited(releaseHold),
    delay: inherited(delay),
    refoot,
    freeAction: inherited(freeAction),
  }),
  under("SAGA.Heading.outside", {
    takeDamage: takeTypedDamage,
    abilityDamage: takeAbilityDamage,
    heal: inherited(heal),
    healTarget: inherited(healTarget),
    regenerate: regenerateNow,
    addEffect: inherited(addEffect),
    sleepOn,
    wakeUp,
    wakeCheck: wakeCheckUnlessAsleep,
    rest: restAndRecover,
    endEncounter: endFantasyEncounter,
  }),
  {
    place: "tracker",
    actions: { stepIn: inherited(stepIn), trigger: inherited(trigger), refoot: refootWhenAsked },
  },
];

export const FANTASY_ACTIONS = {
  ...actionsIn(ACTION_LIST),
  ...mapValues(
    {
      abilityCheck,
      changePool,
      setStep,
      removeEffect,
      creatureGone,
      rollInitiative,
      startCombat,
      ...orderActions(SAGA_TURNS),
    },
    inherited,
  ),
  attack: attackOrCast,
  move: fantasyMove,
  skillCheck: rankedCheck,
  setCondition: setFantasyCondition,
  endEncounter: endFantasyEncounter,
};
