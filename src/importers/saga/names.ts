import type { Options } from "../../rules/core/schema.ts";
import type { Weapon } from "../../rules/saga/model/items.ts";
import { KNOWLEDGE, type Skill, SKILLS } from "../../rules/saga/model/skills.ts";
import { WEAPON_GROUPS } from "../../rules/saga/model/terms.ts";

/** The words of a name, whatever their case, punctuation or number. */
export function wordsOf(name: string): string[] {
  const words =
    name
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[\p{L}\d]+/gu) ?? [];
  return words.map((word) =>
    word.replace(/ies$/, "y").replace(/(?<=\w\w)(oes|s)$/, (end) => (end === "s" ? "" : "o")),
  );
}

/** The same for "Comlink, Short-Range" as for "short range comlinks". */
export function nameKey(name: string): string {
  return wordsOf(name).sort().join(" ");
}

export function capitalised(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

// Stat blocks and exports are in English, whatever language the table plays in.

export function skillName(skill: Skill): string {
  const name = capitalised(skill.replace(/[A-Z]/g, " $&")).replace(" The ", " the ");
  return KNOWLEDGE.includes(skill) ? `Knowledge (${name})` : name;
}

export const GROUP_NAMES: Record<Weapon["system"]["group"], string> = {
  simple: "simple weapons",
  pistols: "pistols",
  rifles: "rifles",
  heavy: "heavy weapons",
  advancedMelee: "advanced melee weapons",
  lightsabers: "lightsabers",
  exotic: "exotic weapons",
  natural: "natural weapons",
};

const SKILLS_BY_NAME = new Map(SKILLS.values.map((skill) => [nameKey(skillName(skill)), skill]));

export function skillNamed(name: string): Skill | undefined {
  return SKILLS_BY_NAME.get(nameKey(name));
}

export function groupNamed(name: string): Weapon["system"]["group"] | undefined {
  return WEAPON_GROUPS.values.find((group) =>
    [name, `${name} weapons`].some((each) => nameKey(each) === nameKey(GROUP_NAMES[group])),
  );
}

/** The first of the options that is one of the words. */
export function mentioned<T extends string>({ values }: Options<T>, words: string): T | undefined {
  const found = words.toLowerCase().match(/[a-z]+/g) ?? [];
  return found.flatMap((word) => values.filter((value) => value.toLowerCase() === word))[0];
}
