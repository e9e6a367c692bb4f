import type { Kind } from "../../common/protocol.ts";
import type { Collection } from "../data/collection.ts";
import type { Schema } from "../data/fields.ts";
import { group, list, name, number, object, text } from "../data/shorthand.ts";
import { TableDocument } from "./document.ts";

export class JournalEntry extends TableDocument {
  static override documentName: Kind = "JournalEntry";
  declare pages: Collection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: name(),
      ownership: object({ default: 0 }),
      pages: list(object()),
    };
  }
}

/** Only pages of text. */
export class JournalEntryPage extends TableDocument {
  static override documentName: Kind = "JournalEntryPage";
  declare text: { content: string };
  declare sort: number;

  static override defineSchema(): Schema {
    const own = {
      name: name(),
      type: text("text"),
      text: group({ content: text(), format: number(1) }),
    };
    return { ...super.defineSchema(), ...own };
  }
}
