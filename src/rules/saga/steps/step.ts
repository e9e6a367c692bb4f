import * as v from "valibot";
import { choicesSchema, targetSchema } from "../../core/intent.ts";
import { lineSchema } from "../../core/lines.ts";
import { termSchema } from "../../core/modifiers.ts";
import { placeSchema } from "../../core/place.ts";
import { ORDER_STEPS, step } from "../../core/steps.ts";
import { textSchema } from "../../core/text.ts";
import { FACTS } from "../effects.ts";
import { itemSchema } from "../items.ts";
import { COSTS } from "../terms.ts";
import { timedSchema } from "../timed.ts";

const actor = v.string();
const terms = v.array(v.object({ ...termSchema.entries, type: v.optional(v.string()) }));

/** What an attack is meant to do. */
const purposeSchema = v.variant("kind", [
  v.object({ kind: v.picklist(["damage", "coupDeGrace", "suppress", "grab", "grapple"]) }),
  v.object({ kind: v.literal("aid"), ally: actor }),
  v.object({ kind: v.picklist(["disarm", "item"]), item: v.string() }),
  /** One that a relative of Saga defines, and lands for itself. */
  v.object({ kind: v.literal("variant"), id: v.string(), harms: v.boolean(), detail: v.string() }),
]);
export type Purpose = v.InferOutput<typeof purposeSchema>;

/** One attack roll that is yet to be made. */
const strikeSchema = v.object({
  attacker: actor,
  weapon: v.string(),
  choices: choicesSchema,
  target: v.nullable(actor),
  targetChoices: choicesSchema,
  /** Its place among the action's own rolls, by which a card amends it. Null for a reaction. */
  index: v.nullable(v.number()),
  purpose: purposeSchema,
  /** What the action adds to the attack, and what it makes true of it. */
  terms,
  facts: v.array(v.picklist(FACTS.values)),
});
export type Strike = v.InferOutput<typeof strikeSchema>;

/** Damage on its way to a target. */
const blowSchema = v.object({
  amount: v.number(),
  types: v.array(v.string()),
  stun: v.boolean(),
  lightsaber: v.boolean(),
  half: v.boolean(),
  /** A coup de grace. */
  finishing: v.optional(v.boolean()),
  /** The steps down the track that it costs at the threshold, if not the usual. */
  steps: v.optional(v.number()),
});
export type Blow = v.InferOutput<typeof blowSchema>;

/** A damage roll that is yet to be made. */
const damageSchema = v.object({
  dice: v.array(v.object({ count: v.number(), sides: v.number() })),
  terms,
  fixed: v.nullable(v.number()),
  blow: v.omit(blowSchema, ["amount"]),
});
export type Damage = v.InferOutput<typeof damageSchema>;

/** An attack that has beaten its target's defense. */
export const hitSchema = v.object({
  strike: strikeSchema,
  total: v.number(),
  critical: v.boolean(),
  damage: damageSchema,
});
export type Hit = v.InferOutput<typeof hitSchema>;

/** One of those in an area, and how the roll that was made against them all bears on them. */
const caughtSchema = v.object({
  target: actor,
  total: v.number(),
  hit: v.boolean(),
  covered: v.boolean(),
  splashed: v.boolean(),
  evades: v.boolean(),
  /** Autofire, which Deflect can thin out. */
  deflectable: v.boolean(),
  blow: blowSchema,
});
export type Caught = v.InferOutput<typeof caughtSchema>;

const costs = v.array(v.picklist(COSTS.values));

export const stepSchema = v.variant("type", [
  // Attacks
  step("strikes", { strikes: v.array(strikeSchema) }),
  step("volley", { strike: strikeSchema, others: v.array(targetSchema) }),
  step("strike", { strike: strikeSchema }),
  step("parry", { hit: hitSchema }),
  step("land", { hit: hitSchema }),
  step("provoke", { actor, guards: v.array(actor) }),
  step("threaten", { guard: actor, actor, free: v.boolean() }),
  step("opportunity", { strike: strikeSchema, free: v.boolean() }),
  step("carryOn", { actor }),

  step("walk", { actor, from: placeSchema, to: placeSchema }),
  step("blast", {
    actor,
    weapon: v.string(),
    choices: choicesSchema,
    targets: v.array(targetSchema),
  }),
  step("exposed", {
    lines: v.array(lineSchema),
    caught: v.nullable(caughtSchema),
    index: v.number(),
  }),
  step("caught", { caught: caughtSchema }),
  step("deflectFire", { caught: caughtSchema }),

  // Objects
  step("force", { actor, object: actor }),
  step("harmItem", { actor, item: v.string(), blow: blowSchema }),
  step("strain", { actor, steps: v.number() }),

  // Harm and healing
  step("damage", {
    actor,
    target: v.nullable(actor),
    damage: damageSchema,
    critical: v.boolean(),
    item: v.optional(v.string()),
  }),
  step("harm", { actor, blow: blowSchema }),
  step("cheatDeath", { actor }),
  step("die", { actor }),
  step("heal", { actor, amount: v.number() }),
  step("deal", {
    actor,
    formula: v.string(),
    to: v.array(actor),
    blow: v.nullable(damageSchema.entries.blow),
  }),
  step("wake", { actor }),
  step("secondWind", { actor }),
  step("recover", { actor }),
  step("recharge", { actor, shielded: actor }),
  step("raiseShield", { actor }),

  // Holds and weapons
  step("grapple", { actor, target: actor }),
  step("letGo", { actor, quietly: v.optional(v.boolean()) }),
  step("release", { actor, holders: v.array(actor) }),
  step("handle", {
    actor,
    weapon: v.string(),
    changes: v.record(v.string(), v.unknown()),
    line: v.nullable(textSchema),
  }),
  step("reload", { actor, weapon: v.string() }),
  step("wrest", { actor, from: actor, weapon: v.string() }),
  step("gain", { actor, item: itemSchema }),

  // Checks and effects
  step("check", {
    actor,
    check: v.string(),
    terms,
    difficulty: v.nullable(v.number()),
    forcePoint: v.boolean(),
    /** The ally whom a success aids. */
    aids: v.nullable(actor),
  }),
  step("acrobatics", { actor, action: v.string(), passed: costs, failed: costs }),
  step("tumble", { actor, guards: v.array(actor), difficulty: v.number(), squares: v.number() }),
  step("affect", {
    actor,
    add: v.array(timedSchema),
    replaces: v.array(v.string()),
    line: v.nullable(textSchema),
  }),
  step("posture", { actor, prone: v.boolean() }),
  step("surprise", { actor }),
  step("say", { line: textSchema }),

  // Turns
  step("pay", { actor, action: v.string(), costs, attacks: v.boolean() }),
  ...ORDER_STEPS,
  step("sweep", { actor, edge: v.picklist(["start", "end"]) }),
  step("takeReadied", { actor, trigger: v.nullable(actor) }),
]);

export type Step = v.InferOutput<typeof stepSchema>;
export type StepOf<T extends Step["type"]> = Extract<Step, { type: T }>;
