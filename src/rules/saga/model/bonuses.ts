import {
  ATTACK_KEYS,
  attackKeys,
  type BonusKeys,
  commonKeys,
  keysUnder,
} from "../../core/bonuses.ts";
import type { Options } from "../../core/schema.ts";
import { text } from "../../core/text.ts";
import type { EffectTarget } from "./effects.ts";
import type { Fact } from "./facts.ts";
import { SKILLS } from "./skills.ts";
import { ABILITIES, DEFENSES } from "./terms.ts";

const OWN = ["defenses", ...DEFENSES.values, "threshold", "grapple"];

export function bonusKeysWith(skills: Options<string>): BonusKeys {
  return {
    names: {
      ...commonKeys(...ATTACK_KEYS, "speed", "initiative", "skills.all"),
      ...Object.fromEntries(OWN.map((key) => [key, text(`SAGA.EffectTarget.${key}`)])),
      ...keysUnder("abilities", ABILITIES),
      ...keysUnder("skills", skills),
    },
  };
}

/** The keys by which an Active Effect reaches one of the numbers that a timed effect can change. */
export function bonusKeysFor(target: EffectTarget, facts: readonly Fact[]): string[] {
  const isAttack = facts.includes("melee") || facts.includes("ranged");
  if ((target === "attack" || target === "damage") && isAttack)
    return attackKeys(target, facts.includes("melee"));
  if (target === "skills") return ["skills.all"];
  return SKILLS.values.some((skill) => skill === target) ? [`skills.${target}`, target] : [target];
}
