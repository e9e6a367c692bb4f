import * as v from "valibot";
import { attemptSchema } from "../../combat/rolls/attempt-schema.ts";
import { ATTITUDES } from "../../model/skill-uses.ts";

const actor = v.string();
const attempt = attemptSchema;
const difficulty = v.number();
/** The id of one of the patient's items, or null for the patient itself. */
const item = v.nullable(v.string());

/** An attitude stands for the attempt to better it. */
export const swayAimSchema = v.picklist(["diversion", "intimidate", ...ATTITUDES.values]);

/** What is done for a patient. */
export const careSchema = v.variant("kind", [
  v.object({ kind: v.picklist(["firstAid", "revivify", "prosthesis"]) }),
  /** With no condition to end, it heals. */
  v.object({ kind: v.literal("surgery"), condition: v.nullable(v.string()), risky: v.boolean() }),
  v.object({ kind: v.literal("cure"), condition: v.nullable(v.string()) }),
]);
export type Care = v.InferOutput<typeof careSchema>;
