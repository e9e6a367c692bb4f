import { commonKeys, keysUnder, type BonusKeys } from "../core/bonuses.ts";
import { DIE } from "../core/die-codes.ts";
import type { Sum } from "../core/modifiers.ts";
import { recordOf } from "../core/records.ts";
import { text } from "../core/text.ts";
import { findPool, type Stats } from "./derive.ts";
import { ATTRIBUTES, SKILLS } from "./skills.ts";

// The names by which Active Effects and formulas know a character's dice.

export const BONUS_KEYS: BonusKeys = {
  inDice: true,
  names: {
    ...commonKeys("damage", "resistance", "skills.all"),
    ...keysUnder("attributes", ATTRIBUTES),
    ...Object.fromEntries(SKILLS.map((id) => [`skills.${id}`, text(`D6.Skill.${id}`)])),
  },
};

export function rollData(stats: Stats): object {
  const formulaOf = (id: string): string => asFormula(findPool(stats, id).sum);
  return {
    attributes: recordOf(ATTRIBUTES.values, formulaOf),
    skills: recordOf(SKILLS, formulaOf),
    resistance: asFormula(stats.resistance),
    // The game has no roll for it, but Foundry's own formula asks.
    initiative: 0,
  };
}

function asFormula({ total }: Sum): string {
  const pips = Math.max(0, total);
  return `${Math.floor(pips / DIE)}d6 + ${pips % DIE}`;
}
