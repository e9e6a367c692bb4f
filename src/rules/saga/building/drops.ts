import { type ItemOf, itemsOfType, keyOf, type Picked, type SagaItem } from "../items.ts";
import { type Character, type Library, withKey } from "./character.ts";
import { treesOf } from "./classes.ts";

/** The equipment that more of the same is added to. */
export function stackFor({ items }: Character, item: SagaItem): ItemOf<"equipment"> | undefined {
  return item.type === "equipment"
    ? withKey(itemsOfType(items, "equipment"), keyOf(item))
    : undefined;
}

/** The key of the class that a talent would have been taken in, or blank. */
export function classOffering(item: Picked, { items }: Character, library: Library): string {
  if (item.type !== "talent") return "";
  const found = itemsOfType(items, "class").find(
    (entry) =>
      entry.system.talents !== "none" && treesOf(entry, library).includes(item.system.tree),
  );
  return found ? keyOf(found) : "";
}
