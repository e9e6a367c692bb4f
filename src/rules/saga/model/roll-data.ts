import type { Sum } from "../../core/modifiers.ts";
import { recordOf } from "../../core/records.ts";
import type { Stats } from "./derive/index.ts";
import { ABILITIES } from "./terms.ts";

const SUMS = [
  "reflex",
  "flatFooted",
  "fortitude",
  "will",
  "threshold",
  "level",
  "heroicLevel",
  "baseAttack",
  "grapple",
] as const;

export function rollData(stats: Stats, skills: Record<string, Sum>): object {
  return {
    ...recordOf(SUMS, (name) => stats[name].total),
    speed: stats.speeds.land.total,
    initiative: skills.initiative?.total ?? 0,
    skills: recordOf(Object.keys(skills), (skill) => skills[skill]?.total),
    abilities: recordOf(ABILITIES.values, (id) => ({
      score: stats.scores[id].total,
      mod: stats.abilities[id],
    })),
  };
}
