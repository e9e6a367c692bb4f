import * as v from "valibot";
import { rollD20, type Rolling } from "../../../core/dice.ts";
import { refSchema } from "../../../core/intent.ts";
import { note, rollLine } from "../../../core/lines.ts";
import type { Step } from "../../../core/steps.ts";
import { text } from "../../../core/text.ts";
import type { SagaOutcome } from "../../model/types.ts";
import { provoke } from "../attack/opportunity.ts";
import { collect } from "../events.ts";
import { allowMovement, freshMoveBudget } from "../map/move-budget.ts";
import { defineStep } from "../step-table.ts";
import { VERDICTS } from "../verdicts.ts";

/** The Acrobatics check to tumble. What follows depends on it. */
export const tumblePast = defineStep(
  "tumble",
  { actor: refSchema, guards: v.array(refSchema), difficulty: v.number(), squares: v.number() },
  function* ({ actor, guards, difficulty, squares }, world): Rolling<SagaOutcome> {
    const bonus = world.actor(actor).stats.skills.acrobatics;
    const die = yield* rollD20("tumble", actor);
    const lines = [
      rollLine(actor, text("SAGA.Skill.acrobatics"), die, bonus),
      note(text("SAGA.Line.difficulty", { difficulty })),
    ];
    const passed = die.total + bonus.total >= difficulty;
    const next: Step[] =
      squares > 0
        ? [allowMovement(actor, freshMoveBudget(passed ? "tumble" : "move", squares))]
        : [];
    if (passed)
      next.push(...collect("onTumble", { tumbler: world.actor(actor), past: guards, world }));
    else next.push(provoke({ actor, guards, moving: true }));
    return { lines, verdict: passed ? VERDICTS.success : VERDICTS.failure, next };
  },
);
