import * as v from "valibot";

/** What is done for a patient. */
export const careSchema = v.variant("kind", [
  v.object({ kind: v.picklist(["firstAid", "revivify", "prosthesis"]) }),
  /** With no condition to end, it heals. */
  v.object({ kind: v.literal("surgery"), condition: v.nullable(v.string()), risky: v.boolean() }),
  v.object({ kind: v.literal("cure"), condition: v.nullable(v.string()) }),
]);
export type Care = v.InferOutput<typeof careSchema>;
