import { say } from "../combat/lines.ts";
import { readAttempt } from "../combat/rolls/attempt.ts";
import { requireCheck } from "../combat/rolls/check.ts";
import { readCosts, readDifficulty, readHaste } from "./figures.ts";
import { attemptObjections } from "./limits.ts";
import { skillDeed } from "./skill-deed.ts";

/** The ground decides it. This is only where the dialog starts. */
const TRACK_DC = 15;

export const track = skillDeed({ cost: null, asks: true }, (doing) => {
  const { actor, panel, world } = doing;
  const attempt = readAttempt(
    panel,
    actor,
    { check: "survival", use: "track" },
    readHaste(doing, "expertTracker"),
  );
  return {
    objections: attemptObjections(attempt, actor, world),
    steps: [
      requireCheck({ actor: actor.ref, attempt, difficulty: readDifficulty(panel, TRACK_DC) }),
      say("followsTrail", { name: actor.name }),
    ],
    costs: readCosts(panel, "full"),
  };
});
