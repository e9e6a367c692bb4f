import type { Rolling } from "../../../core/dice.ts";
import { text } from "../../../core/text.ts";
import { affect } from "../../steps/effects.ts";
import type { StepOf } from "../../steps/step.ts";
import type { SagaOutcome, SagaWorld } from "../../types.ts";
import { rollAttempt } from "../attempt.ts";
import { mark, unmarked } from "../marks.ts";
import { rollOpposing, untilNextAttack } from "../opposed.ts";

/** A new check takes the place of the last one. */
export function* sneakPast(step: StepOf<"sneak">, world: SagaWorld): Rolling<SagaOutcome> {
  const { actor, attempt, watchers } = step;
  const { total, lines, buttons, system } = yield* rollAttempt(
    attempt,
    world.fighter(actor),
    world,
  );
  return {
    lines,
    buttons,
    patch: { actor, system: { ...system, timed: unmarked(system, "unnoticed") } },
    branches: watchers.map((watcher, index) => ({
      about: watcher.actor,
      steps: [{ type: "notice", ...watcher, sneaker: actor, total, index }],
    })),
  };
}

/** Perception has the Stealth check for its DC, so a tie goes to the watcher. */
export function* notice(step: StepOf<"notice">, world: SagaWorld): Rolling<SagaOutcome> {
  const { actor, sneaker } = step;
  const { outcome, total } = yield* rollOpposing(step, step.index, world);
  if (total >= step.total)
    return { ...outcome, verdict: { text: text("SAGA.Verdict.noticed"), tone: "failure" } };
  const { name, hidden } = world.fighter(actor);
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
}
