import * as v from "valibot";
import { step } from "../../core/steps.ts";

const actor = v.string();
const item = v.string();

/** The steps of the Force. */
export const FORCE_STEPS = [
  step("payForcePoint", { actor }),
  step("payDestinyPoint", { actor }),
  step("fleetingForcePoint", { actor }),
  step("darken", { actor, by: v.number() }),
  step("regainPower", { actor, item }),
  step("regainSuite", { actor }),
  step("negateEnergy", { actor, item, amount: v.number(), heals: v.boolean() }),
  step("concentrate", { actor, damage: v.number() }),
  step("stopSustaining", { actor, breaks: v.boolean() }),
  step("liftPower", { actor, key: v.string() }),
] as const;
