import type { Modifier } from "../../core/modifiers.ts";
import type { ItemState } from "../../core/ruleset.ts";
import { verbatim } from "../../core/text.ts";
import type { EditionModel } from "../edition.ts";
import { type FifthItem, type ItemOf, itemsOfKind } from "../items.ts";
import { abilityModifier, modifier } from "../words.ts";

/** One suit and one shield. Of several that are equipped, only the best counts. */
export function wornArmor(items: FifthItem[]): ItemOf<"Armor">[] {
  const equipped = itemsOfKind(items, "Armor")
    .filter(({ system }) => system.equipped)
    .sort((a, b) => b.system.armorClass - a.system.armorClass);
  return [
    equipped.find(({ system }) => system.kind !== "shield"),
    equipped.find(({ system }) => system.kind === "shield"),
  ].filter((each) => each !== undefined);
}

export function armorTerms(
  worn: ItemOf<"Armor">[],
  dexterity: number,
  edition: EditionModel,
): Modifier[] {
  const suit = worn.find(({ system }) => system.kind !== "shield");
  const shield = worn.find(({ system }) => system.kind === "shield");
  const most = suit?.system.maxDexterity ?? Infinity;
  const term = (id: string, item: ItemState | undefined, value: number): Modifier[] =>
    item ? [{ id, label: verbatim(item.name), value }] : [];
  return [
    modifier("base", 10),
    ...term("armor", suit, edition.armorBonus(suit?.system.armorClass ?? 0)),
    // Armor that allows no Dexterity spares the clumsy too.
    abilityModifier("dex", most === 0 ? 0 : Math.min(dexterity, most)),
    ...term("shield", shield, shield?.system.armorClass ?? 0),
  ];
}
