import * as v from "valibot";
import { ItemModel } from "../../data/item-model.ts";
import { isItem } from "../../host/documents.ts";
import { localize } from "../../host/localize.ts";
import { UserError } from "../../rules/core/text.ts";
import { byName } from "../sorting.ts";
import { counts, isOwn, itemPacks, type Pack, worldCounts } from "./sources.ts";

/** An item that can be chosen, as much of it as a list needs. */
export interface Listing {
  uuid: string;
  type: string;
  /** One that has no key of its own goes by its id. */
  key: string;
  name: string;
  img: string;
  /** The name of where it comes from. Blank for the system's own compendiums. */
  source: string;
  /** At least the fields that were asked for, as they are stored. */
  system: Record<string, unknown>;
}

const entrySchema = v.object({
  _id: v.string(),
  uuid: v.string(),
  type: v.string(),
  name: v.string(),
  img: v.nullish(v.string(), ""),
  system: v.optional(v.looseObject({ key: v.optional(v.string()) }), {}),
});

/**
 * The items of these types, by name, with these fields of their data. No entry is loaded. Of those
 * that share a key and a name, the world's comes before a module's, and that before the system's own.
 */
export async function listCatalog(
  types: readonly string[],
  fields: readonly string[] = [],
): Promise<Listing[]> {
  const packs = itemPacks()
    .filter((pack) => counts(pack) && pack.index.some((entry) => isOneOf(types, entry)))
    .toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
  const indexed = await Promise.all(packs.map((pack) => listPack(pack, fields)));
  const found = [...indexed.flat(), ...listWorld()].filter((entry) => isOneOf(types, entry));
  const listed = new Map<string, Listing>();
  for (const each of found) {
    const original = listed.get(`${each.type} ${each.key}`);
    // A copy that has been renamed is an entry of its own.
    const isRenamed = original && original.name.toLowerCase() !== each.name.trim().toLowerCase();
    const key = isRenamed ? (each.uuid.split(".").at(-1) ?? "") : each.key;
    listed.set(`${each.type} ${key}`, { ...each, key });
  }
  return [...listed.values()].sort(byName);
}

function isOneOf(types: readonly string[], entry: object): boolean {
  return "type" in entry && types.some((type) => type === entry.type);
}

async function listPack(pack: Pack, fields: readonly string[]): Promise<Listing[]> {
  // The type definitions know only the fields that every item has.
  const options: object = { fields: ["key", ...fields].map((name) => `system.${name}`) };
  const index = await pack.getIndex(options);
  return index.contents.flatMap((entry) => listing(entry, isOwn(pack) ? "" : pack.title));
}

function listWorld(): Listing[] {
  return (worldCounts() ? game.items.contents : []).flatMap(
    ({ id, uuid, type, name, img, system }) =>
      system instanceof ItemModel
        ? listing(
            { _id: id, uuid, type, name, img, system: system._source },
            localize("BB.Catalog.world"),
          )
        : [],
  );
}

function listing(entry: unknown, source: string): Listing[] {
  const read = v.safeParse(entrySchema, entry);
  if (!read.success) return [];
  const { _id, ...rest } = read.output;
  return [{ ...rest, key: rest.system.key || _id, source }];
}

/** The whole of one entry. */
export async function loadListing({
  uuid,
  name,
}: Pick<Listing, "uuid" | "name">): Promise<Item.Implementation> {
  const item: unknown = await fromUuid(uuid);
  if (isItem(item)) return item;
  throw new UserError("BB.Catalog.gone", { name });
}
