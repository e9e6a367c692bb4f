import * as v from "valibot";
import { intentSchema } from "../rules/core/intent.ts";
import { progressSchema } from "../rules/core/progress.ts";
import { textSchema } from "../rules/core/text.ts";
import { formatField, recordsField, type DataSchema } from "./fields.ts";
import { migrated, formatOf, FORMAT } from "./migrations/migrate.ts";
import { receiptSchema } from "./receipts.ts";

const statusSchema = v.picklist([
  /** A roll with nothing to apply. */
  "posted",
  // In these three the log is only a preview.
  "pending",
  "held",
  "unapplied",
  /** Applied up to an offer. */
  "waiting",
  /** The offer is answered, and the referee is to go on. */
  "answered",
  "applied",
  "failed",
  "undoing",
  "undone",
]);
export type Status = v.InferOutput<typeof statusSchema>;

/** One actor's action on a card. */
const actSchema = v.object({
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
  /** The GM has said to apply it, whatever the level of automation. */
  confirmed: v.boolean(),
  receipts: v.array(receiptSchema),
  /** What to run with the same dice, once the undoing is done. */
  correction: v.optional(intentSchema),
  problem: v.optional(textSchema),
});
export type Act = v.InferOutput<typeof actSchema>;

const cardSchema = v.object({
  ruleset: v.string(),
  /** The user who clicked. The referee takes the card over, so its author does not say. */
  requester: v.string(),
  venue: v.object({
    scene: v.nullable(v.string()),
    level: v.optional(v.string()),
    combat: v.nullable(v.string()),
  }),
  acts: v.pipe(v.array(actSchema), v.minLength(1)),
  /** The requests that the referee has dealt with, and why it refused any. */
  replies: v.array(v.object({ id: v.string(), refusal: v.optional(textSchema) })),
});
export type CardData = v.InferOutput<typeof cardSchema>;

export function needsReferee({ status }: Act): boolean {
  return status === "pending" || status === "answered" || status === "undoing";
}

export function isPreview({ status }: Act): boolean {
  return status === "pending" || status === "held" || status === "unapplied";
}

export class CardModel extends foundry.abstract.TypeDataModel<
  DataSchema,
  ChatMessage.Implementation
> {
  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return migrated("ChatMessage", super.migrateData(source));
  }

  static override defineSchema(): DataSchema {
    const { ObjectField, StringField } = foundry.data.fields;
    return {
      format: formatField(),
      ruleset: new StringField({ required: true }),
      requester: new StringField({ required: true }),
      venue: new ObjectField(),
      acts: recordsField(),
      replies: recordsField(),
    };
  }

  /** Null if it is from a newer version, or makes no sense: an author can write anything on a card. */
  read(): CardData | null {
    if (formatOf(this._source) > FORMAT) return null;
    const result = v.safeParse(cardSchema, this._source);
    return result.success ? result.output : null;
  }
}
