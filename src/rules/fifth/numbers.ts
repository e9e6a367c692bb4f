import { ATTACK_KEYS, commonKeys, keysUnder, type BonusKeys } from "../core/bonuses.ts";
import { recordOf } from "../core/records.ts";
import { text } from "../core/text.ts";
import type { Stats } from "./derive/index.ts";
import { ABILITIES, type Terms } from "./terms.ts";

// The names by which Active Effects and formulas know a creature's numbers.

export function bonusKeysOf({ skills }: Terms): BonusKeys {
  const saves = ABILITIES.values.map(
    (id) =>
      [
        `save.${id}`,
        text("BB.Bonus.save", { ability: text(`${ABILITIES.labels}.${id}`) }),
      ] as const,
  );
  return {
    names: {
      ...commonKeys(
        ...ATTACK_KEYS,
        "speed",
        "initiative",
        "skills.all",
        "armorClass",
        "saves",
        "saveDc",
      ),
      ...Object.fromEntries(saves),
      ...keysUnder("abilities", ABILITIES),
      ...Object.fromEntries(
        Object.keys(skills).map((id) => [`skills.${id}`, text(`FIFTH.Skill.${id}`)]),
      ),
    },
  };
}

export function rollData(stats: Stats): object {
  const { skills, saves, scores, modifiers } = stats;
  return {
    ...recordOf(["armorClass", "proficiency", "initiative"] as const, (name) => stats[name].total),
    speed: stats.speeds.walk,
    skills: recordOf(Object.keys(skills), (skill) => skills[skill]?.total),
    saves: recordOf(ABILITIES.values, (id) => saves[id].total),
    abilities: recordOf(ABILITIES.values, (id) => ({ score: scores[id], mod: modifiers[id] })),
  };
}
