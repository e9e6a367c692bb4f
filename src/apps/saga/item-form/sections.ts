import type { SagaItem } from "../../../rules/saga/model/items.ts";

type Sections = Record<string, string[]>;

const EFFECTS = {
  effects: ["effects"],
  activations: ["activations"],
  reminder: ["reminder"],
};
const CARRIED = { carried: ["price", "mass"] };
const TAKEN_FOR = ["asks", "weaponGroup", "skill", "subject", "mostPicks", "takenIn"];
const REQUIRES = { requires: ["requires"] };

/** The sections of each type's form, and the fields in them. */
const SECTIONS: Record<SagaItem["type"], Sections> = {
  weapon: {
    weapon: ["kind", "group", "size", "damageFrom", "damage", "otherEnd", "types"],
    ...CARRIED,
    stun: ["stun", "stunDamage", "stunRange", "mode"],
    range: ["range", "extraReach"],
    area: ["autofire", "rate", "area", "areaSize"],
    ammunition: ["shots", "ammunition"],
    handling: [
      "kept",
      "stock",
      "equipped",
      "twoHands",
      "carbine",
      "throwable",
      "improvised",
      "familiar",
    ],
    bonuses: ["attackBonus", "damageBonus", "overrides"],
    wear: ["hpLost", "step"],
    mounting: ["mounting"],
    ...EFFECTS,
  },
  armor: {
    armor: ["weight", "reflex", "fortitude", "maxDexterity", "equipped", "attuned"],
    ...CARRIED,
    ...EFFECTS,
  },
  equipment: {
    equipment: ["quantity", "ammunition", "equipped"],
    ...CARRIED,
    charges: ["charges"],
    blast: ["blast"],
    device: ["size", "hpLost", "step", "usedFor"],
    ...EFFECTS,
  },
  species: {
    body: ["nature", "size", "languages"],
    speeds: ["speeds"],
    heritage: ["feats", "startingGear", "familiarWeapons"],
    ...EFFECTS,
  },
  class: {
    class: ["levels", "mostLevels", "baseAttack", "hitDie", "heroic", "prestige"],
    classBonuses: ["defenses"],
    firstLevel: ["startingHitPoints", "trainedSkills", "credits", "classSkills", "startingGear"],
    startingFeats: ["startingFeats", "startingFeatPicks"],
    laterLevels: ["talents", "extra", "forcePoints", "destinyPoints", "trees", "bonusFeats"],
    ...REQUIRES,
    ...EFFECTS,
  },
  feat: { ...EFFECTS, choosing: [...TAKEN_FOR, "bonusFor"], ...REQUIRES },
  talent: { tree: ["tree"], ...EFFECTS, choosing: TAKEN_FOR, ...REQUIRES },
  technique: { ...EFFECTS, choosing: TAKEN_FOR, ...REQUIRES },
  secret: { ...EFFECTS, choosing: TAKEN_FOR, ...REQUIRES },
  power: {
    power: ["cost", "who", "range", "against", "halfOnMiss", "margin", "sustained", "descriptors"],
    results: ["results"],
    forcePoint: ["forcePoint"],
    destinyPoint: ["destinyPoint"],
    handler: ["handler", "figure"],
    reminder: ["reminder"],
  },
  hazard: {
    hazard: ["attack", "defense", "challengeLevel", "livingOnly", "hitsUnconscious"],
    hazardHarm: [
      "damage",
      "damageType",
      "perMetres",
      "mostTimes",
      "hitSteps",
      "missDamage",
      "missSteps",
      "prone",
    ],
    hazardLasts: ["repeats", "escape", "treatment", "persistent"],
  },
  tree: { offered: ["force", "classes"] },
};

/** Every stored field has its place, but for the notes, which have an editor of their own. */
export function sectionsOf(type: SagaItem["type"]): Sections {
  return { ...SECTIONS[type], key: ["key"] };
}
