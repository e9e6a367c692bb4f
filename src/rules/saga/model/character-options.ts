import { recordOf } from "../../core/records.ts";
import { choice, flag, group, list, options, type Stored, whole, words } from "../../core/schema.ts";
import { SIZES } from "./sizes.ts";
import { SKILLS } from "./skills.ts";
import { ABILITIES, DEFENSES, NATURES, PROFICIENCIES, speedsSchema, WEAPON_GROUPS } from "./terms.ts";

// Items name one another by key, so that renaming or translating one changes nothing.

/** A feat, and the weapon group, skill or weapon that it is for, if it asks for one. */
const grantSchema = group({ key: words(), choice: words() });
export type Grant = Stored<typeof grantSchema>;

/** What it takes to choose something. */
const requirementsSchema = group({
  level: whole(0, 0, 99),
  baseAttack: whole(0, 0, 99),
  abilities: group(recordOf(ABILITIES.values, () => whole(0, 0, 99))),
  trained: list(choice(SKILLS)),
  proficiencies: list(choice(PROFICIENCIES)),
  /** The keys of feats, talents and powers. */
  has: list(words()),
  /** The same, taken for the weapons that this one is for. */
  hasForSame: list(words()),
  /** With the weapons that it is for or, if it is for a skill, trained in that. */
  proficient: flag(),
  /** So many talents of these trees or, with none named, of any Force tree. */
  talents: group({ count: whole(0, 0, 99), trees: list(words()) }),
  techniques: whole(0, 0, 99),
  forceSensitive: flag(),
  rage: flag(),
  living: flag(),
  smallest: choice(SIZES),
  darkSide: choice(options("SAGA.DarkSide", ["any", "touched", "fallen"])),
  /** What only the GM can vouch for, such as belonging to an order. */
  judgement: words(),
});
export type Requirements = Stored<typeof requirementsSchema>;

/** What is picked at a level: a feat, a talent, a technique or a secret. */
export const PICK_FIELDS = {
  /** What it is taken for. Until that is chosen it does nothing. */
  asks: choice(
    options("SAGA.Asks", ["nothing", "weaponGroup", "exoticWeapon", "weapon", "skill", "power"]),
  ),
  /** Keeps its effects on attacks to one group of weapons. */
  weaponGroup: choice(options(WEAPON_GROUPS.labels, ["any", ...WEAPON_GROUPS.values])),
  skill: choice(options(SKILLS.labels, ["none", ...SKILLS.values])),
  /** The one weapon or power that it is for. */
  subject: group({ key: words(), name: words() }),
  /** How often it can be taken for the same thing. */
  mostPicks: whole(1, 1, 99),
  requires: requirementsSchema,
  /** The key of the class that it was taken in. */
  takenIn: words(),
};

export const FEAT_FIELDS = {
  ...PICK_FIELDS,
  /** The keys of the classes that offer it as a bonus feat. */
  bonusFor: list(words()),
};

export const TALENT_FIELDS = { ...PICK_FIELDS, tree: words() };

export const TREE_FIELDS = {
  /** Open to anyone who is Force-sensitive. */
  force: flag(),
  /** The keys of classes that offer it, besides those that name it themselves. */
  classes: list(words()),
};

export const CLASS_FIELDS = {
  levels: whole(1, 1, 99),
  heroic: flag(true),
  prestige: flag(),

  mostLevels: whole(20, 1, 99),
  baseAttack: choice(options("SAGA.BaseAttack", ["full", "threeQuarters"])),
  defenses: group(recordOf(DEFENSES.values, () => whole(0, 0, 99))),
  hitDie: whole(6, 1, 100),
  /** 0 to roll the hit die at the first level too. */
  startingHitPoints: whole(0),
  trainedSkills: whole(0, 0, 99),
  classSkills: list(choice(SKILLS)),
  credits: group({ dice: words("dice"), times: whole(0) }),
  startingFeats: list(grantSchema),
  /** How many of those a first level gives, or 0 for all. */
  startingFeatPicks: whole(0, 0, 99),
  startingGear: list(words()),
  /** Besides its starting feats, and the feats that name it themselves. */
  bonusFeats: list(grantSchema),
  trees: list(words()),
  talents: choice(options("SAGA.TalentLevels", ["odd", "every", "none"])),
  /** A bonus feat or a technique comes at even levels, and a secret at each from the second. */
  extra: choice(options("SAGA.ClassExtra", ["bonusFeat", "technique", "secret", "none"])),
  /** What half the character level is added to, for the Force Points of a new level. */
  forcePoints: whole(5, 0, 99),
  destinyPoints: whole(1, 0, 99),
  requires: requirementsSchema,
};

/** Its body is copied to a character who takes it, and can be edited there. */
export const SPECIES_FIELDS = {
  nature: choice(NATURES),
  size: choice(SIZES, "medium"),
  speeds: speedsSchema,
  languages: list(words()),
  feats: list(grantSchema),
  startingGear: list(words()),
  /** Exotic weapons that count as another group. */
  familiarWeapons: list(group({ key: words(), group: choice(WEAPON_GROUPS) })),
};
