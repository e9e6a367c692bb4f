import * as v from "valibot";
import type { Rolling } from "../../../core/dice.ts";
import { type Ref, refSchema } from "../../../core/intent.ts";
import { type Line, note } from "../../../core/lines.ts";
import { type Text, text } from "../../../core/text.ts";
import type { SagaOutcome, SagaWorld } from "../../model/types.ts";
import { defineStep } from "../step-table.ts";
import { VERDICTS } from "../verdicts.ts";
import { type Attempt, attemptSchema } from "./attempt-schema.ts";
import { rollAttempt } from "./attempt.ts";

/** Rolls a check, and gives what any card shows of it. A natural 1 or 20 is nothing special. */
export function* rollCheck(
  { actor, attempt }: { actor: Ref; attempt: Attempt },
  world: SagaWorld,
  label?: Text,
): Rolling<{ outcome: SagaOutcome & { lines: Line[] }; total: number }> {
  const { total, lines, buttons, system } = yield* rollAttempt(
    attempt,
    world.actor(actor),
    world,
    label,
  );
  return { total, outcome: { lines, buttons, patch: { actor, system } } };
}

/** The same against a DC, with the margin by which it was met. */
export function* rollAgainst(
  step: { actor: Ref; attempt: Attempt; difficulty: number },
  world: SagaWorld,
): Rolling<{ outcome: SagaOutcome; margin: number }> {
  const { difficulty } = step;
  const { outcome, total } = yield* rollCheck(step, world);
  const lines = [...outcome.lines, note(text("SAGA.Line.difficulty", { difficulty }))];
  const margin = total - difficulty;
  return {
    margin,
    outcome: { ...outcome, lines, verdict: margin < 0 ? VERDICTS.failure : VERDICTS.success },
  };
}

/** A check whose failure drops the steps that follow it. */
export const requireCheck = defineStep(
  "hurdle",
  { actor: refSchema, attempt: attemptSchema, difficulty: v.number() },
  function* (step, world): Rolling<SagaOutcome> {
    const { outcome, margin } = yield* rollAgainst(step, world);
    return { ...outcome, halts: margin < 0 };
  },
);
