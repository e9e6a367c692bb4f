import { ActorModel } from "../data/actor-model.ts";
import type { CommitMark } from "../data/commits.ts";
import { ItemModel } from "../data/item-model.ts";
import { applyChanges, diff, type Change } from "../rules/core/changes.ts";
import { changeItems } from "../rules/core/inventory.ts";
import { modelOf } from "./actors.ts";

export type StoredModel = ActorModel | ItemModel;

/** Makes changes to an actor's or an item's data, in one write with any marks. */
export async function write(
  model: StoredModel,
  changes: Change[],
  marks?: CommitMark[],
): Promise<void> {
  const values = diff(model.stored, applyChanges(model.stored, changes)).map(
    ({ path, after }): [string, unknown] => [`system.${path.join(".")}`, after],
  );
  if (marks) values.push(["system.receipts", marks]);
  if (values.length > 0) await updateDocument(model.parent, Object.fromEntries(values));
}

/** Updates an actor or an item by dotted paths. */
export async function updateDocument(
  document: Actor.Implementation | Item.Implementation,
  values: Record<string, unknown>,
): Promise<void> {
  await document.update(values);
}

/** Creates and deletes the items that changes hand over. Doing it twice does no harm. */
export async function tradeItems(actor: Actor.Implementation, changes: Change[]): Promise<void> {
  const { gear } = modelOf(actor);
  const after = changeItems(gear, changes);
  const lost = gear.filter((item) => !after.includes(item)).map(({ id }) => id);
  const gained = after
    .filter((item) => !gear.includes(item))
    .flatMap(({ id, name, img, system, extras, type: kind }) => {
      const type = Item.implementation.TYPES.find((each) => each === kind);
      return type ? [{ ...extras, _id: id, type, name, img, system: { ...system } }] : [];
    });
  if (lost.length > 0) await actor.deleteEmbeddedDocuments("Item", lost);
  if (gained.length > 0) await actor.createEmbeddedDocuments("Item", gained, { keepId: true });
}
