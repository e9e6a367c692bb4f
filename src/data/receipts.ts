import * as v from "valibot";
import { changeSchema } from "../rules/core/changes.ts";
import { isRecord } from "../rules/core/records.ts";

/** Proof that one step of one card changed one document. It is written along with the change. */
export const receiptSchema = v.object({
  card: v.string(),
  /** Which of the card's actions, and how many corrections it had been through. */
  act: v.number(),
  attempt: v.number(),
  step: v.string(),
  actor: v.string(),
  item: v.nullable(v.string()),
  /** The scene whose token any move is of. */
  scene: v.nullable(v.string()),
  changes: v.array(changeSchema),
  undone: v.boolean(),
});
export type Receipt = v.InferOutput<typeof receiptSchema>;

export function receiptKey({ card, act, attempt, step, actor, item }: Receipt): string {
  return [card, act, attempt, step, actor, item].join(" ");
}

/** Anything that an owner has put among them that is no receipt is passed over. */
export function readReceipts(system: unknown): Receipt[] {
  const stored = isRecord(system) && system.receipts;
  return Array.isArray(stored) ? stored.filter((each) => v.is(receiptSchema, each)) : [];
}
