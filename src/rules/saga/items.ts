import * as v from "valibot";
import { OWNED_FIELDS } from "../core/inventory.ts";
import {
  bonus,
  choice,
  flag,
  group,
  list,
  options,
  override,
  whole,
  words,
} from "../core/schema.ts";
import { effectSchema, TRAITS } from "./effects.ts";
import { SIZES } from "./sizes.ts";
import { SKILLS } from "./skills.ts";
import { ARMOR_WEIGHTS, DAMAGE_TYPES, PROFICIENCIES, WEAPON_GROUPS } from "./terms.ts";
import { LAST_STEP } from "./track.ts";

const described = { notes: words("html"), effects: list(effectSchema) };

export const WEAPON_MODES = options("SAGA.Mode", ["lethal", "stun"]);

const AMMUNITION = options("SAGA.Ammunition", [
  "none",
  "powerPack",
  "energyCell",
  "clip",
  "quiver",
  "itself",
]);

export const RATES = options("SAGA.Rate", ["single", "autofire"]);

/** What attacks on the item itself have done to it. */
const worn = { hpLost: whole(0), step: whole(0, 0, LAST_STEP) };

export const WEAPON_FIELDS = {
  ...described,
  kind: choice(options("SAGA.WeaponKind", ["ranged", "melee"])),
  group: choice(WEAPON_GROUPS),
  size: choice(SIZES, "medium"),
  damage: words("dice", "1d6"),
  /** The damage of a double weapon's other end. Blank for any other weapon. */
  otherEnd: words("dice"),
  types: list(choice(DAMAGE_TYPES)),
  stun: choice(options("SAGA.Stun", ["none", "setting", "only"])),
  /** Blank when stun uses the usual dice. */
  stunDamage: words("dice"),
  /** How far a shot reaches on stun; 0 when it has the usual range bands. */
  stunRange: whole(6),
  /** The far edge of each band in squares; 0 for a band that the weapon lacks. */
  range: group({ pointBlank: whole(20), short: whole(40), medium: whole(60), long: whole(80) }),
  autofire: choice(options("SAGA.Autofire", ["none", "setting", "only"])),
  area: choice(options("SAGA.Area", ["none", "burst", "splash", "cone"])),
  /** A burst's radius or a cone's length, in squares. */
  areaSize: whole(2, 1, 99),
  /** Squares beyond its wielder's own reach. */
  extraReach: whole(0, 0, 99),
  /** Shots are not counted if the maximum is 0. */
  shots: group({ value: whole(0), max: whole(0) }),
  /** What a reload uses up. */
  ammunition: choice(AMMUNITION),
  stock: choice(options("SAGA.Stock", ["none", "extended", "folded"])),
  carbine: flag(),
  throwable: flag(),
  improvised: flag(),
  /** Its owner is proficient with this one weapon, whatever its group. */
  familiar: flag(),
  attackBonus: bonus(),
  damageBonus: bonus(),
  overrides: group({ attack: override(), damage: override() }),
  /** In hand. */
  equipped: flag(true),
  /** Where it is when not in hand. */
  kept: choice(options("SAGA.Kept", ["holster", "container", "ground"])),
  twoHands: flag(),
  mode: choice(WEAPON_MODES),
  rate: choice(RATES),
  ...worn,
};
export const weaponSchema = group(WEAPON_FIELDS);

const armorSchema = group({
  ...described,
  weight: choice(ARMOR_WEIGHTS),
  reflex: whole(0, 0, 99),
  fortitude: whole(0, 0, 99),
  maxDexterity: override(0, 99),
  equipped: flag(true),
});

const equipmentSchema = group({
  ...described,
  quantity: whole(1),
  equipped: flag(),
  /** The weapons that it reloads. */
  ammunition: choice(AMMUNITION),
  /** A device has a condition track of its own, which hinders these skills. */
  usedFor: list(choice(SKILLS)),
  size: choice(SIZES, "tiny"),
  ...worn,
});

const classSchema = group({
  ...described,
  levels: whole(1, 1, 99),
  heroic: flag(true),
  baseAttack: choice(options("SAGA.BaseAttack", ["full", "threeQuarters"])),
  defenses: group({ reflex: whole(0, 0, 99), fortitude: whole(0, 0, 99), will: whole(0, 0, 99) }),
});

const featSchema = group({
  ...described,
  /** Keeps its effects on attacks to one group of weapons. */
  weaponGroup: choice(options(WEAPON_GROUPS.labels, ["any", ...WEAPON_GROUPS.values])),
  proficiencies: list(choice(PROFICIENCIES)),
  traits: list(choice(TRAITS)),
});

export const ITEM_TYPES = {
  weapon: weaponSchema,
  armor: armorSchema,
  equipment: equipmentSchema,
  class: classSchema,
  feat: featSchema,
  talent: featSchema,
};

export const itemSchema = v.variant("type", [
  v.object({ ...OWNED_FIELDS, type: v.literal("weapon"), system: weaponSchema }),
  v.object({ ...OWNED_FIELDS, type: v.literal("armor"), system: armorSchema }),
  v.object({ ...OWNED_FIELDS, type: v.literal("equipment"), system: equipmentSchema }),
  v.object({ ...OWNED_FIELDS, type: v.literal("class"), system: classSchema }),
  v.object({ ...OWNED_FIELDS, type: v.literal("feat"), system: featSchema }),
  v.object({ ...OWNED_FIELDS, type: v.literal("talent"), system: featSchema }),
]);

export type SagaItem = v.InferOutput<typeof itemSchema>;
type ItemType = SagaItem["type"];
export type ItemOf<T extends ItemType> = Extract<SagaItem, { type: T }>;
export type Weapon = ItemOf<"weapon">;
export type Armor = ItemOf<"armor">;

export function itemsOfType<T extends ItemType>(items: SagaItem[], type: T): ItemOf<T>[] {
  return items.filter((item): item is ItemOf<T> => item.type === type);
}
