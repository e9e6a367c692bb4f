import * as v from "valibot";
import { refSchema } from "../../core/intent.ts";
import { lineSchema } from "../../core/lines.ts";
import { attemptSchema } from "../declaration.ts";

export const reactionSchema = v.object({ actor: refSchema, kind: v.picklist(["dodge", "parry"]) });
export type Reaction = v.InferOutput<typeof reactionSchema>;

/** An attempt with its dice rolled. `asked` have had their say about dodging a grenade. */
export const ROLLED_FIELDS = {
  attempt: attemptSchema,
  roll: v.nullable(v.object({ ...lineSchema.entries, total: v.number() })),
  tieBreaks: v.array(v.number()),
  asked: v.array(refSchema),
};
