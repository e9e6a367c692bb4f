import * as v from "valibot";
import { choicesSchema, refSchema } from "../../core/intent.ts";

/** A use of a feature, as the dialog left it. */
export const featureUseSchema = v.object({
  actor: refSchema,
  using: v.string(),
  choices: choicesSchema,
  targets: v.array(refSchema),
});
export type Ordered = v.InferOutput<typeof featureUseSchema>;
