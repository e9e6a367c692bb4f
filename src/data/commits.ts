import * as v from "valibot";
import { actSchema, receiptSchema } from "../rules/core/history/act.ts";
import { isRecord } from "../rules/core/records.ts";

/**
 * All that the referee is about to write. It is put on its card first, so that a tab which takes over
 * halfway can finish the job.
 */
export const commitSchema = v.object({
  id: v.string(),
  edits: v.array(v.object({ ...receiptSchema.entries, scene: v.nullable(v.string()) })),
  /** The card's own actions, as they will be. */
  acts: v.array(actSchema),
  /** The actions of other cards that change with them. */
  others: v.array(v.object({ card: v.string(), index: v.number(), act: actSchema })),
});
export type Commit = v.InferOutput<typeof commitSchema>;

/** Proof that a document has had its share of a commit. It is written along with the change. */
const markSchema = v.object({ commit: v.string(), actor: v.string() });
export type CommitMark = v.InferOutput<typeof markSchema>;

/** Anything that an owner has put among them that is no mark is passed over. */
export function readMarks(system: unknown): CommitMark[] {
  const stored = isRecord(system) && system.receipts;
  return Array.isArray(stored) ? stored.filter((each) => v.is(markSchema, each)) : [];
}
