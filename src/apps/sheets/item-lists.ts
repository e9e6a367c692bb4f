import { say } from "../../host/say.ts";

/** A list for each type of item, titled by the keys under `titles`. */
export function itemLists<Item extends { type: string }>(
  items: Item[],
  types: string[],
  titles: string,
  row: (item: Item) => object,
): object[] {
  return types.map((type) => ({
    type,
    title: say(`${titles}.${type}`),
    add: say("BB.Sheet.add", { what: say(`TYPES.Item.${type}`) }),
    items: items.filter((item) => item.type === type).map(row),
  }));
}
