import {
  abilityEffect,
  adjustEffect,
  costEffect,
  grantEffect,
  modifierEffect,
  optionEffect,
  suppressEffect,
} from "../../core/effects.ts";
import { options, type Stored, type ValueOf } from "../../core/schema.ts";
import { CONSTANTS, HINDRANCES, TIMED_ACTIONS } from "./constants.ts";
import { whenSchema, whileSchema } from "./facts.ts";
import { SKILLS } from "./skills.ts";
import { ABILITIES, COSTS, DEFENSES } from "./terms.ts";
import { type Trait, TRAITS } from "./traits.ts";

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

/** The numbers that any effect can change, even one that holds only for a while. */
export const EFFECT_TARGETS = options("SAGA.EffectTarget", [
  "attack",
  /** The attack rolls of others against its owner. */
  "foeAttack",
  "damage",
  "damageDice",
  /** More d6 of damage. */
  "bonusDice",
  "criticalMultiplier",
  "foeThreshold",
  "foeReduction",
  /** More steps down the track for the one who is hit: always, or when the damage meets the threshold. */
  "hitSteps",
  "thresholdSteps",
  "defenses",
  ...DEFENSES.values,
  "threshold",
  "reduction",
  "speed",
  "flySpeed",
  "grapple",
  "aidBonus",
  "strengthChecks",
  "skills",
  ...SKILLS.values,
]);
export type EffectTarget = ValueOf<typeof EFFECT_TARGETS>;

/** An item's effect can change these as well. */
export const ITEM_TARGETS = options(EFFECT_TARGETS.labels, [
  ...EFFECT_TARGETS.values,
  ...ABILITIES.values,
  "hitPoints",
  "secondWinds",
  "unarmedDie",
  "armorBonus",
  "armorFortitude",
  "maxDexterity",
  "forcePoints",
  "powers",
  "feats",
  "trainedSkills",
  "languages",
  "wealth",
  "rages",
  "explosiveDice",
  "gambling",
  /** Of a vehicle that its owner pilots. */
  "vehicleReflex",
]);
export type ItemTarget = ValueOf<typeof ITEM_TARGETS>;

/** What a value is multiplied by. Those that come of an ability or of the recipient's level are at least 1. */
export const SCALES = options("SAGA.Scale", [
  "fixed",
  "level",
  "halfLevel",
  "classLevel",
  "halfClassLevel",
  "cha",
  "onePlusInt",
  "onePlusWis",
  /** How often the item has been taken. An item's own effects count once for each copy anyway. */
  "copies",
  /** The level of whoever it is bestowed on. */
  "recipientLevel",
]);
export type Scale = ValueOf<typeof SCALES>;

const MODIFIER_WORDS = { types: BONUS_TYPES, scales: SCALES };
export const modifierSchema = modifierEffect(
  { ...MODIFIER_WORDS, targets: EFFECT_TARGETS },
  whenSchema,
);
export type TimedModifier = Stored<typeof modifierSchema>;
export const itemModifierSchema = modifierEffect(
  { ...MODIFIER_WORDS, targets: ITEM_TARGETS },
  whenSchema,
);
export type ItemModifier = Stored<typeof itemModifierSchema>;

export const optionSchema = optionEffect(modifierSchema, whenSchema);
export const suppressSchema = suppressEffect(HINDRANCES, whenSchema);
export const costSchema = costEffect({ actions: TIMED_ACTIONS, costs: COSTS }, whileSchema);
export const abilitySchema = abilityEffect(
  {
    targets: options(EFFECT_TARGETS.labels, ["attack", "damage", "fortitude", "will"]),
    abilities: ABILITIES,
  },
  whenSchema,
);

/** The kinds, besides modifiers, that an item can have and that can also hold for a while. */
export const PASSIVE_KINDS = [
  optionSchema,
  suppressSchema,
  adjustEffect(CONSTANTS, whileSchema),
  costSchema,
  abilitySchema,
  grantEffect(TRAITS, whileSchema),
] as const;

/** Whether one of these effects gives the trait, whatever its conditions. */
export function grants(
  { effects }: { effects: readonly { kind: string; trait?: Trait }[] },
  trait: Trait,
): boolean {
  return effects.some((each) => each.trait === trait);
}
