import * as v from "valibot";
import { OWNED_FIELDS } from "../core/inventory.ts";
import { choice, flag, group, options, whole, words, type Stored } from "../core/schema.ts";

const weaponSchema = group({
  kind: choice(options("D6.WeaponKind", ["ranged", "close", "thrown"])),
  skill: choice(options("D6.Skill", ["blaster", "heavyWeapons", "melee", "brawling", "throwing"])),
  /** The name of a skill that a player has added. A wielder who has it rolls that instead. */
  ownSkill: words(),
  damage: words("code", "4D"),
  addsStrength: flag(),
  /** In close combat. */
  difficulty: whole(5, 0, 99),
  range: group({ short: whole(10), medium: whole(30), long: whole(120) }),
  blastRadius: whole(0, 0, 10),
  /** A thrown weapon is used up. */
  quantity: whole(1),
  equipped: flag(true),
  notes: words("html"),
});

const armorSchema = group({
  code: words("code", "1D"),
  equipped: flag(true),
  notes: words("html"),
});

const equipmentSchema = group({ quantity: whole(1), medpac: flag(), notes: words("html") });

export const ITEM_TYPES = {
  d6Weapon: weaponSchema,
  d6Armor: armorSchema,
  d6Equipment: equipmentSchema,
};

export const itemSchema = v.variant("type", [
  v.object({ ...OWNED_FIELDS, type: v.literal("d6Weapon"), system: weaponSchema }),
  v.object({ ...OWNED_FIELDS, type: v.literal("d6Armor"), system: armorSchema }),
  v.object({ ...OWNED_FIELDS, type: v.literal("d6Equipment"), system: equipmentSchema }),
]);
export type D6Item = v.InferOutput<typeof itemSchema>;
export type Weapon = Stored<typeof weaponSchema>;

export const FIST: Weapon = v.parse(weaponSchema, {
  kind: "close",
  skill: "brawling",
  damage: "0D",
  addsStrength: true,
});

export function medpacOf(items: D6Item[]): Extract<D6Item, { type: "d6Equipment" }> | undefined {
  return items
    .filter((item) => item.type === "d6Equipment")
    .find(({ system }) => system.medpac && system.quantity > 0);
}
