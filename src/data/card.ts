import * as v from "valibot";
import { valueAt } from "../rules/core/changes.ts";
import { actSchema } from "../rules/core/history/act.ts";
import { textSchema } from "../rules/core/text.ts";
import { unpackCard } from "./card-storage.ts";
import { commitSchema } from "./commits.ts";
import { type DataSchema, formatField, recordsField } from "./fields.ts";
import { startLoading } from "./loading.ts";
import { FORMAT, formatOf, migrated } from "./migrations/migrate.ts";

export const sceneContextSchema = v.object({
  scene: v.nullable(v.string()),
  level: v.optional(v.string()),
  combat: v.nullable(v.string()),
});

/** What came of a request. One with nothing more than its id was granted. */
const replySchema = v.object({
  id: v.string(),
  refusal: v.optional(textSchema),
  /** The later actions that would have to be taken back too. */
  blockers: v.optional(v.array(v.string())),
  /** It is the latest, and any commit on the card is its own. */
  commits: v.optional(v.boolean()),
});
export type Reply = v.InferOutput<typeof replySchema>;

const cardSchema = v.object({
  ruleset: v.string(),
  /** The user who clicked. The referee takes the card over, so its author does not say. */
  requester: v.string(),
  venue: sceneContextSchema,
  acts: v.pipe(v.array(actSchema), v.minLength(1)),
  replies: v.array(replySchema),
  /** The one that is under way, if any. Foundry replaces a list whole, and would merge an object. */
  commits: v.array(commitSchema),
});
export type CardData = v.InferOutput<typeof cardSchema>;

export function needsReferee({ acts, commits }: CardData): boolean {
  return commits.length > 0 || acts.some(({ status }) => status === "pending");
}

export class CardModel extends foundry.abstract.TypeDataModel<
  DataSchema,
  ChatMessage.Implementation
> {
  /** What `read` last gave, until the card changes. */
  declare private parsed: CardData | null | undefined;

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return migrated("ChatMessage", super.migrateData(source));
  }

  static override defineSchema(): DataSchema {
    const { ArrayField, ObjectField, StringField } = foundry.data.fields;
    return {
      format: formatField(),
      ruleset: new StringField({ required: true }),
      requester: new StringField({ required: true }),
      venue: new ObjectField(),
      acts: recordsField(),
      replies: recordsField(),
      commits: recordsField(),
      refs: new ArrayField(new StringField({ required: true })),
    };
  }

  override prepareDerivedData(): void {
    this.parsed = undefined;
    startLoading(String(valueAt(this._source, ["ruleset"])));
  }

  /** Null if it is from a newer version, or makes no sense: an author can write anything on a card. */
  read(): CardData | null {
    if (formatOf(this._source) > FORMAT) return null;
    if (this.parsed !== undefined) return this.parsed;
    const result = v.safeParse(cardSchema, unpackCard(this._source));
    return (this.parsed = result.success ? result.output : null);
  }
}
