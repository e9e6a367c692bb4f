import type { Rolling } from "../../core/dice.ts";
import type { Ref } from "../../core/intent.ts";
import { type Line, note } from "../../core/lines.ts";
import { type Text, text } from "../../core/text.ts";
import { say } from "../actions/deed.ts";
import type { Attempt } from "../checks/attempt-schema.ts";
import { rollAttempt } from "../checks/attempt.ts";
import { COMMON_KNOWLEDGE, lacksKnowledge } from "../checks/limits.ts";
import { AID } from "../derive/checks.ts";
import { allOn } from "../derive/passing.ts";
import { effect, timed } from "../timed.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../types.ts";
import { affect } from "./effects.ts";
import type { Step, StepOf } from "./step.ts";
import { VERDICTS } from "./strike.ts";

const METRES_SOFTENED = 3;

/** Rolls a check, and gives what any card shows of it. A natural 1 or 20 is nothing special. */
export function* rollCheck(
  { actor, attempt }: { actor: Ref; attempt: Attempt },
  world: SagaWorld,
  label?: Text,
): Rolling<{ outcome: SagaOutcome & { lines: Line[] }; total: number }> {
  const { total, lines, buttons, system } = yield* rollAttempt(
    attempt,
    world.fighter(actor),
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

export function* hurdle(step: StepOf<"hurdle">, world: SagaWorld): Rolling<SagaOutcome> {
  const { outcome, margin } = yield* rollAgainst(step, world);
  return { ...outcome, halts: margin < 0 };
}

/** A plain skill or ability check. */
export function* check(step: StepOf<"check">, world: SagaWorld): Rolling<SagaOutcome> {
  const { actor, attempt, difficulty, aids } = step;
  const roller = world.fighter(actor);
  if (difficulty === null) {
    const { outcome } = yield* rollCheck(step, world);
    const caveat = say("commonKnowledge", { difficulty: COMMON_KNOWLEDGE });
    return { ...outcome, next: lacksKnowledge(attempt, roller) ? [caveat] : [] };
  }
  const { outcome, margin } = yield* rollAgainst({ ...step, difficulty }, world);
  if (margin < 0) return outcome;
  if (aids !== null)
    return { ...outcome, next: [aiding(roller, world.fighter(aids), attempt.check)] };
  if (attempt.use !== "softenFall") return outcome;
  return {
    ...outcome,
    next: [say("fallSoftened", { metres: METRES_SOFTENED * (1 + Math.floor(margin / 10)) })],
  };
}

function aiding({ ref, name, system, stats }: SagaFighter, ally: SagaFighter, check: string): Step {
  const more = allOn(system, stats, "aidBonus").total;
  // Tied to the helper, the extra is not taken for a bonus to the ally's own aid.
  const extra = more === 0 ? {} : { other: ref, effects: [effect("aidBonus", more)] };
  const aid = timed("checkAided", { source: name, detail: check, ends: "nextCheck", ...extra });
  return affect(
    ally.ref,
    [aid],
    text("SAGA.Line.aidGiven", { name: ally.name, bonus: AID + more }),
  );
}
