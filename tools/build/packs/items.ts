import { basename } from "node:path";
import * as v from "valibot";
import { within } from "../errors.ts";
import { served } from "../project.ts";
import { basics, uuidOf, type PackDocument } from "./documents.ts";
import { addressOf, type Sources } from "./sources.ts";
import { overridden, partialSystem, storedType, wholeSystem } from "./system-data.ts";

const itemSchema = v.strictObject({
  name: v.string(),
  type: v.string(),
  icon: v.string(),
  system: partialSystem,
});
type ItemSource = v.InferOutput<typeof itemSchema>;

/** `weapons/knife` is short for `{ from: weapons/knife }`. */
export const itemReference = v.pipe(
  v.unknown(),
  v.transform((given) => (typeof given === "string" ? { from: given } : given)),
  v.strictObject({ from: v.string(), name: v.optional(v.string()), system: partialSystem }),
);
export type ItemReference = v.InferOutput<typeof itemReference>;

export interface ItemDocument extends PackDocument {
  type: string;
  img: string;
  system: object;
  effects: [];
}

function itemFields(
  address: string,
  { name, type, icon, system }: ItemSource,
): Omit<ItemDocument, "_id"> {
  const stored = storedType("Item", type);
  const { shape } = stored.schema;
  // Where items know one another by key, an entry's key is the name of its file.
  const keyed = shape.kind === "group" && "key" in shape.fields && { key: basename(address) };
  return {
    name,
    type,
    img: served(`icons/${icon}.svg`),
    system: wholeSystem(stored, { ...keyed, ...system }),
    effects: [],
  };
}

export function buildItem(sources: Sources, address: string): ItemDocument {
  return { ...basics(address), ...itemFields(address, sources.read(address, itemSchema)) };
}

export function buildOwnedItems(
  sources: Sources,
  owner: { address: string; ruleset: string },
  references: ItemReference[],
): ItemDocument[] {
  return references.map(({ from, name, system }, index) =>
    within(`items: ${from}`, () => {
      const address = addressOf(owner.ruleset, from);
      const source = sources.read(address, itemSchema);
      // Counting only copies of the same item keeps ids stable when the list is reordered.
      const copy = references.slice(0, index).filter((earlier) => earlier.from === from).length;
      return {
        ...basics(`${owner.address}/${from}/${copy}`, uuidOf("Item", address)),
        ...itemFields(address, {
          ...source,
          name: name ?? source.name,
          system: overridden(source.system, system),
        }),
        sort: (index + 1) * 100_000,
      };
    }),
  );
}
