import {
  bonus,
  choice,
  group,
  list,
  options,
  type Stored,
  type ValueOf,
} from "../../core/schema.ts";
import { SKILLS } from "./skills.ts";
import { ABILITIES, DEFENSES, WEAPON_GROUPS } from "./terms.ts";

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

/** What can be true of an attack. An effect that lists some applies only when all of them are. */
export const FACTS = options("SAGA.Fact", [
  "melee",
  "ranged",
  "unarmed",
  "pointBlank",
  /** In melee, or from within 6 squares. */
  "close",
  "aimed",
  "singleShot",
  "charge",
  "opportunity",
  /** An attack of opportunity that moving provoked. */
  "moving",
  "deniedDexterity",
  /** Whoever is on the other end has a Dark Side Score. */
  "darkFoe",
  /** A dark side power, or any power of someone who has fallen to it. */
  "darkPower",
  "fear",
  ...WEAPON_GROUPS.values,
]);
export type Fact = ValueOf<typeof FACTS>;

/** What can be true of an item's owner. */
export const STATES = options("SAGA.State", ["lightArmor", "trainedArmor", "raging", "aboard"]);
export type State = ValueOf<typeof STATES>;

/** What a value is multiplied by. Those that come of an ability are at least 1. */
export const SCALES = options("SAGA.Scale", [
  "fixed",
  "level",
  "halfLevel",
  "classLevel",
  "halfClassLevel",
  "cha",
  "onePlusInt",
  "onePlusWis",
]);
export type Scale = ValueOf<typeof SCALES>;

const changing = { value: bonus(), type: choice(BONUS_TYPES), when: list(choice(FACTS)) };

export const effectSchema = group({ target: choice(EFFECT_TARGETS), ...changing });
export type Effect = Stored<typeof effectSchema>;

/** What a power or a talent bestows. It becomes a plain effect when it is used. */
export const bestowedSchema = group({
  target: choice(EFFECT_TARGETS),
  ...changing,
  scale: choice(SCALES),
});

export const itemEffectSchema = group({
  target: choice(ITEM_TARGETS),
  ...changing,
  scale: choice(SCALES),
  while: list(choice(STATES)),
});
export type ItemEffect = Stored<typeof itemEffectSchema>;
