import * as v from "valibot";
import { ItemModel } from "../../../data/item-model.ts";
import { rulingsFor } from "../../../data/settings.ts";
import { UserError } from "../../../rules/core/text.ts";
import type { Library } from "../../../rules/saga/building/character.ts";
import { sagaModel } from "../../../rules/saga/model.ts";
import { ITEM_TYPES, itemSchema, keyOf, type SagaItem } from "../../../rules/saga/model/items.ts";
import { listCatalog, type Listing, loadListing } from "../../catalog/catalog.ts";

const CHOSEN = [
  "species",
  "class",
  "feat",
  "talent",
  "technique",
  "secret",
  "power",
  "tree",
] as const;
const GEAR = ["weapon", "armor", "equipment"] as const;
/** Enough to choose a weapon for a feat, and to describe a natural one. */
const GEAR_FIELDS = ["group", "kind", "damage", "damageFrom", "types", "notes"];

/** A list needs an entry's requirements to bar it, and its effects to mark it. */
const FIELDS = fieldsOf(CHOSEN);

function fieldsOf(types: readonly SagaItem["type"][]): string[] {
  const shapes = types.map((type) => ITEM_TYPES[type].shape);
  return [
    ...new Set(
      shapes.flatMap((shape) => (shape.kind === "group" ? Object.keys(shape.fields) : [])),
    ),
  ];
}

/** A library whose entries go by their UUIDs. */
export interface Shelf extends Library {
  /** Where each entry comes from, if not from the system. */
  sources: Map<string, string>;
}

/** Everything that there is to choose from, read from the indexes. Its gear is only outlined. */
export async function openShelf(): Promise<Shelf> {
  const lists = await Promise.all([listCatalog(CHOSEN, FIELDS), listCatalog(GEAR, GEAR_FIELDS)]);
  return shelfOf(lists.flat());
}

/** The same with all of the gear's data, for when much of it is wanted at once. */
export async function openWholeShelf(): Promise<Shelf> {
  return shelfOf(await listCatalog([...CHOSEN, ...GEAR], fieldsOf([...CHOSEN, ...GEAR])));
}

function shelfOf(listings: Listing[]): Shelf {
  return {
    entries: listings.flatMap(({ uuid, key, system, ...rest }) => {
      // An index is not migrated, and one faulty entry of a module must not close the builder.
      const read = v.safeParse(itemSchema, { ...rest, id: uuid, system: { ...system, key } });
      return read.success ? [read.output] : [];
    }),
    sources: new Map(listings.map(({ uuid, source }) => [uuid, source])),
    settings: rulingsFor(sagaModel),
    newId: () => foundry.utils.randomID(),
  };
}

/** An item as the rules read it. */
export function readItem({ id, name, img, type, system }: Item.Implementation): SagaItem {
  if (!(system instanceof ItemModel) || system.ruleset !== sagaModel)
    throw new UserError("BB.Problem.foreignItem", { name });
  const item = v.parse(itemSchema, {
    id: id ?? "",
    name,
    img: img ?? "",
    type,
    system: system.stored,
  });
  item.system.key = keyOf(item);
  return item;
}

/** Loads the gear that choosing this entry would give, and gives back the whole entry. */
export async function stock(shelf: Shelf, entry: SagaItem): Promise<SagaItem> {
  const keys = "startingGear" in entry.system ? entry.system.startingGear : [];
  let whole = entry;
  for (const [index, each] of shelf.entries.entries()) {
    if (!("price" in each.system) || (each.id !== entry.id && !keys.includes(keyOf(each))))
      continue;
    const loaded = {
      ...readItem(await loadListing({ uuid: each.id, name: each.name })),
      id: each.id,
    };
    shelf.entries[index] = loaded;
    if (each.id === entry.id) whole = loaded;
  }
  return whole;
}
