import { options, type ValueOf } from "../../core/schema.ts";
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

export function asSkill(check: string): Skill | undefined {
  return SKILLS.values.find((skill) => skill === check);
}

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
  /** It takes a patience that nobody has in a rage. */
  patient?: true;
  /** A droid with a basic processor can use it untrained. */
  basic?: true;
}

export const SKILL_TRAITS: Record<Skill, SkillTraits> = {
  acrobatics: { ability: "dex", physical: true, basic: true },
  climb: { ability: "str", physical: true, basic: true },
  deception: { ability: "cha" },
  endurance: { ability: "con", physical: true },
  gatherInformation: { ability: "cha", patient: true },
  initiative: { ability: "dex", physical: true },
  jump: { ability: "str", physical: true, basic: true },
  bureaucracy: { ability: "int", patient: true },
  galacticLore: { ability: "int", patient: true },
  lifeSciences: { ability: "int", patient: true },
  physicalSciences: { ability: "int", patient: true },
  socialSciences: { ability: "int", patient: true },
  tactics: { ability: "int", patient: true },
  technology: { ability: "int", patient: true },
  mechanics: { ability: "int", trainedOnly: true, patient: true },
  perception: { ability: "wis", basic: true },
  persuasion: { ability: "cha" },
  pilot: { ability: "dex" },
  ride: { ability: "dex" },
  stealth: { ability: "dex", physical: true, patient: true },
  survival: { ability: "wis" },
  swim: { ability: "str", physical: true },
  treatInjury: { ability: "wis", patient: true },
  useComputer: { ability: "int", patient: true },
  useTheForce: { ability: "cha", patient: true },
};
