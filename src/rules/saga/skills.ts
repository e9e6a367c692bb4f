import { options, type ValueOf } from "../core/schema.ts";
import type { Ability } from "./terms.ts";

export const SKILLS = options("SAGA.Skill", [
  "acrobatics",
  "climb",
  "deception",
  "endurance",
  "gatherInformation",
  "initiative",
  "jump",
  "bureaucracy",
  "galacticLore",
  "lifeSciences",
  "physicalSciences",
  "socialSciences",
  "tactics",
  "technology",
  "mechanics",
  "perception",
  "persuasion",
  "pilot",
  "ride",
  "stealth",
  "survival",
  "swim",
  "treatInjury",
  "useComputer",
  "useTheForce",
]);
export type Skill = ValueOf<typeof SKILLS>;

export const KNOWLEDGE: Skill[] = [
  "bureaucracy",
  "galacticLore",
  "lifeSciences",
  "physicalSciences",
  "socialSciences",
  "tactics",
  "technology",
];

interface SkillTraits {
  ability: Ability;
  /** Hindered by a heavy load, and by armor that the wearer is not proficient with. */
  physical?: true;
  trainedOnly?: true;
}

export const SKILL_TRAITS: Record<Skill, SkillTraits> = {
  acrobatics: { ability: "dex", physical: true },
  climb: { ability: "str", physical: true },
  deception: { ability: "cha" },
  endurance: { ability: "con", physical: true },
  gatherInformation: { ability: "cha" },
  initiative: { ability: "dex", physical: true },
  jump: { ability: "str", physical: true },
  bureaucracy: { ability: "int" },
  galacticLore: { ability: "int" },
  lifeSciences: { ability: "int" },
  physicalSciences: { ability: "int" },
  socialSciences: { ability: "int" },
  tactics: { ability: "int" },
  technology: { ability: "int" },
  mechanics: { ability: "int", trainedOnly: true },
  perception: { ability: "wis" },
  persuasion: { ability: "cha" },
  pilot: { ability: "dex" },
  ride: { ability: "dex" },
  stealth: { ability: "dex", physical: true },
  survival: { ability: "wis" },
  swim: { ability: "str", physical: true },
  treatInjury: { ability: "wis" },
  useComputer: { ability: "int" },
  useTheForce: { ability: "cha" },
};
