import * as v from "valibot";
import { groupOf, type Sources } from "../model/derive/sources.ts";
import { hasTrait } from "../model/derive/traits.ts";
import { type Weapon, weaponSchema } from "../model/items.ts";

const GUNS: Weapon["system"]["group"][] = ["pistols", "rifles", "heavy"];

export function mayClub(sources: Sources, weapon: Weapon): boolean {
  const isGun = weapon.system.kind === "ranged" && GUNS.includes(groupOf(sources, weapon));
  return isGun && !weapon.mount && hasTrait(sources, "gunClub");
}

/** The gun as a plain club, which has nothing of it but its size, its state and its load. */
export function asClub(gun: Weapon): Weapon {
  const { size, equipped, step, shots } = gun.system;
  const club = {
    key: "club",
    kind: "melee",
    group: "simple",
    damage: "1d6",
    types: ["bludgeoning"],
  };
  return { ...gun, system: v.parse(weaponSchema, { ...club, size, equipped, step, shots }) };
}
