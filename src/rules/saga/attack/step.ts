import * as v from "valibot";
import { choicesSchema, targetSchema } from "../../core/intent.ts";
import { lineSchema } from "../../core/lines.ts";
import { placeSchema } from "../../core/place.ts";
import { step } from "../../core/steps.ts";
import { attemptSchema } from "../checks/attempt-schema.ts";
import { blowSchema, boltSchema, caughtSchema, hitSchema, strikeSchema } from "../steps/parts.ts";

const actor = v.string();
/** It was movement that provoked. */
const moving = v.optional(v.boolean());

/** The steps of attacks, and of what they provoke. */
export const ATTACK_STEPS = [
  step("strikes", { strikes: v.array(strikeSchema) }),
  step("volley", { strike: strikeSchema, others: v.array(targetSchema) }),
  step("strike", { strike: strikeSchema }),
  step("parry", { hit: hitSchema, bolt: v.optional(boltSchema), guardian: v.optional(actor) }),
  step("shieldAlly", { hit: hitSchema, bolt: v.optional(boltSchema), guardians: v.array(actor) }),
  step("guardAlly", { hit: hitSchema, bolt: v.optional(boltSchema), guardian: actor }),
  step("redirect", { actor, target: actor, bolt: boltSchema }),
  step("returnFire", { actor, target: actor, bolt: boltSchema }),
  step("land", { hit: hitSchema }),
  step("provoke", { actor, guards: v.array(actor), moving }),
  step("threaten", { guard: actor, actor, free: v.boolean(), moving }),
  step("opportunity", { strike: strikeSchema, free: v.boolean() }),
  step("carryOn", { actor }),

  step("walk", { actor, from: placeSchema, to: placeSchema }),
  step("blast", {
    actor,
    weapon: v.string(),
    choices: choicesSchema,
    targets: v.array(targetSchema),
    /** A Whirlwind Attack. */
    whirls: v.optional(v.boolean()),
  }),
  step("exposed", {
    lines: v.array(lineSchema),
    caught: v.nullable(caughtSchema),
    index: v.number(),
  }),
  step("caught", { caught: caughtSchema }),
  step("deflectFire", { caught: caughtSchema }),
  step("envenom", { actor, venom: v.string() }),
  step("cleave", { strike: strikeSchema }),
  step("rush", { actor, target: actor }),
  step("toss", { actor, target: actor }),
  step("recall", { actor, weapon: v.string(), attempt: attemptSchema }),
  step("delayBlow", { actor, blow: blowSchema }),
] as const;
