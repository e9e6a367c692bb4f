import type { Rolling } from "../../core/dice.ts";
import { initiative } from "../../core/initiative.ts";
import { note } from "../../core/lines.ts";
import { runPartyStep } from "../../core/party/index.ts";
import { PARTY_STEPS } from "../../core/party/steps.ts";
import { isAmong } from "../../core/steps.ts";
import { advance, beginTurn, callTurn } from "../../core/turn-order.ts";
import { untie } from "../actions/creature-gone.ts";
import { withReactions } from "../activations/reactions/index.ts";
import { beginActivationStep } from "../activations/run.ts";
import { ACTIVATION_STEPS } from "../activations/step.ts";
import { harmOrDelay } from "../attack/delay-damage.ts";
import { keepFooting } from "../attack/footwork.ts";
import { reload } from "../attack/reloading.ts";
import { beginAttackStep } from "../attack/run.ts";
import { ATTACK_STEPS } from "../attack/step.ts";
import { beginCheckStep } from "../checks/run.ts";
import { CHECK_STEPS } from "../checks/step.ts";
import { beginForceStep } from "../force/run.ts";
import { FORCE_STEPS } from "../force/step.ts";
import { beginHazardStep } from "../hazards/run.ts";
import { HAZARD_STEPS } from "../hazards/step.ts";
import { SAGA_PARTY } from "../party.ts";
import { takeReadied } from "../turns/readied.ts";
import { SAGA_TURNS } from "../turns/rules.ts";
import { sweep } from "../turns/sweep.ts";
import type { Begun, SagaOutcome, SagaWorld } from "../types.ts";
import { beginVehicleStep } from "../vehicles/run.ts";
import { VEHICLE_STEPS } from "../vehicles/step.ts";
import { damage } from "./damage.ts";
import { deal } from "./deal.ts";
import { cheatDeath, die } from "./death.ts";
import { addEffects, bestow } from "./effects.ts";
import { heal } from "./healing.ts";
import { grapple, letGo, release } from "./holds.ts";
import { force, harmItem, strain } from "./objects.ts";
import { tumblePast } from "./opportunity.ts";
import { acrobatics, pay } from "./pay.ts";
import { catchSecondWind, raiseShield, recharge, stepUp, wake } from "./recovery.ts";
import type { Step } from "./step.ts";
import { shift } from "./vitals.ts";
import { handleWeapon, wrest } from "./weapons.ts";

export function* run(step: Step, world: SagaWorld): Rolling<SagaOutcome> {
  const outcome = begin(step, world);
  return withReactions(step, Symbol.iterator in outcome ? yield* outcome : outcome, world);
}

// prettier-ignore
function begin(step: Step, world: SagaWorld): Begun {
  if (isAmong(ATTACK_STEPS, step)) return beginAttackStep(step, world);
  if (isAmong(ACTIVATION_STEPS, step)) return beginActivationStep(step, world);
  if (isAmong(FORCE_STEPS, step)) return beginForceStep(step, world);
  if (isAmong(CHECK_STEPS, step)) return beginCheckStep(step, world);
  if (isAmong(VEHICLE_STEPS, step)) return beginVehicleStep(step, world);
  if (isAmong(HAZARD_STEPS, step)) return beginHazardStep(step, world);
  if (isAmong(PARTY_STEPS, step)) return runPartyStep(SAGA_PARTY, step, world);

  switch (step.type) {
    case "force": return force(step, world);
    case "harmItem": return harmItem(step, world);
    case "strain": return strain(step, world);

    case "damage": return damage(step, world);
    case "harm": return harmOrDelay(step, world);
    case "cheatDeath": return cheatDeath(step, world);
    case "die": return die(step, world);
    case "heal": return heal(step, world);
    case "deal": return deal(step);
    case "wake": return wake(step, world);
    case "secondWind": return catchSecondWind(step, world);
    case "shift": return shift(step, world);
    case "recover": return stepUp(step, world);
    case "recharge": return recharge(step, world);
    case "raiseShield": return raiseShield(step, world);

    case "grapple": return grapple(step, world);
    case "letGo": return letGo(step, world);
    case "release": return release(step, world);
    case "untie": return untie(step, world);
    case "handle": return handleWeapon(step, world);
    case "reload": return reload(step, world);
    case "wrest": return wrest(step, world);
    case "gain": return { patch: { actor: step.actor, gains: step.item } };

    case "acrobatics": return acrobatics(step, world);
    case "tumble": return tumblePast(step, world);
    case "affect": return addEffects(step, world);
    case "bestow": return bestow(step, world);
    case "posture": return keepFooting(step, world);
    case "surprise": return { patch: { actor: step.actor, system: { flatFooted: true } } };
    case "say": return { lines: [note(step.line)] };

    case "pay": return pay(step, world);
    case "initiative": return initiative(SAGA_TURNS, step, world);
    case "advance": return advance(step, world);
    case "beginTurn": return beginTurn(SAGA_TURNS, step, world);
    case "callTurn": return callTurn(SAGA_TURNS, step, world);
    case "sweep": return sweep(step, world);
    case "takeReadied": return takeReadied(step, world);
  }
}
