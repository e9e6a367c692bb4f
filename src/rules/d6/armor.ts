import { DIE, pipsOf } from "../core/die-codes.ts";
import type { D6Item } from "./items.ts";

type Armor = Extract<D6Item, { type: "d6Armor" }>;

function pipsOfArmor({ system }: Armor): number {
  return pipsOf(system.code) ?? 0;
}

/** Armor of a die or more is a whole suit. A piece of a pip or two, such as a helmet, goes with others. */
export function isSuit(armor: Armor): boolean {
  return pipsOfArmor(armor) >= DIE;
}

/** The armor that counts: of several suits that are equipped, only the best. */
export function wornArmor(items: D6Item[]): Armor[] {
  const equipped = items
    .filter((item) => item.type === "d6Armor")
    .filter(({ system }) => system.equipped);
  const [suit] = equipped.filter(isSuit).sort((a, b) => pipsOfArmor(b) - pipsOfArmor(a));
  return equipped.filter((each) => each === suit || !isSuit(each));
}
