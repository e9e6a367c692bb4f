import * as v from "valibot";
import type { Change } from "./changes.ts";
import type { ItemState } from "./ruleset.ts";

/** A change under this name is of a whole item, which is null on the side where it is missing. */
export const ITEMS = "$items";

/** What every owned item has, beside its type and its data. */
export const OWNED_FIELDS = {
  id: v.string(),
  name: v.string(),
  img: v.string(),
  extras: v.optional(v.record(v.string(), v.unknown())),
};

const itemSchema = v.object({ ...OWNED_FIELDS, type: v.string(), system: v.looseObject({}) });

export function gaining(item: ItemState): Change {
  return { path: [ITEMS, item.id], before: null, after: item };
}

export function losing(item: ItemState): Change {
  return { path: [ITEMS, item.id], before: item, after: null };
}

/** The items with these changes made. Making one twice is the same as making it once. */
export function changeItems(items: ItemState[], changes: readonly Change[]): ItemState[] {
  return changes.reduce((result, { path: [name, id], after }) => {
    if (name !== ITEMS) return result;
    if (!v.is(itemSchema, after)) return result.filter((item) => item.id !== id);
    return result.some((item) => item.id === id) ? result : [...result, after];
  }, items);
}

/** Copies of one NPC have items with the same id, and a taker may have had one off another. */
export function unusedItemId(id: string, items: readonly ItemState[]): string {
  const ids = [id, ...items.map((_, index) => `${index}${id}`.slice(0, id.length))];
  return ids.find((each) => !items.some((item) => item.id === each)) ?? id;
}

const countedSchema = v.object({ quantity: v.number() });
/** A weapon that is its own ammunition, such as a grenade, counts its shots. */
const expendableSchema = v.object({
  ammunition: v.literal("itself"),
  shots: v.object({ value: v.number(), max: v.pipe(v.number(), v.minValue(1)) }),
});

/** Whether one item can stand for several of its kind. */
export function isStack({ system }: ItemState): boolean {
  return v.is(countedSchema, system) || v.is(expendableSchema, system);
}

export function quantityOf({ system }: ItemState): number {
  if (v.is(expendableSchema, system)) return system.shots.value;
  return v.is(countedSchema, system) ? system.quantity : 1;
}

export function withQuantity<Item extends ItemState>(item: Item, quantity: number): Item {
  if (!isStack(item)) return item;
  const count = v.is(expendableSchema, item.system)
    ? { shots: { value: quantity, max: Math.max(1, quantity) } }
    : { quantity };
  return { ...item, system: { ...item.system, ...count } };
}

/** Whether every item that these changes take away is still there, with none of it used up. */
export function canPartWith(items: ItemState[], changes: readonly Change[]): boolean {
  return changes.every(({ path: [name, id], before }, index) => {
    if (name !== ITEMS || !v.is(itemSchema, before)) return true;
    const item = changeItems(items, changes.slice(0, index)).find((each) => each.id === id);
    return !!item && quantityOf(item) === quantityOf(before);
  });
}
