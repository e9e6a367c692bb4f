import * as v from "valibot";
import { OWNED_FIELDS } from "../core/inventory.ts";
import { boolean, choice, group, integer, options, type Stored, string } from "../core/schema.ts";

const weaponSchema = group({
  kind: choice(options("D6.WeaponKind", ["ranged", "close", "thrown"])),
  skill: choice(options("D6.Skill", ["blaster", "heavyWeapons", "melee", "brawling", "throwing"])),
  /** The name of a skill that a player has added. A wielder who has it rolls that instead. */
  ownSkill: string(),
  damage: string("code", "4D"),
  addsStrength: boolean(),
  /** In close combat. */
  difficulty: integer(5, 0, 99),
  range: group({ short: integer(10), medium: integer(30), long: integer(120) }),
  blastRadius: integer(0, 0, 10),
  /** A thrown weapon is used up. */
  quantity: integer(1),
  equipped: boolean(true),
  notes: string("html"),
});

const armorSchema = group({
  code: string("code", "1D"),
  equipped: boolean(true),
  notes: string("html"),
});

const equipmentSchema = group({ quantity: integer(1), medpac: boolean(), notes: string("html") });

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
