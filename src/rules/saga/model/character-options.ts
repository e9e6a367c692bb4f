import { recordOf } from "../../core/records.ts";
import {
  boolean,
  choice,
  group,
  integer,
  list,
  options,
  type Stored,
  string,
} from "../../core/schema.ts";
import { SIZES } from "./sizes.ts";
import { SKILLS } from "./skills.ts";
import {
  ABILITIES,
  DEFENSES,
  NATURES,
  PROFICIENCIES,
  speedsSchema,
  WEAPON_GROUPS,
} from "./terms.ts";

// Items name one another by key, so that renaming or translating one changes nothing.

/** A feat, and the weapon group, skill or weapon that it is for, if it asks for one. */
const grantSchema = group({ key: string(), choice: string() });
export type Grant = Stored<typeof grantSchema>;

/** What it takes to choose something. */
const requirementsSchema = group({
  level: integer(0, 0, 99),
  baseAttack: integer(0, 0, 99),
  abilities: group(recordOf(ABILITIES.values, () => integer(0, 0, 99))),
  trained: list(choice(SKILLS)),
  proficiencies: list(choice(PROFICIENCIES)),
  /** The keys of feats, talents and powers. */
  has: list(string()),
  /** The same, taken for the weapons that this one is for. */
  hasForSame: list(string()),
  /** With the weapons that it is for or, if it is for a skill, trained in that. */
  proficient: boolean(),
  /** So many talents of these trees or, with none named, of any Force tree. */
  talents: group({ count: integer(0, 0, 99), trees: list(string()) }),
  techniques: integer(0, 0, 99),
  forceSensitive: boolean(),
  rage: boolean(),
  living: boolean(),
  smallest: choice(SIZES),
  darkSide: choice(options("SAGA.DarkSide", ["any", "touched", "fallen"])),
  /** What only the GM can vouch for, such as belonging to an order. */
  judgement: string(),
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
  subject: group({ key: string(), name: string() }),
  /** How often it can be taken for the same thing. */
  mostPicks: integer(1, 1, 99),
  requires: requirementsSchema,
  /** The key of the class that it was taken in. */
  takenIn: string(),
};

export const FEAT_FIELDS = {
  ...PICK_FIELDS,
  /** The keys of the classes that offer it as a bonus feat. */
  bonusFor: list(string()),
};

export const TALENT_FIELDS = { ...PICK_FIELDS, tree: string() };

export const TREE_FIELDS = {
  /** Open to anyone who is Force-sensitive. */
  force: boolean(),
  /** The keys of classes that offer it, besides those that name it themselves. */
  classes: list(string()),
};

export const CLASS_FIELDS = {
  levels: integer(1, 1, 99),
  heroic: boolean(true),
  prestige: boolean(),

  mostLevels: integer(20, 1, 99),
  baseAttack: choice(options("SAGA.BaseAttack", ["full", "threeQuarters"])),
  defenses: group(recordOf(DEFENSES.values, () => integer(0, 0, 99))),
  hitDie: integer(6, 1, 100),
  /** 0 to roll the hit die at the first level too. */
  startingHitPoints: integer(0),
  trainedSkills: integer(0, 0, 99),
  classSkills: list(choice(SKILLS)),
  credits: group({ dice: string("dice"), times: integer(0) }),
  startingFeats: list(grantSchema),
  /** How many of those a first level gives, or 0 for all. */
  startingFeatPicks: integer(0, 0, 99),
  startingGear: list(string()),
  /** Besides its starting feats, and the feats that name it themselves. */
  bonusFeats: list(grantSchema),
  trees: list(string()),
  talents: choice(options("SAGA.TalentLevels", ["odd", "every", "none"])),
  /** A bonus feat or a technique comes at even levels, and a secret at each from the second. */
  extra: choice(options("SAGA.ClassExtra", ["bonusFeat", "technique", "secret", "none"])),
  /** What half the character level is added to, for the Force Points of a new level. */
  forcePoints: integer(5, 0, 99),
  destinyPoints: integer(1, 0, 99),
  requires: requirementsSchema,
};

/** Its body is copied to a character who takes it, and can be edited there. */
export const SPECIES_FIELDS = {
  nature: choice(NATURES),
  size: choice(SIZES, "medium"),
  speeds: speedsSchema,
  languages: list(string()),
  feats: list(grantSchema),
  startingGear: list(string()),
  /** Exotic weapons that count as another group. */
  familiarWeapons: list(group({ key: string(), group: choice(WEAPON_GROUPS) })),
};
