import * as v from "valibot";
import { OWNED_FIELDS } from "../../core/inventory.ts";
import {
  amount,
  bonus,
  boolean,
  choice,
  group,
  integer,
  list,
  options,
  override,
  string,
} from "../../core/schema.ts";
import {
  CLASS_FIELDS,
  FEAT_FIELDS,
  PICK_FIELDS,
  SPECIES_FIELDS,
  TALENT_FIELDS,
  TREE_FIELDS,
} from "./character-options.ts";
import type { Mount } from "./derive/crew.ts";
import type { AsPrinted } from "./derive/routines.ts";
import { HAZARD_FIELDS } from "./hazard.ts";
import { EFFECT_FIELDS } from "./item-effects.ts";
import { POWER_FIELDS } from "./power.ts";
import { SIZES } from "./sizes.ts";
import { SKILLS } from "./skills.ts";
import { ARMOR_WEIGHTS, DAMAGE_TYPES, WEAPON_GROUPS } from "./terms.ts";
import { LAST_STEP } from "./track.ts";
import { mountingSchema } from "./vehicle.ts";

/** The key is how other items and the rules know it, whatever it is called. */
const described = { key: string(), notes: string("html") };
const working = { ...described, ...EFFECT_FIELDS };
/** In credits and kilograms, for one. */
const carried = { ...working, price: integer(0), mass: amount() };

export const WEAPON_MODES = options("SAGA.Mode", ["lethal", "stun"]);

const AMMUNITION = options("SAGA.Ammunition", [
  "none",
  "powerPack",
  "energyCell",
  "clip",
  "quiver",
  "fuel",
  "grenade",
  "missile",
  "concussionMissile",
  "torpedo",
  "itself",
]);

export const RATES = options("SAGA.Rate", ["single", "autofire"]);

/** What attacks on the item itself have done to it. */
const worn = { hpLost: integer(0), step: integer(0, 0, LAST_STEP) };

export const WEAPON_FIELDS = {
  ...carried,
  kind: choice(options("SAGA.WeaponKind", ["ranged", "melee"])),
  group: choice(WEAPON_GROUPS),
  size: choice(SIZES, "medium"),
  damage: string("dice", "1d6"),
  /** All but the first take its dice from its owner, in place of the ones above. */
  damageFrom: choice(options("SAGA.DamageFrom", ["dice", "bite", "claw", "unarmed"])),
  /** The damage of a double weapon's other end. Blank for any other weapon. */
  otherEnd: string("dice"),
  types: list(choice(DAMAGE_TYPES)),
  stun: choice(options("SAGA.Stun", ["none", "setting", "only"])),
  /** Blank when stun uses the usual dice. */
  stunDamage: string("dice"),
  /** How far a shot reaches on stun; 0 when it has the usual range bands. */
  stunRange: integer(6),
  /** The far edge of each band in squares; 0 for a band that the weapon lacks. */
  range: group({
    pointBlank: integer(20),
    short: integer(40),
    medium: integer(60),
    long: integer(80),
  }),
  autofire: choice(options("SAGA.Autofire", ["none", "setting", "only"])),
  area: choice(options("SAGA.Area", ["none", "burst", "splash", "cone"])),
  /** A burst's radius or a cone's length, in squares. */
  areaSize: integer(2, 1, 99),
  /** Squares beyond its wielder's own reach. */
  extraReach: integer(0, 0, 99),
  /** Shots are not counted if the maximum is 0. */
  shots: group({ value: integer(0), max: integer(0) }),
  /** What a reload uses up. */
  ammunition: choice(AMMUNITION),
  stock: choice(options("SAGA.Stock", ["none", "extended", "folded"])),
  carbine: boolean(),
  throwable: boolean(),
  improvised: boolean(),
  /** Its owner is proficient with this one weapon, whatever its group. */
  familiar: boolean(),
  attackBonus: bonus(),
  damageBonus: bonus(),
  overrides: group({ attack: override(), damage: override() }),
  /** In hand. */
  equipped: boolean(true),
  /** Where it is when not in hand. */
  kept: choice(options("SAGA.Kept", ["holster", "container", "ground"])),
  twoHands: boolean(),
  mode: choice(WEAPON_MODES),
  rate: choice(RATES),
  mounting: mountingSchema,
  ...worn,
};
export const weaponSchema = group(WEAPON_FIELDS);

const armorSchema = group({
  ...carried,
  weight: choice(ARMOR_WEIGHTS),
  reflex: integer(0, 0, 99),
  fortitude: integer(0, 0, 99),
  maxDexterity: override(0, 99),
  /** It counts only for a wearer who has Attune Armor. */
  attuned: boolean(),
  equipped: boolean(true),
});

const equipmentSchema = group({
  ...carried,
  quantity: integer(1),
  equipped: boolean(),
  /** The weapons that it reloads. */
  ammunition: choice(AMMUNITION),
  /** A device has a condition track of its own, which hinders these skills. */
  usedFor: list(choice(SKILLS)),
  /** Each use of one of its activations spends one. They are not counted if the maximum is 0. */
  charges: group({ value: integer(0), max: integer(0) }),
  /** The damage of an explosive that is placed with Mechanics, and its radius in squares. */
  blast: group({ damage: string("dice"), radius: integer(1, 1, 99) }),
  size: choice(SIZES, "tiny"),
  ...worn,
});

export const ITEM_TYPES = {
  weapon: weaponSchema,
  armor: armorSchema,
  equipment: equipmentSchema,
  species: group({ ...working, ...SPECIES_FIELDS }),
  class: group({ ...working, ...CLASS_FIELDS }),
  feat: group({ ...working, ...FEAT_FIELDS }),
  talent: group({ ...working, ...TALENT_FIELDS }),
  technique: group({ ...working, ...PICK_FIELDS }),
  secret: group({ ...working, ...PICK_FIELDS }),
  power: group({ ...described, ...POWER_FIELDS, reminder: EFFECT_FIELDS.reminder }),
  tree: group({ ...described, ...TREE_FIELDS }),
  hazard: group({ ...described, challengeLevel: integer(0, 0, 99), ...HAZARD_FIELDS }),
};

export function ownedSchema<Type extends keyof typeof ITEM_TYPES>(
  type: Type,
): v.ObjectSchema<
  typeof OWNED_FIELDS & {
    type: v.LiteralSchema<Type, undefined>;
    system: (typeof ITEM_TYPES)[Type];
  },
  undefined
> {
  return v.object({ ...OWNED_FIELDS, type: v.literal(type), system: ITEM_TYPES[type] });
}

export const itemSchema = v.variant("type", [
  ownedSchema("weapon"),
  ownedSchema("armor"),
  ownedSchema("equipment"),
  ownedSchema("species"),
  ownedSchema("class"),
  ownedSchema("feat"),
  ownedSchema("talent"),
  ownedSchema("technique"),
  ownedSchema("secret"),
  ownedSchema("power"),
  ownedSchema("tree"),
  ownedSchema("hazard"),
]);
export type SagaItem = v.InferOutput<typeof itemSchema>;
type ItemType = SagaItem["type"];
export type ItemOf<T extends ItemType> = Extract<SagaItem, { type: T }>;
/** It has a `mount` as it is fired from a vehicle and `printed` in a routine, but neither as it is stored. */
export type Weapon = ItemOf<"weapon"> & { mount?: Mount; printed?: AsPrinted };
export type Armor = ItemOf<"armor">;

export function itemsOfType<T extends ItemType>(items: SagaItem[], type: T): ItemOf<T>[] {
  return items.filter((item): item is ItemOf<T> => item.type === type);
}

/** What is chosen at a level, perhaps for one weapon group or skill. */
export type Picked = ItemOf<"feat" | "talent" | "technique" | "secret">;

export function isPicked(item: SagaItem): item is Picked {
  return "asks" in item.system;
}

export type ItemWithEffects = Exclude<SagaItem, ItemOf<"power" | "tree" | "hazard">>;

export function hasEffects(item: SagaItem): item is ItemWithEffects {
  return "effects" in item.system;
}

/** Copies of one item have the same key. One that has none is like no other. */
export function keyOf({ id, system }: SagaItem): string {
  return system.key || id;
}
