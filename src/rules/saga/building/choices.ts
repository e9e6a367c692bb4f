import type { Grant } from "../model/character-options.ts";
import { awaitsChoice, choiceOf } from "../model/choice.ts";
import { teachesChoice } from "../model/item-effects.ts";
import {
  isPicked,
  itemsOfType,
  keyOf,
  type Picked,
  type SagaItem,
  type Weapon,
} from "../model/items.ts";
import { SKILLS } from "../model/skills.ts";
import { WEAPON_GROUPS } from "../model/terms.ts";
import { type Character, copyOf, type Judged, type Library, withKey } from "./character.ts";

const GROUPS = WEAPON_GROUPS.values.filter((each) => each !== "exotic" && each !== "natural");

/** An item once for each thing that it could be taken for. One that asks nothing comes back alone. */
export function variantsOf(item: Picked, who: Judged, library: Library): Picked[] {
  if (!awaitsChoice(item)) return [item];
  const taken = (
    chosen: Partial<Pick<Picked["system"], "weaponGroup" | "skill" | "subject">>,
  ): Picked => Object.assign({}, item, { system: { ...item.system, ...chosen } });
  const subjects = (items: SagaItem[]): Picked[] =>
    [...new Map(items.map((each) => [keyOf(each), each.name]))].map(([key, name]) =>
      taken({ subject: { key, name } }),
    );
  const weapons = weaponsKnown(who, library);
  const exotic = weapons.filter(({ system }) => system.group === "exotic");

  switch (item.system.asks) {
    case "skill":
      return SKILLS.values.map((skill) => taken({ skill }));
    case "power":
      return subjects(itemsOfType(who.items, "power"));
    case "weapon":
      return subjects(weapons);
    case "exoticWeapon":
      return subjects(exotic);
    default: {
      const groups = GROUPS.map((weaponGroup) => taken({ weaponGroup }));
      if (teachesChoice(item.system)) return groups;
      const natural = itemsOfType(who.items, "weapon").some(isNatural);
      return [
        ...groups,
        ...(natural ? [taken({ weaponGroup: "natural" })] : []),
        ...subjects(exotic),
      ];
    }
  }
}

export function isNatural({ system }: Weapon): boolean {
  return system.group === "natural";
}

/** Its own weapons, and every other that it could come by. */
export function weaponsKnown({ items }: Character, { entries }: Library): Weapon[] {
  const others = itemsOfType(entries, "weapon").filter((weapon) => !isNatural(weapon));
  return [...itemsOfType(items, "weapon"), ...others];
}

/** The feat that a class or species gives, with its choice made if the grant makes it. */
export function granted({ key, choice }: Grant, who: Judged, library: Library): Picked[] {
  const feat = withKey(itemsOfType(library.entries, "feat"), key);
  if (!feat || !choice) return feat ? [feat] : [];
  return variantsOf(feat, who, library).filter(({ system }) => choiceOf(system) === choice);
}

export function isAmong(grants: Grant[], item: Picked): boolean {
  return grants.some(
    ({ key, choice }) => key === keyOf(item) && ["", choiceOf(item.system)].includes(choice),
  );
}

/** A copy for a character to own, which remembers the class or species that it came from. */
export function takenIn(source: SagaItem, item: SagaItem, library: Library): SagaItem {
  const copy = copyOf(item, library);
  if (isPicked(copy)) copy.system.takenIn = keyOf(source);
  return copy;
}
