import { ActorModel } from "../../data/actor-model.ts";
import { ItemModel } from "../../data/item-model.ts";
import { localize } from "../../host/localize.ts";
import { Fields } from "./fields.ts";

export interface ItemListView {
  type: string;
  title: string;
  add: string;
  items: object[];
}

/** A list for each type of item, titled by the keys under `titles`. */
export function itemLists<Item extends { type: string }>(
  items: Item[],
  types: string[],
  titles: string,
  row: (item: Item) => object,
): ItemListView[] {
  return types.map((type) => ({
    type,
    title: localize(`${titles}.${type}`),
    add: localize("BB.Sheet.add", { what: localize(`TYPES.Item.${type}`) }),
    items: items.filter((item) => item.type === type).map(row),
  }));
}

/** Inputs for one of an actor's items, on the actor's own sheet. */
export function itemFields(
  model: ActorModel,
  appId: string,
  id: string,
  labels: string,
): Fields | null {
  const system = model.parent.items.get(id)?.system;
  return system instanceof ItemModel ? new Fields(system, `${appId}-${id}`, labels) : null;
}
