import type { Challenges } from "../core/party/rules.ts";
import { total } from "../core/records.ts";
import type { RulesetTypes } from "../core/ruleset.ts";
import { text } from "../core/text.ts";
import type { Stats } from "./model/derive/index.ts";
import { hasEarnedLevel } from "./model/experience.ts";

const EXPERIENCE_PER_LEVEL = 200;
const CREDITS_PER_LEVEL = 2000;
/** A foe this far beneath a hero is worth a tenth to them. */
const TRIFLING = 5;
const USUAL_PARTY = 4;
const FOES_PER_LEVEL = 3;

/** It suits any game whose statistics are Saga's. */
export const CHALLENGES: Challenges<RulesetTypes & { stats: Stats }> = {
  levelOf: ({ stats }) => stats.level.total,
  experienceFor: (challenge, heroLevel) =>
    (EXPERIENCE_PER_LEVEL * challenge) / (heroLevel - challenge >= TRIFLING ? 10 : 1),
  levelAt(experience) {
    let level = 1;
    while (hasEarnedLevel(experience, level)) level++;
    return level;
  },
  rateEncounter(challenges, heroLevels) {
    const level = Math.max(
      0,
      Math.floor(total(challenges) / FOES_PER_LEVEL) + USUAL_PARTY - heroLevels.length,
    );
    const partyLevel = Math.floor(total(heroLevels) / heroLevels.length);
    return {
      level,
      partyLevel,
      difficulty: text(`SAGA.Difficulty.${difficultyOf(level - partyLevel)}`),
    };
  },
  creditsFor: (level) => CREDITS_PER_LEVEL * Math.max(1, level),
};

function difficultyOf(levelsOver: number): string {
  if (levelsOver < -1) return "easy";
  if (levelsOver <= 1) return "challenging";
  return levelsOver <= 3 ? "difficult" : "overwhelming";
}
