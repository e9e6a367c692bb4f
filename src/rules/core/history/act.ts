import * as v from "valibot";
import { changeSchema } from "../changes.ts";
import { OWNED_FIELDS } from "../inventory.ts";
import { placeSchema } from "../place.ts";
import { openOffers, progressSchema, type OpenOffer } from "../progress.ts";
import { textSchema } from "../text.ts";
import { momentSchema } from "./moment.ts";

const statusSchema = v.picklist([
  /** A roll with nothing to apply. */
  "posted",
  // In these three the log is only a preview.
  "pending",
  "held",
  "unapplied",
  /** Applied up to an offer, or up to damage that waits for an earlier answer. */
  "waiting",
  "applied",
  "failed",
  "undone",
]);

/** What one run did to one document. */
export const receiptSchema = v.object({
  actor: v.string(),
  item: v.nullable(v.string()),
  changes: v.array(changeSchema),
});

/** An action runs when it is made, and again each time that it has had to wait. */
const runSchema = v.object({
  /** Its place among the runs of all cards. */
  order: v.number(),
  receipts: v.array(receiptSchema),
  /** How things stood just before it was applied. A preview has none. */
  found: v.optional(momentSchema),
  /** How things stood when its rolls were judged, if not so. */
  judged: v.optional(momentSchema),
  /** Those whose damage it left waiting for an answer of theirs. */
  waitsFor: v.optional(v.array(v.string())),
});
export type Run = v.InferOutput<typeof runSchema>;

const copySchema = v.object({
  ref: v.string(),
  name: v.string(),
  img: v.string(),
  hero: v.boolean(),
  side: v.picklist(["friendly", "hostile", "neutral"]),
  hidden: v.boolean(),
  space: v.nullable(v.object({ ...placeSchema.entries, width: v.number(), height: v.number() })),
  system: v.looseObject({}),
  items: v.array(v.object({ ...OWNED_FIELDS, type: v.string(), system: v.looseObject({}) })),
});
export type Copy = v.InferOutput<typeof copySchema>;

/** One actor's action on a card. */
export const actSchema = v.object({
  ...progressSchema.entries,
  status: statusSchema,
  heading: v.object({
    name: v.string(),
    title: textSchema,
    img: v.string(),
    tags: v.array(textSchema),
  }),
  /** How many times it has been corrected. */
  attempt: v.number(),
  /** What it did has been worked out again, since an earlier card has changed. */
  reworked: v.optional(v.boolean()),
  runs: v.array(runSchema),
  /** Until it is complete: whoever is behind it, so that it can go on if they are deleted. */
  copies: v.optional(v.array(copySchema)),
  problem: v.optional(textSchema),
});
export type Act = v.InferOutput<typeof actSchema>;

/** An action that has not begun, though it may have dice already. */
export function freshAct(act: Pick<Act, "intent" | "heading" | "rolls" | "attempt">): Act {
  const { intent, heading, rolls, attempt } = act;
  return { intent, heading, rolls, attempt, answers: [], log: [], runs: [], status: "pending" };
}

export function isPreview({ status }: Act): boolean {
  return status === "pending" || isWithheld({ status });
}

/** Whether it is applied only if the GM says so. */
export function isWithheld({ status }: Pick<Act, "status">): boolean {
  return status === "held" || status === "unapplied";
}

export function liveOffers(act: Act): OpenOffer[] {
  return act.status === "waiting" ? openOffers(act) : [];
}

export function receiptsOf({ runs }: Act): Run["receipts"] {
  return runs.flatMap(({ receipts }) => receipts);
}

/** Those whose damage from this action is waiting for an answer of theirs. */
export function waitsFor({ status, runs }: Act): string[] {
  return (status === "waiting" && runs.at(-1)?.waitsFor) || [];
}
