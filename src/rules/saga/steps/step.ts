import * as v from "valibot";
import { choicesSchema } from "../../core/intent.ts";
import { termSchema } from "../../core/modifiers.ts";
import { textSchema } from "../../core/text.ts";
import { DAMAGE_TYPES } from "../terms.ts";

const strikeSchema = v.object({
  attacker: v.string(),
  weapon: v.string(),
  choices: choicesSchema,
  target: v.nullable(v.string()),
  targetChoices: choicesSchema,
});
export type Strike = v.InferOutput<typeof strikeSchema>;

/** Damage on its way to a target. */
const blowSchema = v.object({
  amount: v.number(),
  types: v.array(v.picklist(DAMAGE_TYPES.values)),
  stun: v.boolean(),
  lightsaber: v.boolean(),
  half: v.boolean(),
});
export type Blow = v.InferOutput<typeof blowSchema>;

const actor = v.string();

export const stepSchema = v.variant("type", [
  v.object({ type: v.literal("strike"), strike: strikeSchema }),
  v.object({ type: v.literal("damage"), strike: strikeSchema, critical: v.boolean() }),
  v.object({ type: v.literal("harm"), actor, blow: blowSchema }),
  v.object({ type: v.literal("cheatDeath"), actor }),
  v.object({ type: v.literal("die"), actor }),
  v.object({ type: v.literal("heal"), actor, amount: v.number() }),
  /** Damage or healing from outside a fight's own attacks: rolled once, for all who receive it. */
  v.object({
    type: v.literal("deal"),
    actor,
    formula: v.string(),
    to: v.array(v.string()),
    blow: v.nullable(v.omit(blowSchema, ["amount"])),
  }),
  v.object({
    type: v.literal("check"),
    actor,
    label: textSchema,
    terms: v.array(termSchema),
    difficulty: v.nullable(v.number()),
  }),
]);

export type Step = v.InferOutput<typeof stepSchema>;
export type StepOf<T extends Step["type"]> = Extract<Step, { type: T }>;
