import type { ActorModel } from "../data/actor-model.ts";
import { ItemModel } from "../data/item-model.ts";
import { readReceipts, type Receipt } from "../data/receipts.ts";
import { applyChanges, diff, type Change } from "../rules/core/changes.ts";
import type { Edit } from "../rules/core/draft.ts";
import { actorAt, modelOf } from "./snapshot.ts";

export type StoredModel = ActorModel | ItemModel;
export type Place = Pick<Edit, "actor" | "item">;

/** The data model that an edit or a receipt is about, unless its document has been deleted. */
export function modelAt({ actor: ref, item }: Place): StoredModel | null {
  const actor = actorAt(ref);
  if (!actor || item === null) return actor && modelOf(actor);
  const system = actor.items.get(item)?.system;
  return system instanceof ItemModel ? system : null;
}

/** Gathers edits by document, so that each document is written once. */
export function byDocument<T extends Place>(edits: readonly T[]): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const edit of edits) {
    const key = `${edit.actor} ${edit.item}`;
    if (!groups.get(key)?.push(edit)) groups.set(key, [edit]);
  }
  return [...groups.values()];
}

/** A token's actor starts with the receipts of the actor it was made from; those are left out. */
export function receiptsAt(place: Place): Receipt[] {
  return readReceipts(modelAt(place)?._source).filter(
    ({ actor, item }) => actor === place.actor && item === place.item,
  );
}

/** Writes the changes as absolute values, and the receipts in the same write. */
export async function write(
  model: StoredModel | null,
  changes: Change[],
  receipts?: Receipt[],
): Promise<void> {
  if (!model) return;
  const values = diff(model.stored, applyChanges(model.stored, changes)).map(
    ({ path, after }): [string, unknown] => [`system.${path.join(".")}`, after],
  );
  if (receipts) values.push(["system.receipts", receipts]);
  if (values.length > 0) await updateDocument(model.parent, Object.fromEntries(values));
}

/** Updates an actor or an item by dotted paths. */
export async function updateDocument(
  document: Actor.Implementation | Item.Implementation,
  values: Record<string, unknown>,
): Promise<void> {
  await document.update(values);
}
