import { localize } from "../../host/localize.ts";
import type { Use } from "../../rules/fifth/derive/uses.ts";
import { isKind, type ItemOf, type Weapon } from "../../rules/fifth/items.ts";

/** The points that a power takes, and the uses that it has left. */
export function costTags({ item, points }: Use): string[] {
  const uses = isKind(item, "Power") && item.system.uses.max > 0 && item.system.uses;
  return [
    ...(points > 0 ? [localize("FIFTH.Sheet.points", { points })] : []),
    ...(uses ? [`${uses.value}/${uses.max}`] : []),
  ];
}

/** One that lessens damage is offered when the damage comes, and has no button. */
export function hasButton({ item, active }: Use): boolean {
  const limited = isKind(item, "Power") && item.system.uses.max > 0;
  return (active || limited) && !item.system.reduction;
}

export function useTags(use: Use): string[] {
  const { item, points } = use;
  const { activation, area, reduction } = item.system;
  if (!hasButton(use) && !reduction) return [];
  const power = isKind(item, "Power") ? item.system : null;
  const shape = { what: localize(`FIFTH.Shape.${area.shape}`), feet: area.size };
  return [
    ...(power?.level ? [localize("FIFTH.Line.level", { level: power.level })] : []),
    localize(`FIFTH.Cost.${activation}`),
    ...(area.shape === "none" ? [] : [localize("FIFTH.Sheet.sized", shape)]),
    ...(power?.concentration ? [localize("FIFTH.Field.concentration")] : []),
    ...(points > 0 ? [localize("FIFTH.Sheet.points", { points })] : []),
  ];
}

export function weaponTags({ system }: Weapon): string[] {
  return [
    `${system.damage} ${localize(`FIFTH.DamageType.${system.damageType}`)}`,
    ...system.properties.map((property) => localize(`FIFTH.Property.${property}`)),
  ];
}

export function armorTags({ system }: ItemOf<"Armor">, bonus: number): string[] {
  return [
    localize(`FIFTH.ArmorKind.${system.kind}`),
    localize("FIFTH.Sheet.armorBonus", { bonus }),
  ];
}
