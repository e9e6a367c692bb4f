import type { Rolling } from "../../core/dice.ts";
import { initiative } from "../../core/initiative.ts";
import { note } from "../../core/lines.ts";
import { advance, beginTurn, callTurn } from "../../core/turn-order.ts";
import { takeReadied } from "../turns/readied.ts";
import { SAGA_TURNS } from "../turns/rules.ts";
import { sweep } from "../turns/sweep.ts";
import type { SagaOutcome, SagaWorld } from "../types.ts";
import { blast, catchInArea, deflectFire, exposed } from "./blast.ts";
import { check } from "./check.ts";
import { damage } from "./damage.ts";
import { deal } from "./deal.ts";
import { cheatDeath, die } from "./death.ts";
import { addEffects, posture } from "./effects.ts";
import { harm } from "./harm.ts";
import { heal } from "./healing.ts";
import { grapple, letGo, release } from "./holds.ts";
import { land } from "./land.ts";
import { force, harmItem, strain } from "./objects.ts";
import { carryOn, opportunity, provoke, threaten, tumblePast } from "./opportunity.ts";
import { parry } from "./parry.ts";
import { acrobatics, pay } from "./pay.ts";
import { catchSecondWind, raiseShield, recharge, stepUp, wake } from "./recovery.ts";
import type { Step } from "./step.ts";
import { strike, strikes } from "./strike.ts";
import { volley } from "./volley.ts";
import { handleWeapon, reload, wrest } from "./weapons.ts";

export function* run(step: Step, world: SagaWorld): Rolling<SagaOutcome> {
  const outcome = begin(step, world);
  return Symbol.iterator in outcome ? yield* outcome : outcome;
}

/** A step that rolls no dice gives its outcome at once. */
// prettier-ignore
function begin(step: Step, world: SagaWorld): SagaOutcome | Rolling<SagaOutcome> {
  switch (step.type) {
    case "strikes": return strikes(step);
    case "volley": return volley(step, world);
    case "strike": return strike(step, world);
    case "parry": return parry(step, world);
    case "land": return land(step, world);
    case "provoke": return provoke(step, world);
    case "threaten": return threaten(step, world);
    case "opportunity": return opportunity(step, world);
    case "carryOn": return carryOn(step, world);

    case "walk": return { patch: { actor: step.actor, moves: { from: step.from, to: step.to } } };
    case "blast": return blast(step, world);
    case "exposed": return exposed(step, world);
    case "caught": return catchInArea(step);
    case "deflectFire": return deflectFire(step, world);

    case "force": return force(step, world);
    case "harmItem": return harmItem(step, world);
    case "strain": return strain(step, world);

    case "damage": return damage(step, world);
    case "harm": return harm(step, world);
    case "cheatDeath": return cheatDeath(step, world);
    case "die": return die(step, world);
    case "heal": return heal(step, world);
    case "deal": return deal(step);
    case "wake": return wake(step, world);
    case "secondWind": return catchSecondWind(step, world);
    case "recover": return stepUp(step, world);
    case "recharge": return recharge(step, world);
    case "raiseShield": return raiseShield(step, world);

    case "grapple": return grapple(step, world);
    case "letGo": return letGo(step, world);
    case "release": return release(step, world);
    case "handle": return handleWeapon(step, world);
    case "reload": return reload(step, world);
    case "wrest": return wrest(step, world);
    case "gain": return { patch: { actor: step.actor, gains: step.item } };

    case "check": return check(step, world);
    case "acrobatics": return acrobatics(step, world);
    case "tumble": return tumblePast(step, world);
    case "affect": return addEffects(step, world);
    case "posture": return posture(step, world);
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
