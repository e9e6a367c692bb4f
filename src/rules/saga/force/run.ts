import type * as v from "valibot";
import { gainFleetingForcePoint, gainForcePoints, payForcePoint } from "../force-points.ts";
import { closeEncounter, nightsRest } from "../steps/rest.ts";
import { timePasses } from "../steps/time.ts";
import type { Begun, SagaWorld } from "../types.ts";
import { afterUse } from "../uses/limits.ts";
import { darken } from "./dark-side.ts";
import { payDestinyPoint } from "./destiny.ts";
import { drain } from "./handlers/life.ts";
import { deflectPower, powerAimed, powerTakes } from "./impact.ts";
import { negateEnergy } from "./negate.ts";
import { power } from "./power.ts";
import { rebuke, recoil, turnBack } from "./rebuke.ts";
import { forceSkill, sensed, trance } from "./skill-steps.ts";
import type { FORCE_STEPS } from "./step.ts";
import { regainPower, regainSuite } from "./suite.ts";
import { concentrate, liftPower, stopSustaining } from "./sustain.ts";

// prettier-ignore
export function beginForceStep(step: v.InferOutput<(typeof FORCE_STEPS)[number]>, world: SagaWorld): Begun {
  switch (step.type) {
    case "power": return power(step, world);
    case "powerAimed": return powerAimed(step, world);
    case "powerTakes": return powerTakes(step, world);
    case "deflectPower": return deflectPower(step, world);
    case "rebuke": return rebuke(step, world);
    case "recoil": return recoil(step, world);
    case "drain": return drain(step, world);
    case "forceSkill": return forceSkill(step, world);
    case "sensed": return sensed(step, world);
    case "trance": return trance(step, world);
    case "gainForcePoints": return gainForcePoints(step, world);
    case "turnBack": return turnBack(step);
    case "markUse": return { patch: { actor: step.actor, system: afterUse(world.fighter(step.actor).system, step.limit, step.actor, world) } };
    case "closeEncounter": return closeEncounter(step, world);
    case "timePasses": return timePasses(step, world);
    case "nightsRest": return nightsRest(step, world);
    case "payForcePoint": return payForcePoint(step, world);
    case "payDestinyPoint": return payDestinyPoint(step, world);
    case "fleetingForcePoint": return gainFleetingForcePoint(step, world);
    case "darken": return darken(step, world);
    case "regainPower": return regainPower(step, world);
    case "regainSuite": return regainSuite(step, world);
    case "negateEnergy": return negateEnergy(step, world);
    case "concentrate": return concentrate(step, world);
    case "stopSustaining": return stopSustaining(step, world);
    case "liftPower": return liftPower(step, world);
  }
}
