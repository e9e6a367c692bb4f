import type { ActionForm } from "../../core/action-form.ts";
import type { Rolling } from "../../core/dice.ts";
import { encounterOf } from "../../core/encounter.ts";
import type { Ref, Target } from "../../core/intent.ts";
import type { Modifier } from "../../core/modifiers.ts";
import { text } from "../../core/text.ts";
import type { ActionContext } from "../actions/define.ts";
import { timingOf } from "../combat/durations.ts";
import type { Attempt } from "../combat/rolls/attempt-schema.ts";
import { rollCheck } from "../combat/rolls/check.ts";
import { standingFoes } from "../combat/sides.ts";
import { type Skill, SKILLS } from "../model/skills.ts";
import type { TimedEffect } from "../model/timed.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../model/types.ts";

/** The targets or, with none, every foe who is up and about. */
export function onlookers({ actor, intent, world }: ActionContext): Target[] {
  const others = intent.targets.filter(({ ref }) => ref !== actor.ref);
  return others.length > 0
    ? others
    : standingFoes(actor, world).map(({ ref }) => ({ ref, choices: {} }));
}

/** The check with which a target resists. Its numbers are the target's secret. */
export function readOpposing(
  form: ActionForm,
  { ref, stats }: SagaActor,
  check: Skill,
  modifiers: Modifier[] = [],
): Attempt {
  const preview = {
    id: "opposing",
    label: text(`${SKILLS.labels}.${check}`),
    dice: "1d20",
    secretOf: ref,
  };
  const { terms } = form.sum(preview, [...stats.skills[check].terms, ...modifiers]);
  return {
    check,
    use: "any",
    terms,
    forcePoint: false,
    reroll: String(form.given.reroll ?? ""),
    takes: null,
  };
}

/** Rolls it. Its rerolls amend the choices of the card's target `index`. */
export function* rollOpposing(
  step: { actor: Ref; attempt: Attempt },
  index: number,
  world: SagaWorld,
): Rolling<{ outcome: SagaOutcome; total: number }> {
  const { outcome, total } = yield* rollCheck(
    step,
    world,
    text(`${SKILLS.labels}.${step.attempt.check}`),
  );
  const rerolls = (outcome.buttons ?? []).filter(({ choices }) => "reroll" in choices);
  return {
    total,
    outcome: { ...outcome, buttons: rerolls.map((button) => ({ ...button, target: index })) },
  };
}

/** Ends with the actor's next attack, or else with their next turn. */
export function untilNextAttack(actor: Ref, world: SagaWorld): Partial<TimedEffect> {
  if (!encounterOf(world.encounter, actor)) return { ends: "nextAttack" };
  return { ...timingOf("endOfNextTurn", actor, actor, world), spentBy: "attack" };
}
