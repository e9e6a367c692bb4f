import { addLine } from "../combat/lines.ts";
import { readAttempt } from "../combat/rolls/attempt.ts";
import { requireCheck } from "../combat/rolls/check.ts";
import { defineSkillAction } from "./define.ts";
import { readCosts, readDifficulty, readHaste } from "./figures.ts";
import { attemptViolations } from "./limits.ts";

/** The ground decides it. This is only where the dialog starts. */
const TRACK_DC = 15;

export const track = defineSkillAction({ icon: "fa-paw", cost: null, asks: true }, (context) => {
  const { actor, form, world } = context;
  const attempt = readAttempt(
    form,
    actor,
    { check: "survival", use: "track" },
    readHaste(context, "hastyTracking"),
  );
  return {
    violations: attemptViolations(attempt, actor, world),
    steps: [
      requireCheck({ actor: actor.ref, attempt, difficulty: readDifficulty(form, TRACK_DC) }),
      addLine("followsTrail", { name: actor.name }),
    ],
    costs: readCosts(context, "full"),
  };
});
