import * as v from "valibot";
import { diceSchema } from "../../core/dice.ts";
import { choicesSchema, refSchema } from "../../core/intent.ts";
import { termSchema } from "../../core/modifiers.ts";
import { FACTS } from "../model/facts.ts";
import { COSTS } from "../model/terms.ts";

// What steps carry from one to the next.

export const termsSchema = v.array(
  v.object({ ...termSchema.entries, type: v.optional(v.string()) }),
);

const factsSchema = v.array(v.picklist(FACTS.values));

/** What an attack is meant to do. */
const purposeSchema = v.variant("kind", [
  v.object({ kind: v.picklist(["damage", "coupDeGrace", "suppress", "grab", "grapple"]) }),
  v.object({ kind: v.literal("aid"), ally: refSchema }),
  v.object({ kind: v.picklist(["disarm", "item"]), item: v.string() }),
  /** One that a relative of Saga defines, and lands for itself. */
  v.object({ kind: v.literal("variant"), id: v.string(), harms: v.boolean(), detail: v.string() }),
]);
export type Purpose = v.InferOutput<typeof purposeSchema>;

/** One attack roll that is yet to be made. */
export const attackRequestSchema = v.object({
  attacker: refSchema,
  weapon: v.string(),
  choices: choicesSchema,
  target: v.nullable(refSchema),
  targetChoices: choicesSchema,
  /** Its place among the action's own rolls, by which a card amends it. Null for a reaction. */
  index: v.nullable(v.number()),
  purpose: purposeSchema,
  /** What the action adds to the attack, and what it makes true of it. */
  terms: termsSchema,
  facts: factsSchema,
});
export type AttackRequest = v.InferOutput<typeof attackRequestSchema>;

/** Damage on its way to a target. */
export const incomingDamageSchema = v.object({
  amount: v.number(),
  types: v.array(v.string()),
  stun: v.boolean(),
  lightsaber: v.boolean(),
  half: v.boolean(),
  /** A coup de grace. */
  finishing: v.optional(v.boolean()),
  /** The steps down the track that it costs at the threshold, if not the usual. */
  steps: v.optional(v.number()),
  /** Whoever dealt it, and whether with a weapon or a fist rather than a power. */
  by: v.optional(refSchema),
  weapon: v.optional(v.boolean()),
  /** A trigger dealt it. It sets off no other, or two could answer each other for ever. */
  triggered: v.optional(v.boolean()),
  /** What is added to the target's threshold and damage reduction, for this blow alone. */
  foeThreshold: v.optional(v.number()),
  foeReduction: v.optional(v.number()),
  /** More steps down the track: in any case, and at the threshold. */
  hitSteps: v.optional(v.number()),
  thresholdSteps: v.optional(v.number()),
});
export type IncomingDamage = v.InferOutput<typeof incomingDamageSchema>;

/** A damage roll that is yet to be made. */
export const damageRollSchema = v.object({
  dice: v.array(diceSchema),
  terms: termsSchema,
  fixed: v.nullable(v.number()),
  /** What a vehicle's gun multiplies every roll by. */
  times: v.optional(v.number()),
  /** What a critical hit multiplies it by, if not by two. */
  multiplier: v.optional(v.number()),
  melee: v.optional(v.boolean()),
  /** The weapon and what was true of its attack, for effects that wait on either. */
  weapon: v.optional(v.string()),
  facts: v.optional(factsSchema),
  /** Names the reroll that has been taken, if any. */
  reroll: v.optional(v.string()),
  /** Its target did not see it coming. */
  unaware: v.optional(v.boolean()),
  blow: v.omit(incomingDamageSchema, ["amount"]),
});
export type DamageRoll = v.InferOutput<typeof damageRollSchema>;

/** An attack that has beaten its target's defense. */
export const hitSchema = v.object({
  strike: attackRequestSchema,
  total: v.number(),
  critical: v.boolean(),
  damage: damageRollSchema,
});
export type Hit = v.InferOutput<typeof hitSchema>;

/** What is needed of a blaster to send its shot on to someone else. */
export const boltSchema = v.object({
  damage: v.string(),
  types: v.array(v.string()),
  stun: v.boolean(),
  stunRange: v.number(),
  range: v.record(v.string(), v.number()),
});
export type Bolt = v.InferOutput<typeof boltSchema>;

/** One of those in an area, and how the roll that was made against them all bears on them. */
export const caughtSchema = v.object({
  target: refSchema,
  total: v.number(),
  hit: v.boolean(),
  covered: v.boolean(),
  splashed: v.boolean(),
  evades: v.boolean(),
  /** Autofire, which Deflect can thin out, or a melee attack, for which there is Block. */
  deflectable: v.boolean(),
  melee: v.optional(v.boolean()),
  unaware: v.optional(v.boolean()),
  weapon: v.optional(v.string()),
  facts: v.optional(factsSchema),
  blow: incomingDamageSchema,
});
export type Caught = v.InferOutput<typeof caughtSchema>;

export const costsSchema = v.array(v.picklist(COSTS.values));
