import * as v from "valibot";
import { choicesSchema, intentSchema } from "../../core/intent.ts";
import { lineSchema, verdictSchema } from "../../core/lines.ts";
import { PARTY_STEPS } from "../../core/party/steps.ts";
import { placeSchema } from "../../core/place.ts";
import type { Branch, Offer } from "../../core/ruleset.ts";
import { ORDER_STEPS, step } from "../../core/steps.ts";
import { textSchema } from "../../core/text.ts";
import { heldSchema } from "../held.ts";
import { POOLS } from "../terms.ts";

const actor = v.string();

/** One attack roll that is yet to be made, with a weapon or a power. */
const strikeSchema = v.object({
  attacker: actor,
  using: v.string(),
  choices: choicesSchema,
  target: v.nullable(actor),
  targetChoices: choicesSchema,
  extra: v.picklist(["none", "offHand", "otherEnd"]),
  /** Its place among the intent's targets, if the card's buttons can amend it. */
  index: v.nullable(v.number()),
});
export type Strike = v.InferOutput<typeof strikeSchema>;

const hitSchema = v.object({
  strike: strikeSchema,
  /** Whoever is hit in the end, who may have stepped in for the target. */
  victim: v.nullable(actor),
  critical: v.boolean(),
  /** The dice count as their highest faces. */
  maximum: v.boolean(),
});
export type Hit = v.InferOutput<typeof hitSchema>;

/** Damage that has been rolled. */
const blowSchema = v.object({
  parts: v.array(v.object({ amount: v.number(), type: v.string() })),
  by: v.optional(actor),
  weapon: v.optional(v.boolean()),
  critical: v.optional(v.boolean()),
  half: v.optional(v.boolean()),
  /** It could knock out. `chosen` says whether it is meant to, and `index` is its strike's. */
  merciful: v.optional(v.object({ chosen: v.boolean(), index: v.nullable(v.number()) })),
  /** It comes as the turn changes, which must not wait for anybody's answer. */
  unprompted: v.optional(v.boolean()),
});
export type Blow = v.InferOutput<typeof blowSchema>;

/** A saving throw or a check that is yet to be rolled. */
const attemptSchema = v.object({
  kind: v.picklist(["save", "check"]),
  actor,
  /** An ability or a skill. */
  name: v.string(),
  choices: v.optional(choicesSchema),
  opponent: v.optional(actor),
  cover: v.optional(v.number()),
  fear: v.optional(v.boolean()),
  /** It comes of something else, which stays the headline on the card. */
  aside: v.optional(v.boolean()),
});
export type Attempt = v.InferOutput<typeof attemptSchema>;

const pool = v.picklist(POOLS.values);
const tally = v.object({ value: v.number(), max: v.number() });
const wound = { actor, amount: v.number(), blow: blowSchema };

const PLAIN_STEPS = [
  step("say", { lines: v.array(lineSchema), verdict: v.optional(verdictSchema) }),
  step("special", { intent: intentSchema }),

  // Attacks and powers
  step("strike", { strike: strikeSchema }),
  step("land", { hit: hitSchema }),
  step("unleash", { intent: intentSchema }),
  step("threaten", { guard: actor, actor }),
  step("opportunity", { strike: strikeSchema }),
  step("carryOn", { actor }),
  step("hide", { attempt: attemptSchema }),
  step("search", { attempt: attemptSchema, difficulty: v.nullable(v.number()) }),

  // Harm and healing. A `deal` with no damage type heals.
  step("deal", {
    actor,
    formula: v.string(),
    damageType: v.nullable(v.string()),
    to: v.array(actor),
    blow: v.omit(blowSchema, ["parts"]),
  }),
  step("harm", { actor, blow: blowSchema }),
  step("reduce", { ...wound, item: v.string(), most: v.number() }),
  step("wound", wound),
  step("heal", { actor, amount: v.number(), source: v.string() }),
  step("buffer", { actor, pool, amount: v.number(), chosen: v.boolean() }),
  step("deathSave", { actor, choices: choicesSchema }),
  step("stabilize", { actor }),
  step("die", { actor }),
  step("rest", {
    actor,
    long: v.boolean(),
    hitDice: v.number(),
    hours: v.number(),
    /** The rounds of ongoing harm that have been played before it. */
    rounds: v.optional(v.number()),
  }),

  // State
  step("change", {
    actor,
    add: v.array(heldSchema),
    lift: v.array(v.object({ id: v.string(), other: v.optional(actor) })),
    quiet: v.optional(v.boolean()),
  }),
  step("aftermath", { actor, had: v.array(v.string()) }),
  /** `decided` names a power whose attacks and saves have now all been rolled. */
  step("checkConcentration", { actor, decided: v.optional(v.string()) }),
  step("spend", { actor, pool, amount: v.number() }),
  step("expend", {
    actor,
    item: v.string(),
    what: v.picklist(["shots", "uses", "quantity"]),
    amount: v.number(),
  }),
  step("refit", {
    actor,
    item: v.string(),
    changes: v.partial(
      v.object({
        equipped: v.boolean(),
        twoHands: v.boolean(),
        shots: tally,
        uses: tally,
        quantity: v.number(),
      }),
    ),
  }),

  // Space
  step("walk", { actor, from: placeSchema, to: placeSchema }),
  step("push", {
    actor,
    from: v.nullable(v.object({ x: v.number(), y: v.number() })),
    feet: v.number(),
  }),
  step("checkHolds", { actor }),

  // Turns
  step("pay", {
    actor,
    spends: v.array(v.object({ kind: v.string(), on: v.string(), amount: v.number() })),
  }),
  step("refresh", { actor }),
  ...ORDER_STEPS,
  ...PARTY_STEPS,
] as const;

/** Steps that hold others are typed by hand, since a schema cannot be inferred from itself. */
export type Step =
  | v.InferOutput<(typeof PLAIN_STEPS)[number]>
  | { type: "ask"; offer: Offer<Step> }
  | { type: "each"; branches: Branch<Step>[] }
  | { type: "contest"; attempt: Attempt; resistance: Attempt; onWin: Step[] }
  | {
      type: "test";
      attempt: Attempt;
      difficulty: number | null;
      /** The kind of offer by which its roller is asked to roll. Null rolls at once. */
      prompt: string | null;
      /** The caster without whose concentration there is nothing to save against. */
      sustainedBy?: string | undefined;
      onSuccess: Step[];
      onFailure: Step[];
    };
export type StepOf<T extends Step["type"]> = Extract<Step, { type: T }>;

const steps: v.GenericSchema<unknown, Step[]> = v.array(v.lazy(() => stepSchema));

export const stepSchema: v.GenericSchema<unknown, Step> = v.variant("type", [
  ...PLAIN_STEPS,
  step("ask", {
    offer: v.object({
      kind: v.string(),
      to: actor,
      prompt: textSchema,
      options: v.array(v.object({ id: v.string(), label: textSchema, steps })),
    }),
  }),
  step("each", { branches: v.array(v.object({ about: v.nullable(actor), steps })) }),
  step("contest", { attempt: attemptSchema, resistance: attemptSchema, onWin: steps }),
  step("test", {
    attempt: attemptSchema,
    difficulty: v.nullable(v.number()),
    prompt: v.nullable(v.string()),
    sustainedBy: v.optional(actor),
    onSuccess: steps,
    onFailure: steps,
  }),
]);
