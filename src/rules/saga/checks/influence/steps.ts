import type { Rolling } from "../../../core/dice.ts";
import { note } from "../../../core/lines.ts";
import type { Patch } from "../../../core/ruleset.ts";
import { text } from "../../../core/text.ts";
import { againstLine } from "../../against.ts";
import { sum } from "../../modifiers.ts";
import { rollCheck } from "../../steps/check.ts";
import { affect } from "../../steps/effects.ts";
import type { StepOf } from "../../steps/step.ts";
import { VERDICTS } from "../../steps/strike.ts";
import { prefaced } from "../../steps/vitals.ts";
import type { Timed } from "../../timed.ts";
import type { Saga, SagaFighter, SagaOutcome, SagaWorld } from "../../types.ts";
import { defenseToMeet } from "../../uses/resistance.ts";
import { timingOf } from "../../uses/results.ts";
import { mark, unmarked } from "../marks.ts";
import { rollOpposing, untilNextAttack } from "../opposed.ts";
import { ATTITUDES } from "../purposes.ts";

export function* deceive(step: StepOf<"deceive">, world: SagaWorld): Rolling<SagaOutcome> {
  const { outcome, total } = yield* rollCheck(step, world);
  const { actor: feinter, target, opposing } = step;
  return {
    ...outcome,
    branches: [
      {
        about: target,
        steps: [{ type: "seeThrough", actor: target, attempt: opposing, feinter, total }],
      },
    ],
  };
}

/** The target's Initiative check is the feint's DC. */
export function* seeThrough(step: StepOf<"seeThrough">, world: SagaWorld): Rolling<SagaOutcome> {
  const { actor, feinter } = step;
  const { outcome, total } = yield* rollOpposing(step, 0, world);
  if (step.total < total) return { ...outcome, verdict: VERDICTS.failure };
  const feint = mark("feint", { other: actor, ...untilNextAttack(feinter, world) });
  const line = text("SAGA.Line.feinted", { name: world.fighter(actor).name });
  return { ...outcome, verdict: VERDICTS.success, next: [affect(feinter, [feint], line)] };
}

/** One check, against the Will of each target. */
export function* sway(step: StepOf<"sway">, world: SagaWorld): Rolling<SagaOutcome> {
  const { outcome, total } = yield* rollCheck(step, world);
  const { actor: by, aim } = step;
  return {
    ...outcome,
    branches: step.targets.map((actor) => ({
      about: actor,
      steps: [{ type: "swayed", actor, by, aim, total }],
    })),
  };
}

export function swayed(step: StepOf<"swayed">, world: SagaWorld): SagaOutcome {
  const [target, user] = [world.fighter(step.actor), world.fighter(step.by)];
  const will = sum(defenseToMeet(user, target, { against: "will", descriptors: [] }) ?? []);
  const lines = [againstLine(target.ref, text("SAGA.Stat.will"), will)];
  if (step.total < will.total) return { lines, verdict: VERDICTS.failure };
  return { ...prefaced(lines, yielded(step.aim, user, target, world)), verdict: VERDICTS.success };
}

function yielded(
  aim: StepOf<"swayed">["aim"],
  user: SagaFighter,
  target: SagaFighter,
  world: SagaWorld,
): SagaOutcome {
  const { ref: actor, system } = target;
  const name = target.name;
  if (aim === "diversion") {
    const opening = mark("diversion", {
      other: actor,
      ...timingOf("thisTurn", user.ref, actor, world),
    });
    return { next: [affect(user.ref, [opening], text("SAGA.Line.diverted", { name }))] };
  }
  const towards = { source: user.name, other: user.ref };
  const replacing = (id: "intimidated" | "attitude", rest: Partial<Timed>): Patch<Saga> => ({
    actor,
    system: {
      timed: [
        ...unmarked(system, id, ({ other }) => other === user.ref),
        mark(id, { ...towards, ...rest }),
      ],
    },
  });
  if (aim === "intimidate")
    return {
      lines: [note(text("SAGA.Line.intimidated", { name }))],
      patch: replacing("intimidated", { ends: "encounter" }),
    };
  const better = ATTITUDES.values[ATTITUDES.values.indexOf(aim) + 1] ?? aim;
  return {
    lines: [
      note(
        text("SAGA.Line.attitudeChanged", {
          name,
          attitude: text(`${ATTITUDES.labels}.${better}`),
        }),
      ),
    ],
    patch: replacing("attitude", { detail: better, ends: "removed" }),
  };
}
