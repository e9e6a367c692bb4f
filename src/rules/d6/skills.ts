import { options } from "../core/schema.ts";

export const ATTRIBUTES = options("D6.Skill", [
  "dexterity",
  "knowledge",
  "mechanical",
  "perception",
  "strength",
  "technical",
]);
export type Attribute = (typeof ATTRIBUTES.values)[number];

// prettier-ignore
export const SKILLS_OF = {
  dexterity: ["blaster", "brawlingParry", "dodge", "heavyWeapons", "melee", "meleeParry", "throwing"],
  knowledge: ["alienRaces", "bureaucracy", "cultures", "languages", "planetarySystems", "streetwise", "survival", "technology"],
  mechanical: ["astrogation", "beastRiding", "repulsorliftOperation", "starshipGunnery", "starshipPiloting", "starshipShields"],
  perception: ["bargain", "command", "con", "gambling", "hideSneak", "search"],
  strength: ["brawling", "climbingJumping", "lifting", "stamina", "swimming"],
  technical: ["computers", "demolition", "droidRepair", "medicine", "repulsorliftRepair", "security", "starshipRepair"],
} as const;

export const SKILLS = ATTRIBUTES.values.flatMap((attribute) => SKILLS_OF[attribute]);
