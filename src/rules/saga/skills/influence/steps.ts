import * as v from "valibot";
import type { Rolling } from "../../../core/dice.ts";
import { refSchema } from "../../../core/intent.ts";
import { note } from "../../../core/lines.ts";
import type { Patch } from "../../../core/ruleset.ts";
import type { StepOf } from "../../../core/steps.ts";
import { text } from "../../../core/text.ts";
import { againstLine } from "../../combat/against.ts";
import { timingOf } from "../../combat/durations.ts";
import { mark, unmarked } from "../../combat/marks.ts";
import { prefaced } from "../../combat/outcomes.ts";
import { defenseToMeet } from "../../combat/resistance.ts";
import { attemptSchema } from "../../combat/rolls/attempt-schema.ts";
import { rollCheck } from "../../combat/rolls/check.ts";
import { defineStep } from "../../combat/step-table.ts";
import { affect } from "../../combat/timed-effects.ts";
import { VERDICTS } from "../../combat/verdicts.ts";
import { sum } from "../../model/modifiers.ts";
import { ATTITUDES } from "../../model/skill-uses.ts";
import type { TimedEffect } from "../../model/timed.ts";
import type { Saga, SagaActor, SagaOutcome, SagaWorld } from "../../model/types.ts";
import { rollOpposing, untilNextAttack } from "../opposed.ts";

/** An attitude stands for the attempt to better it. */
export const swayAimSchema = v.picklist(["diversion", "intimidate", ...ATTITUDES.values]);

export const deceive = defineStep(
  "deceive",
  { actor: refSchema, attempt: attemptSchema, target: refSchema, opposing: attemptSchema },
  function* (step, world): Rolling<SagaOutcome> {
    const { outcome, total } = yield* rollCheck(step, world);
    const { actor: feinter, target, opposing } = step;
    return {
      ...outcome,
      branches: [
        {
          about: target,
          steps: [seeThrough({ actor: target, attempt: opposing, feinter, total })],
        },
      ],
    };
  },
);

/** The target's Initiative check is the feint's DC. */
export const seeThrough = defineStep(
  "seeThrough",
  { actor: refSchema, attempt: attemptSchema, feinter: refSchema, total: v.number() },
  function* (step, world): Rolling<SagaOutcome> {
    const { actor, feinter } = step;
    const { outcome, total } = yield* rollOpposing(step, 0, world);
    if (step.total < total) return { ...outcome, verdict: VERDICTS.failure };
    const feint = mark("feint", { other: actor, ...untilNextAttack(feinter, world) });
    const line = text("SAGA.Line.feinted", { name: world.actor(actor).name });
    return { ...outcome, verdict: VERDICTS.success, next: [affect(feinter, [feint], line)] };
  },
);

/** One check, against the Will of each target. */
export const sway = defineStep(
  "sway",
  { actor: refSchema, attempt: attemptSchema, aim: swayAimSchema, targets: v.array(refSchema) },
  function* (step, world): Rolling<SagaOutcome> {
    const { outcome, total } = yield* rollCheck(step, world);
    const { actor: by, aim } = step;
    return {
      ...outcome,
      branches: step.targets.map((actor) => ({
        about: actor,
        steps: [swayed({ actor, by, aim, total })],
      })),
    };
  },
);

export const swayed = defineStep(
  "swayed",
  { actor: refSchema, by: refSchema, aim: swayAimSchema, total: v.number() },
  (step, world): SagaOutcome => {
    const [target, user] = [world.actor(step.actor), world.actor(step.by)];
    const will = sum(defenseToMeet(user, target, { against: "will", descriptors: [] }) ?? []);
    const lines = [againstLine(target.ref, text("SAGA.Stat.will"), will)];
    if (step.total < will.total) return { lines, verdict: VERDICTS.failure };
    return {
      ...prefaced(lines, yielded(step.aim, user, target, world)),
      verdict: VERDICTS.success,
    };
  },
);

function yielded(
  aim: StepOf<typeof swayed>["aim"],
  user: SagaActor,
  target: SagaActor,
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
  const replacing = (id: "intimidated" | "attitude", rest: Partial<TimedEffect>): Patch<Saga> => ({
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
