import * as v from "valibot";
import { text, type Text, UserError } from "../../rules/core/text.ts";
import { copyOf } from "../../rules/saga/building/character.ts";
import {
  type Creature,
  creatureSchema,
  objectSchema,
  vehicleSchema,
} from "../../rules/saga/model/creature.ts";
import { derive, type Stats } from "../../rules/saga/model/derive/index.ts";
import {
  type ItemOf,
  itemSchema,
  itemsOfType,
  type SagaItem,
} from "../../rules/saga/model/items.ts";
import { Lookup } from "./lookup.ts";
import { capitalised } from "./names.ts";

export type ActorType = "character" | "npc" | "vehicle" | "object";

const SCHEMAS = {
  character: creatureSchema,
  npc: creatureSchema,
  vehicle: vehicleSchema,
  object: objectSchema,
};
const LONGEST_QUOTE = 120;

export function warning(key: string, field: Text, quoted: string, more: Text["args"] = {}): Text {
  const quote = quoted.replace(/\s+/g, " ").trim();
  return text(`SAGA.Import.Warning.${key}`, {
    field,
    quote: quote.length > LONGEST_QUOTE ? `${quote.slice(0, LONGEST_QUOTE)}…` : quote,
    ...more,
  });
}

/** An actor while it is being put together, with all that its importer has to say about it. */
export class Draft {
  readonly creature: Creature;
  readonly items: SagaItem[] = [];
  /** For each item that is a copy, the id of the library's entry. */
  readonly origins = new Map<string, string>();
  /** The names that no entry has. Each is kept as an item that does nothing. */
  readonly plain: string[] = [];
  readonly warnings: Text[] = [];

  constructor(
    readonly name: string,
    readonly type: ActorType,
    readonly lookup: Lookup,
  ) {
    this.creature = v.parse(SCHEMAS[type], {});
  }

  derive(): Stats {
    return derive(this.creature, this.items, this.lookup.library.settings);
  }

  add<T extends SagaItem>(entry: T): T {
    const copy = structuredClone(copyOf(entry, this.lookup.library));
    this.items.push(copy);
    this.origins.set(copy.id, entry.id);
    return copy;
  }

  addPlain<T extends SagaItem["type"]>(type: T, name: string): ItemOf<T> {
    const made = v.parse(itemSchema, {
      id: this.lookup.library.newId(),
      type,
      name: capitalised(name),
      img: "",
      system: {},
    });
    const [item] = itemsOfType([made], type);
    if (!item) throw new Error(`No ${type} was made.`);
    this.items.push(item);
    this.plain.push(item.name);
    return item;
  }

  addTwin(item: SagaItem): void {
    const twin = { ...structuredClone(item), id: this.lookup.library.newId() };
    const origin = this.origins.get(item.id);
    this.items.push(twin);
    if (origin) this.origins.set(twin.id, origin);
  }

  addNamed<T extends SagaItem["type"]>(type: T, name: string): ItemOf<T> {
    const entry = this.lookup.find(name, type);
    return entry ? this.add(entry) : this.addPlain(type, name);
  }

  warn(...about: Parameters<typeof warning>): void {
    this.warnings.push(warning(...about));
  }

  /** Foundry would refuse the whole actor for one number out of range, and not say which. */
  checked(): this {
    const results = [
      v.safeParse(SCHEMAS[this.type], this.creature),
      ...this.items.map((item) => v.safeParse(itemSchema, item)),
    ];
    const issue = results.find(({ success }) => !success)?.issues?.[0];
    if (issue)
      throw new UserError("SAGA.Import.Problem.outOfRange", {
        name: this.name,
        field: v.getDotPath(issue) ?? "",
        value: issue.received,
      });
    return this;
  }
}
