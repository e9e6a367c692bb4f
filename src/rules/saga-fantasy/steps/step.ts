import * as v from "valibot";
import { choicesSchema, targetSchema } from "../../core/intent.ts";
import { lineSchema, verdictSchema } from "../../core/lines.ts";
import type { Offer } from "../../core/ruleset.ts";
import { step } from "../../core/steps.ts";
import { textSchema } from "../../core/text.ts";
import { CONCEALMENTS } from "../../saga/map/sight.ts";
import { hitSchema } from "../../saga/steps/parts.ts";
import { stepSchema } from "../../saga/steps/step.ts";
import { timedSchema } from "../../saga/timed.ts";
import { afflictionSchema, fantasyItemSchema } from "../items.ts";

const actor = v.string();

/** The steps that this game adds to Saga's. */
const plainStepSchema = v.variant("type", [
  ...stepSchema.options,
  step("mark", { actor, add: v.array(timedSchema), ends: v.array(v.string()) }),
  step("warded", { actor }),
  step("pierce", {
    hit: hitSchema,
    margin: v.number(),
    concealment: v.picklist(CONCEALMENTS.values),
  }),
  step("feint", { actor, target: actor }),
  step("steal", { actor, from: actor, item: v.string() }),
  step("receive", { actor, item: fantasyItemSchema }),

  step("cast", {
    actor,
    spell: v.string(),
    choices: choicesSchema,
    targets: v.array(targetSchema),
  }),
  step("report", { lines: v.array(lineSchema), verdict: v.nullable(verdictSchema) }),
  /** With `belowHp`, only if the blow before it has left the target with fewer hit points. */
  step("afflict", {
    actor,
    target: actor,
    affliction: afflictionSchema,
    belowHp: v.nullable(v.number()),
  }),
  step("mend", { actor, drainToo: v.boolean() }),

  step("suspendRegeneration", { actor }),
  step("resumeRegeneration", { actor }),
  step("regenerate", { actor }),
  step("sleep", { actor, hours: v.number() }),
  step("doze", { actor, hours: v.number() }),
  step("rouse", { actor }),
  step("setRefooting", { actor, state: v.picklist(["unused", "declared", "used"]) }),
]);

/** An offer that has to wait for other steps. */
interface Ask {
  type: "ask";
  offer: Offer<FantasyStep>;
}

export type FantasyStep = v.InferOutput<typeof plainStepSchema> | Ask;
export type FantasyStepOf<T extends FantasyStep["type"]> = Extract<FantasyStep, { type: T }>;

const optionSchema = v.object({
  id: v.string(),
  label: textSchema,
  steps: v.array(v.lazy(() => fantasyStepSchema)),
});

export const fantasyStepSchema: v.GenericSchema<unknown, FantasyStep> = v.variant("type", [
  plainStepSchema,
  step("ask", {
    offer: v.object({
      kind: v.string(),
      to: actor,
      prompt: textSchema,
      options: v.array(optionSchema),
    }),
  }),
]);
