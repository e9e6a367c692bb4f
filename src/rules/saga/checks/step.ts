import * as v from "valibot";
import { changeSchema } from "../../core/changes.ts";
import { step } from "../../core/steps.ts";
import { attemptSchema } from "./attempt-schema.ts";
import { ATTITUDES } from "./purposes.ts";

const actor = v.string();
const attempt = attemptSchema;
const difficulty = v.number();
/** The id of one of the patient's items, or null for the patient itself. */
const item = v.nullable(v.string());

/** An attitude stands for the attempt to better it. */
const aim = v.picklist(["diversion", "intimidate", ...ATTITUDES.values]);

/** What is done for a patient. */
const careSchema = v.variant("kind", [
  v.object({ kind: v.picklist(["firstAid", "revivify", "prosthesis"]) }),
  /** With no condition to end, it heals. */
  v.object({ kind: v.literal("surgery"), condition: v.nullable(v.string()), risky: v.boolean() }),
  v.object({ kind: v.literal("cure"), condition: v.nullable(v.string()) }),
]);
export type Care = v.InferOutput<typeof careSchema>;

/** The steps of skill and ability checks. */
export const CHECK_STEPS = [
  step("check", {
    actor,
    attempt,
    difficulty: v.nullable(difficulty),
    /** The ally whom a success aids. */
    aids: v.nullable(actor),
  }),
  /** A check whose failure drops the steps that follow it. */
  step("hurdle", { actor, attempt, difficulty }),
  step("settleRoll", { actor, changes: v.array(changeSchema) }),
  step("useUp", { actor, item: v.string() }),

  step("treat", { actor, patient: actor, attempt, difficulty, care: careSchema }),
  step("takeCare", { actor, care: careSchema, margin: v.number() }),
  step("nurse", { actor }),
  step("repair", { actor, item, mechanic: actor, resetsTrack: v.boolean() }),
  step("juryRig", { actor, item, mechanic: actor }),
  step("rigFails", { actor, item }),

  step("deceive", { actor, attempt, target: actor, opposing: attempt }),
  step("seeThrough", { actor, attempt, feinter: actor, total: v.number() }),
  step("sneak", { actor, attempt, watchers: v.array(v.object({ actor, attempt })) }),
  step("notice", { actor, attempt, sneaker: actor, total: v.number(), index: v.number() }),
  step("sway", { actor, attempt, aim, targets: v.array(actor) }),
  step("swayed", { actor, by: actor, aim, total: v.number() }),
] as const;
