import { bonus, choice, group, list, options, type Stored, type ValueOf } from "../core/schema.ts";
import { SKILLS } from "./skills.ts";
import { DEFENSES } from "./terms.ts";

export const BONUS_TYPES = options("SAGA.BonusType", [
  "untyped",
  "armor",
  "circumstance",
  "class",
  "competence",
  "cover",
  "deflection",
  "dodge",
  "equipment",
  "force",
  "insight",
  "luck",
  "morale",
  "naturalArmor",
  "rage",
  "size",
  "species",
]);
export type BonusType = ValueOf<typeof BONUS_TYPES>;

/** The numbers that an effect can change. */
export const EFFECT_TARGETS = options("SAGA.EffectTarget", [
  "attack",
  "damage",
  "damageDice",
  "defenses",
  ...DEFENSES.values,
  "threshold",
  "speed",
  "grapple",
  "unarmedDie",
  "secondWinds",
  "skills",
  ...SKILLS.values,
]);
export type EffectTarget = ValueOf<typeof EFFECT_TARGETS>;

/** What can be true of an attack. An effect that lists some applies only when all of them are. */
export const FACTS = options("SAGA.Fact", [
  "melee",
  "ranged",
  "unarmed",
  "pointBlank",
  "aimed",
  "singleShot",
  "charge",
  "opportunity",
]);
export type Fact = ValueOf<typeof FACTS>;

/** Abilities that change a procedure and not just a number. The rules look them up by these ids. */
export const TRAITS = options("SAGA.Trait", [
  "block",
  "burstFire",
  "combatReflexes",
  "crush",
  "deflect",
  "doubleAttack",
  "dualWeaponMastery1",
  "dualWeaponMastery2",
  "dualWeaponMastery3",
  "evasion",
  "improvedDisarm",
  "martialArts",
  "pin",
  "powerAttack",
  "preciseShot",
  "quickDraw",
  "rangedDisarm",
  "rapidShot",
  "rapidStrike",
  "throw",
  "trip",
  "tripleAttack",
  "weaponFinesse",
]);
export type Trait = ValueOf<typeof TRAITS>;

export const effectSchema = group({
  target: choice(EFFECT_TARGETS),
  value: bonus(),
  type: choice(BONUS_TYPES),
  when: list(choice(FACTS)),
});
export type Effect = Stored<typeof effectSchema>;
