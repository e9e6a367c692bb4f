import * as v from "valibot";
import { choicesSchema } from "../../core/intent.ts";

const actor = v.string();

/** A use of a feature, as the dialog left it. */
export const featureUseSchema = v.object({
  actor,
  using: v.string(),
  choices: choicesSchema,
  targets: v.array(actor),
});
export type Ordered = v.InferOutput<typeof featureUseSchema>;
