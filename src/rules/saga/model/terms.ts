import { recordOf } from "../../core/records.ts";
import { group, integer, options, type ValueOf } from "../../core/schema.ts";

export const ABILITIES = options("SAGA.Ability", ["str", "dex", "con", "int", "wis", "cha"]);
export type Ability = ValueOf<typeof ABILITIES>;

export const DEFENSES = options("SAGA.Stat", ["reflex", "fortitude", "will"]);
export type Defense = ValueOf<typeof DEFENSES>;

export const NATURES = options("SAGA.Nature", ["living", "droid", "object"]);

export const MOVEMENTS = options("SAGA.Movement", ["land", "climb", "burrow", "fly", "swim"]);
export type Movement = ValueOf<typeof MOVEMENTS>;

export const speedsSchema = group(
  recordOf(MOVEMENTS.values, (movement) => integer(movement === "land" ? 6 : 0)),
);

export const VISIONS = options("SAGA.Vision", ["normal", "lowLight", "dark"]);

export const METRES_PER_SQUARE = 1.5;

export const DAMAGE_TYPES = options("SAGA.DamageType", [
  "energy",
  "bludgeoning",
  "piercing",
  "slashing",
  "ion",
  "fire",
  "sonic",
  "acid",
]);

export const WEAPON_GROUPS = options("SAGA.WeaponGroup", [
  "simple",
  "pistols",
  "rifles",
  "heavy",
  "advancedMelee",
  "lightsabers",
  "exotic",
  "natural",
]);

export const ARMOR_WEIGHTS = options("SAGA.Proficiency", [
  "lightArmor",
  "mediumArmor",
  "heavyArmor",
]);

/** Exotic weapons are learnt one at a time, on the weapon; natural ones need no learning. */
export const PROFICIENCIES = options("SAGA.Proficiency", [
  "simple",
  "pistols",
  "rifles",
  "heavy",
  "advancedMelee",
  "lightsabers",
  ...ARMOR_WEIGHTS.values,
]);

export const RANGE_BANDS = options("SAGA.Range", ["pointBlank", "short", "medium", "long"]);
export type RangeBand = ValueOf<typeof RANGE_BANDS>;

export const COSTS = options("SAGA.Cost", ["free", "swift", "move", "standard", "full"]);
export type Cost = ValueOf<typeof COSTS>;

export const APPENDAGES = options("SAGA.Appendage", [
  "probe",
  "instrument",
  "tool",
  "hand",
  "claw",
]);
export type Appendage = ValueOf<typeof APPENDAGES>;

export const OPPONENT_KINDS = options("SAGA.OpponentKind", [
  "other",
  "trooper",
  "thug",
  "hunter",
  "leader",
  "droid",
  "beast",
  "forceUser",
]);

export const POOLS = options("SAGA.Field", ["hp", "shield"]);
