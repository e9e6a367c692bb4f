import { rollD20, type Rolling } from "../../core/dice.ts";
import { note, rollLine } from "../../core/lines.ts";
import { sumOf } from "../../core/modifiers.ts";
import { text } from "../../core/text.ts";
import { boost, boosted, forcePointButton } from "../force-points.ts";
import { timed } from "../timed.ts";
import type { SagaOutcome, SagaWorld } from "../types.ts";
import { affect } from "./effects.ts";
import type { StepOf } from "./step.ts";
import { VERDICTS } from "./strike.ts";

/** A skill or ability check. A natural 1 or 20 is nothing special. */
export function* check(step: StepOf<"check">, world: SagaWorld): Rolling<SagaOutcome> {
  const { actor, difficulty, aids } = step;
  const roller = world.fighter(actor);
  const die = yield* rollD20("check", actor);
  const force = yield* boost(step.forcePoint, roller, world);
  const bonus = boosted(sumOf(step.terms), force);

  const unused = roller.system.timed.filter(
    ({ ends, detail }) => ends !== "nextCheck" || detail !== step.check,
  );
  const outcome = {
    lines: [...force.lines, rollLine(actor, text("SAGA.Roll.check"), die, bonus)],
    buttons: step.forcePoint ? [] : forcePointButton(roller),
    patch: {
      actor,
      system: { timed: [...unused, ...force.marks], forcePoints: force.forcePoints },
    },
  };
  if (difficulty === null) return outcome;

  outcome.lines.push(note(text("SAGA.Line.difficulty", { difficulty })));
  if (die.total + bonus.total < difficulty) return { ...outcome, verdict: VERDICTS.failure };
  if (aids === null) return { ...outcome, verdict: VERDICTS.success };
  const aid = timed("checkAided", { source: roller.name, detail: step.check, ends: "nextCheck" });
  const line = text("SAGA.Line.checkAided", { name: world.fighter(aids).name });
  return { ...outcome, verdict: VERDICTS.success, next: [affect(aids, [aid], line)] };
}
