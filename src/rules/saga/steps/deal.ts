import { parseFormula, roll, type Rolling } from "../../core/dice.ts";
import { rollLine } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { modifier, sum } from "../modifiers.ts";
import type { SagaOutcome } from "../types.ts";
import type { Step, StepOf } from "./step.ts";

export function* deal({ actor, formula, to, blow }: StepOf<"deal">): Rolling<SagaOutcome> {
  const { dice, flat } = parseFormula(formula);
  const rolled = yield* roll("amount", actor, { dice, flat: 0 });
  const amount = Math.max(0, rolled.total + flat);
  const label = text(blow ? "SAGA.Roll.damage" : "SAGA.Roll.healing");
  const receive = (ref: string): Step =>
    blow
      ? { type: "harm", actor: ref, blow: { ...blow, amount } }
      : { type: "heal", actor: ref, amount };

  const lines = [rollLine(actor, label, rolled, sum([modifier("formula", flat)]))];
  if (to.length === 0) return { lines, next: [receive(actor)] };
  return {
    lines,
    branches: to.map((ref) => ({ about: ref, steps: [receive(ref)] })),
  };
}
