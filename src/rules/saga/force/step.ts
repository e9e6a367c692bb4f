import * as v from "valibot";
import { targetSchema } from "../../core/intent.ts";
import { step } from "../../core/steps.ts";
import { attemptSchema } from "../checks/attempt-schema.ts";
import { PERIODS } from "../workings/limits.ts";
import { SPENDINGS } from "./schema.ts";

const actor = v.string();
const item = v.string();

const amount = v.number();
const limit = v.object({ what: v.string(), per: v.picklist(PERIODS.values), uses: v.number() });
const spending = v.picklist(SPENDINGS.values);

/** A power that is about to be used. `detail` is its handler's choice, such as the trick. */
const intended = {
  actor,
  item,
  spent: v.object({ forcePoint: spending, destinyPoint: spending }),
  aims: v.array(targetSchema),
  detail: v.string(),
};

/** The same once it has been rolled. `tier` is the place of the result that it reached. */
const cast = v.object({ ...intended, total: v.number(), tier: v.number(), damage: v.number() });
export type Cast = v.InferOutput<typeof cast>;

const aimed = { cast, from: actor, aim: targetSchema, index: v.number() };
/** It has been turned back once already. */
const turned = v.boolean();

/** The steps of the Force. */
export const FORCE_STEPS = [
  // Powers
  step("power", {
    cast: v.object(intended),
    attempt: attemptSchema /** A Force Point may go on the check. */,
    mayBoost: v.boolean(),
    limits: v.array(limit),
    sustains: v.boolean(),
    ceiling: v.nullable(v.number()),
  }),
  step("powerAimed", aimed),
  step("powerTakes", {
    ...aimed /** Null until the target has had its chance. */,
    deflected: v.nullable(v.boolean()),
  }),
  step("deflectPower", aimed),
  step("rebuke", { ...aimed, turned }),
  step("turnBack", { cast, from: actor, actor, turned }),
  step("recoil", { cast, from: actor, actor, turned }),
  step("drain", { actor, amount }),
  step("markUse", { actor, limit }),

  // The skill's own uses
  step("forceSkill", {
    actor,
    use: v.picklist([
      "moveLightObject",
      "hurlLightObject",
      "forceTrance",
      "searchFeelings",
      "senseForce",
      "senseSurroundings",
      "telepathy",
    ]),
    attempt: attemptSchema,
    difficulty: v.number(),
    hours: v.number(),
    aims: v.array(targetSchema),
  }),
  step("sensed", {
    aim: targetSchema,
    index: v.number(),
    total: v.number(),
    darkOnly: v.boolean(),
  }),
  step("trance", { actor, hours: v.number() }),

  // Rest, which a trance can stand in for
  step("closeEncounter", { actor }),
  step("timePasses", { actor, spentBy: actor }),
  step("nightsRest", { actor, newDay: v.boolean(), care: v.number(), untreated: v.boolean() }),

  // Points, and what comes and goes
  step("gainForcePoints", { actor, amount }),
  step("payForcePoint", { actor }),
  step("payDestinyPoint", { actor }),
  step("fleetingForcePoint", { actor }),
  step("darken", { actor, by: v.number() }),
  step("regainPower", { actor, item }),
  step("regainSuite", { actor }),
  step("negateEnergy", { actor, item, amount, heals: v.boolean() }),
  step("concentrate", { actor, damage: v.number() }),
  step("stopSustaining", { actor, breaks: v.boolean() }),
  step("liftPower", { actor, key: v.string() }),
] as const;
