import type { Rolling } from "../../core/dice.ts";
import { note } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { rollAttempt } from "../checks/attempt.ts";
import { timed } from "../timed.ts";
import type { SagaOutcome, SagaWorld } from "../types.ts";
import { affect } from "./effects.ts";
import type { StepOf } from "./step.ts";
import { VERDICTS } from "./strike.ts";

/** A skill or ability check. A natural 1 or 20 is nothing special. */
export function* check(step: StepOf<"check">, world: SagaWorld): Rolling<SagaOutcome> {
  const { actor, difficulty, aids } = step;
  const roller = world.fighter(actor);
  const { total, lines, buttons, system } = yield* rollAttempt(step.attempt, roller, world);
  const outcome = { lines, buttons, patch: { actor, system } };
  if (difficulty === null) return outcome;

  outcome.lines.push(note(text("SAGA.Line.difficulty", { difficulty })));
  if (total < difficulty) return { ...outcome, verdict: VERDICTS.failure };
  if (aids === null) return { ...outcome, verdict: VERDICTS.success };
  const aid = timed("checkAided", {
    source: roller.name,
    detail: step.attempt.check,
    ends: "nextCheck",
  });
  const line = text("SAGA.Line.checkAided", { name: world.fighter(aids).name });
  return { ...outcome, verdict: VERDICTS.success, next: [affect(aids, [aid], line)] };
}
