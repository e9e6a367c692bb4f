import * as v from "valibot";
import { placeSchema } from "../../core/place.ts";
import { step } from "../../core/steps.ts";
import { textSchema } from "../../core/text.ts";
import { attemptSchema } from "../checks/attempt-schema.ts";
import { caughtSchema, hitSchema } from "../steps/parts.ts";

const actor = v.string();
const attempt = attemptSchema;

/** Opposed Pilot checks between two vehicles, and what the first of them is after. */
const contestSchema = v.object({
  vehicle: actor,
  rival: actor,
  aim: v.picklist(["engage", "attack", "leave", "chase"]),
  /** Where a vehicle that was caught in passing goes back to. */
  stop: v.optional(placeSchema),
});
export type Contest = v.InferOutput<typeof contestSchema>;

/** What a body deals to whatever it runs into. Only an obstacle has no actor. */
const bodySchema = v.object({ actor: v.nullable(actor), dice: v.number(), strength: v.number() });
export type CollidingBody = v.InferOutput<typeof bodySchema>;

const crashSchema = v.object({
  vehicle: actor,
  other: bodySchema,
  /** The vehicle whose pilot may try to avoid it. */
  dodger: v.nullable(actor),
  half: v.boolean(),
  double: v.boolean(),
});
export type Crash = v.InferOutput<typeof crashSchema>;

export const VEHICLE_STEPS = [
  step("refit", { actor, parts: v.record(v.string(), v.unknown()), line: v.nullable(textSchema) }),
  step("ride", { actor, vehicle: v.string() }),
  step("takeHelm", { actor, moving: v.boolean() }),
  step("pushEngines", { actor, vehicle: actor, attempt }),
  step("outfly", { actor, attempt, opposing: attempt, contest: contestSchema }),
  step("answerFlying", {
    actor,
    attempt,
    total: v.number(),
    bonus: v.number(),
    contest: contestSchema,
  }),
  step("offerIntercept", { contest: contestSchema }),
  step("part", { actor, from: actor, kinds: v.array(v.string()) }),
  step("offerJink", { hit: hitSchema }),
  step("jink", { actor, hit: hitSchema }),
  step("jinkClear", { actor, caught: caughtSchema }),
  step("tugOfWar", { actor, target: actor, escaping: v.boolean() }),
  step("ram", { actor, attempt, crash: crashSchema }),
  step("drift", { bonus: v.number(), crash: crashSchema }),
  step("collide", { crash: crashSchema }),
  step("avoid", { actor, crash: crashSchema }),
  step("impact", { crash: crashSchema }),
  step("wreck", { actor, excess: v.number() }),
] as const;
