import { itemsOfType, keyOf, type Picked } from "../model/items.ts";
import type { Character, Library } from "./character.ts";
import { treesOf } from "./classes.ts";

/** The key of the class that a talent would have been taken in, or blank. */
export function classOffering(item: Picked, { items }: Character, library: Library): string {
  if (item.type !== "talent") return "";
  const found = itemsOfType(items, "class").find(
    (entry) =>
      entry.system.talents !== "none" && treesOf(entry, library).includes(item.system.tree),
  );
  return found ? keyOf(found) : "";
}
