import * as v from "valibot";
import { choicesSchema, refSchema } from "../../core/intent.ts";

/** One attack roll that is yet to be made, with a weapon or a power. */
export const attackRequestSchema = v.object({
  attacker: refSchema,
  using: v.string(),
  choices: choicesSchema,
  target: v.nullable(refSchema),
  targetChoices: choicesSchema,
  extra: v.picklist(["none", "offHand", "otherEnd"]),
  /** Its place among the intent's targets, if the card's buttons can amend it. */
  index: v.nullable(v.number()),
});
export type AttackRequest = v.InferOutput<typeof attackRequestSchema>;

export const hitSchema = v.object({
  strike: attackRequestSchema,
  /** Whoever is hit in the end, who may have stepped in for the target. */
  victim: v.nullable(refSchema),
  critical: v.boolean(),
  /** The dice count as their highest faces. */
  maximum: v.boolean(),
});
export type Hit = v.InferOutput<typeof hitSchema>;

/** Damage that has been rolled. */
export const incomingDamageSchema = v.object({
  parts: v.array(v.object({ amount: v.number(), type: v.string() })),
  by: v.optional(refSchema),
  weapon: v.optional(v.boolean()),
  critical: v.optional(v.boolean()),
  half: v.optional(v.boolean()),
  /** It could knock out. `chosen` says whether it is meant to, and `index` is its strike's. */
  merciful: v.optional(v.object({ chosen: v.boolean(), index: v.nullable(v.number()) })),
  /** It comes as the turn changes, which must not wait for anybody's answer. */
  unprompted: v.optional(v.boolean()),
});
export type IncomingDamage = v.InferOutput<typeof incomingDamageSchema>;

/** A saving throw or a check that is yet to be rolled. */
export const attemptSchema = v.object({
  kind: v.picklist(["save", "check"]),
  actor: refSchema,
  /** An ability or a skill. */
  name: v.string(),
  choices: v.optional(choicesSchema),
  opponent: v.optional(refSchema),
  cover: v.optional(v.number()),
  fear: v.optional(v.boolean()),
  /** It comes of something else, which stays the headline on the card. */
  aside: v.optional(v.boolean()),
});
export type Attempt = v.InferOutput<typeof attemptSchema>;

export const tallySchema = v.object({ value: v.number(), max: v.number() });
export const WOUND_FIELDS = { actor: refSchema, amount: v.number(), blow: incomingDamageSchema };
