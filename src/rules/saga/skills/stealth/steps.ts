import * as v from "valibot";
import type { Rolling } from "../../../core/dice.ts";
import { refSchema } from "../../../core/intent.ts";
import { text } from "../../../core/text.ts";
import { mark, unmarked } from "../../combat/marks.ts";
import { attemptSchema } from "../../combat/rolls/attempt-schema.ts";
import { rollAttempt } from "../../combat/rolls/attempt.ts";
import { defineStep } from "../../combat/step-table.ts";
import { affect } from "../../combat/timed-effects.ts";
import type { SagaOutcome } from "../../model/types.ts";
import { rollOpposing, untilNextAttack } from "../opposed.ts";

/** A new check takes the place of the last one. */
export const sneakPast = defineStep(
  "sneak",
  {
    actor: refSchema,
    attempt: attemptSchema,
    watchers: v.array(v.object({ actor: refSchema, attempt: attemptSchema })),
  },
  function* (step, world): Rolling<SagaOutcome> {
    const { actor, attempt, watchers } = step;
    const { total, lines, buttons, system } = yield* rollAttempt(
      attempt,
      world.actor(actor),
      world,
    );
    return {
      lines,
      buttons,
      patch: { actor, system: { ...system, timed: unmarked(system, "unnoticed") } },
      branches: watchers.map((watcher, index) => ({
        about: watcher.actor,
        steps: [notice({ ...watcher, sneaker: actor, total, index })],
      })),
    };
  },
);

/** Perception has the Stealth check for its DC, so a tie goes to the watcher. */
export const notice = defineStep(
  "notice",
  {
    actor: refSchema,
    attempt: attemptSchema,
    sneaker: refSchema,
    total: v.number(),
    index: v.number(),
  },
  function* (step, world): Rolling<SagaOutcome> {
    const { actor, sneaker } = step;
    const { outcome, total } = yield* rollOpposing(step, step.index, world);
    if (total >= step.total)
      return { ...outcome, verdict: { text: text("SAGA.Verdict.noticed"), tone: "failure" } };
    const { name, hidden } = world.actor(actor);
    // It names no `other`, since an attack on anyone gives the sneaker away.
    const unnoticed = mark("unnoticed", {
      source: hidden ? "" : name,
      detail: actor,
      ...untilNextAttack(sneaker, world),
    });
    return {
      ...outcome,
      verdict: { text: text("SAGA.Verdict.unnoticed"), tone: "success" },
      next: [affect(sneaker, [unnoticed])],
    };
  },
);
