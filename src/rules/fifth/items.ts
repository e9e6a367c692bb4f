import * as v from "valibot";
import { OWNED_FIELDS } from "../core/inventory.ts";
import type { ItemState } from "../core/ruleset.ts";
import {
  bonus,
  boolean,
  choice,
  group,
  integer,
  list,
  options,
  override,
  type Stored,
  string,
  type ValueOf,
} from "../core/schema.ts";
import { ABILITIES, COSTS, POOLS, type Terms } from "./terms.ts";

/* eslint-disable @typescript-eslint/explicit-function-return-type -- The fields are the types. */

const ACTIVATIONS = options(COSTS.labels, ["action", "bonus", "reaction", "free", "long"]);

export const DURATIONS = options("FIFTH.Duration", [
  "removed",
  "turnStart",
  "turnEnd",
  "rounds",
  "encounter",
]);
export type Duration = ValueOf<typeof DURATIONS>;

function weaponSchema(terms: Terms) {
  return group({
    notes: string("html"),
    kind: choice(options("FIFTH.WeaponKind", ["ranged", "melee"])),
    properties: list(choice(terms.properties)),
    damage: string("dice", "1d6"),
    damageType: choice(terms.damageTypes, "energy"),
    /** In two hands if it is versatile, or of the other end if it is double. */
    secondDamage: string("dice"),
    extraDamage: string("dice"),
    extraType: choice(terms.damageTypes, "energy"),
    /** In feet. A long range of 0 means that it has only the one. */
    range: group({ normal: integer(50), long: integer(200) }),
    /** Shots are not counted if the maximum is 0. */
    shots: group({ value: integer(0), max: integer(0) }),
    /** Below these scores it is used with disadvantage. */
    minimum: group({ str: integer(0, 0, 30), dex: integer(0, 0, 30) }),
    criticalRange: integer(1, 1, 20),
    /** The DC of a save against it, if not the usual. */
    difficulty: override(1),
    attackBonus: bonus(),
    damageBonus: bonus(),
    overrides: group({ attack: override(), damage: override() }),
    /** How many times it is used in its owner's Multiattack. */
    multiattack: integer(0, 0, 20),
    proficient: boolean(true),
    /** In hand. */
    equipped: boolean(true),
    twoHands: boolean(),
  });
}

function armorSchema(terms: Terms) {
  return group({
    notes: string("html"),
    kind: choice(options("FIFTH.ArmorKind", ["light", "medium", "heavy", "shield"])),
    /** As the game's own tables print it. A shield's is always a bonus. */
    armorClass: integer(0, 0, 99),
    maxDexterity: override(0, 99),
    /** Below this Strength it slows its wearer. */
    minimumStrength: integer(0, 0, 30),
    resistances: list(choice(terms.damageTypes)),
    proficient: boolean(true),
    equipped: boolean(true),
  });
}

/** What using something does, be it a power, a trait, a grenade or a medpac. */
function effectFields(terms: Terms) {
  return {
    notes: string("html"),
    activation: choice(ACTIVATIONS),
    delivery: choice(
      options("FIFTH.Delivery", ["automatic", "save", "rangedAttack", "meleeAttack"]),
    ),
    save: choice(ABILITIES, "dex"),
    difficulty: override(1),
    halfOnSave: boolean(true),
    /** In feet; 0 for the user alone, or for an area that starts there. */
    range: integer(30),
    area: group({
      shape: choice(options("FIFTH.Shape", ["none", "burst", "cone", "line", "rectangle"])),
      size: integer(10, 5, 500),
      width: integer(5, 5, 500),
      /** It spreads around total cover. */
      spreads: boolean(),
    }),
    damage: string("dice"),
    damageType: choice(terms.damageTypes, "energy"),
    healing: string("dice"),
    /** Adds the ability's modifier to the damage or healing. */
    addsAbility: boolean(),
    temporary: group({ amount: string("dice"), pool: choice(POOLS) }),
    /** As a reaction, it takes this much off damage to its owner. */
    reduction: string("dice"),
    condition: group({
      id: choice(options(terms.conditions.labels, ["none", ...terms.conditions.values])),
      level: integer(1, 1, 6),
      duration: choice(DURATIONS),
      rounds: integer(10, 1, 9999),
      repeatsSave: boolean(),
      damage: string("dice"),
    }),
    /** Feet that it pushes its targets away, and feet of movement that it gives them. */
    push: integer(0, 0, 500),
    movement: integer(0, 0, 500),
    fear: boolean(),
  };
}

function powerSchema(terms: Terms) {
  return group({
    ...effectFields(terms),
    kind: choice(terms.powerKinds),
    /** Behind its attack roll and its DC. */
    ability: choice(options(ABILITIES.labels, ["casting", ...ABILITIES.values])),
    /** 0 is at will. */
    level: integer(0, 0, 9),
    /** Its cost, if not the usual. */
    points: override(0),
    /** Uses are not counted if the maximum is 0. */
    uses: group({ value: integer(0), max: integer(0) }),
    recharge: choice(options("FIFTH.Rest", ["long", "short"])),
    /** More damage or healing for each level that it is raised by. */
    perLevel: string("dice"),
    concentration: boolean(),
  });
}

function gearSchema(terms: Terms) {
  return group({
    ...effectFields(terms),
    kind: choice(options("FIFTH.GearKind", ["other", "grenade", "medpac"])),
    ability: choice(ABILITIES, "wis"),
    quantity: integer(1),
    consumable: boolean(true),
  });
}

export function itemTypes(terms: Terms) {
  return {
    Weapon: weaponSchema(terms),
    Armor: armorSchema(terms),
    Power: powerSchema(terms),
    Gear: gearSchema(terms),
  };
}

type Schemas = ReturnType<typeof itemTypes>;
export type ItemKind = keyof Schemas;
/** Type names are global, so each game puts its id in front: `sw5eWeapon`. */
export type ItemOf<Kind extends ItemKind> = Kind extends ItemKind
  ? ItemState<`${string}${Kind}`, Stored<Schemas[Kind]>>
  : never;
export type FifthItem = ItemOf<ItemKind>;
export type Weapon = ItemOf<"Weapon">;
export type Usable = ItemOf<"Power" | "Gear">;

export function itemSchema(terms: Terms): v.GenericSchema<unknown, FifthItem> {
  const schemas = itemTypes(terms);
  const owned = <Kind extends ItemKind>(kind: Kind) =>
    v.object({
      ...OWNED_FIELDS,
      type: v.literal(`${terms.id}${kind}` as const),
      system: schemas[kind],
    });
  return v.variant("type", [owned("Weapon"), owned("Armor"), owned("Power"), owned("Gear")]);
}

export function isKind<Kind extends ItemKind>(
  item: FifthItem,
  kind: Kind,
): item is FifthItem & ItemOf<Kind> {
  return item.type.endsWith(kind);
}

export function itemsOfKind<Kind extends ItemKind>(
  items: FifthItem[],
  kind: Kind,
): (FifthItem & ItemOf<Kind>)[] {
  return items.filter((item) => isKind(item, kind));
}

export function hasProperty({ system }: Weapon, property: string): boolean {
  return system.properties.includes(property);
}
