import { rollD20, type Rolling } from "../../core/dice.ts";
import { note, rollLine, secretSum, type CardButton, type Verdict } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { lineUp } from "../attack/shot.ts";
import type { SagaOutcome, SagaWorld } from "../types.ts";
import type { Step, StepOf } from "./step.ts";

export const VERDICTS = {
  hit: { text: text("SAGA.Verdict.hit"), tone: "success" },
  critical: { text: text("SAGA.Verdict.critical"), tone: "critical" },
  miss: { text: text("SAGA.Verdict.miss"), tone: "failure" },
  negated: { text: text("SAGA.Verdict.negated"), tone: "failure" },
} satisfies Record<string, Verdict>;

const NEGATE: CardButton = {
  kind: "amend",
  label: text("SAGA.Button.negate"),
  choices: { negated: true },
};

/** The attack roll, against the target's defense. */
export function* strike({ strike }: StepOf<"strike">, world: SagaWorld): Rolling<SagaOutcome> {
  const { attacker, target, toHit, negated } = lineUp(strike, world);
  const die = yield* rollD20("attack", attacker.ref);
  const critical = die.total === 20;

  const lines = [rollLine(attacker.ref, text("SAGA.Roll.attack"), die, toHit)];
  if (target) {
    const against = text("SAGA.Roll.against", { defense: text(`SAGA.Stat.${target.defense}`) });
    lines.push(secretSum(target.fighter.ref, against, target.sum));
  }
  if (die.total === 1) {
    return { lines: [...lines, note(text("SAGA.Line.naturalOne"))], verdict: VERDICTS.miss };
  }
  if (target && !critical && die.total + toHit.total < target.sum.total) {
    return { lines, verdict: VERDICTS.miss };
  }
  if (negated) return { lines, verdict: VERDICTS.negated };

  const next: Step[] = [{ type: "damage", strike, critical }];
  if (!target) return { lines, next, ...(critical && { verdict: VERDICTS.critical }) };
  return { lines, next, verdict: critical ? VERDICTS.critical : VERDICTS.hit, buttons: [NEGATE] };
}
