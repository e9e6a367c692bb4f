import { options, predicate, type Stored, type ValueOf } from "../../core/schema.ts";
import { ABILITIES, WEAPON_GROUPS } from "./terms.ts";

/** What can be true of an effect's owner. */
const OWN_FACTS = ["lightArmor", "trainedArmor", "raging", "aboard", "prone", "belowHalf"] as const;

/** What can be true of whoever is on the other end of an attack, a power or a talent. */
export const TARGET_FACTS = [
  "deniedDexterity",
  /** It has a Dark Side Score. */
  "darkFoe",
  /** False for one who cannot be flanked. */
  "target:flanked",
  "target:prone",
  "target:belowHalf",
  "target:droid",
  /** An object, a vehicle or something carried. */
  "target:object",
] as const;

/** What can be true of an attack or a power. */
export const ATTACK_FACTS = [
  "melee",
  "ranged",
  "unarmed",
  "thrown",
  "twoHands",
  "lightWeapon",
  "proficient",
  "autofire",
  "area",
  "pointBlank",
  /** In melee, or from within 6 squares. */
  "close",
  "aimed",
  "intoMelee",
  "totalConcealment",
  /** No option has added to the weapon's dice. */
  "singleShot",
  "standardAction",
  "charge",
  "disarm",
  "opportunity",
  /** An attack of opportunity that moving provoked. */
  "moving",
  /** Known only once it has hit. */
  "critical",
  /** A dark side power, or any power of someone who has fallen to it. */
  "darkPower",
  "fear",
] as const;

export const FACTS = options("SAGA.Fact", [
  ...ATTACK_FACTS,
  ...WEAPON_GROUPS.values,
  ...TARGET_FACTS,
  ...OWN_FACTS,
]);
export type Fact = ValueOf<typeof FACTS>;

const OWN_NUMBERS = [...ABILITIES.values, "level", "baseAttack"] as const;
/** The last is the other's level less the owner's. */
const NUMBERS = [...OWN_NUMBERS, "target:levelsAbove"] as const;
export type Measure = (typeof NUMBERS)[number];

/** The facts and numbers that are known with no attack or target in mind. */
export const OWN_NAMES: readonly (Fact | Measure)[] = [...OWN_FACTS, ...OWN_NUMBERS];

export const whenSchema = predicate(FACTS, NUMBERS);
export type Predicate = Stored<typeof whenSchema>;

/** For an effect that is settled on the sheet, before any attack. */
export const whileSchema = predicate(options(FACTS.labels, OWN_FACTS), OWN_NUMBERS);

/** Those of these facts that are true. */
export function factsWhere(truths: Partial<Record<Fact, boolean>>): Fact[] {
  return Object.keys(truths).filter((name): name is Fact => Reflect.get(truths, name) === true);
}
