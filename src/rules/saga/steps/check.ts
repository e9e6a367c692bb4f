import { rollD20, type Rolling } from "../../core/dice.ts";
import { note, rollLine } from "../../core/lines.ts";
import { total } from "../../core/records.ts";
import { text } from "../../core/text.ts";
import type { SagaOutcome } from "../types.ts";
import type { StepOf } from "./step.ts";

/** A skill or ability check. A natural 1 or 20 is nothing special. */
export function* check({ actor, label, terms, difficulty }: StepOf<"check">): Rolling<SagaOutcome> {
  const bonus = total(terms.map(({ value, omitted }) => (omitted ? 0 : value)));
  const die = yield* rollD20("check", actor);
  const lines = [rollLine(actor, label, die, { total: bonus, terms })];
  if (difficulty === null) return { lines };

  const passed = die.total + bonus >= difficulty;
  return {
    lines: [...lines, note(text("SAGA.Line.difficulty", { difficulty }))],
    verdict: passed
      ? { text: text("SAGA.Verdict.success"), tone: "success" }
      : { text: text("SAGA.Verdict.failure"), tone: "failure" },
  };
}
