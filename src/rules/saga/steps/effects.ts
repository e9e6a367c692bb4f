import type { Ref } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import { text, type Text } from "../../core/text.ts";
import type { Timed, TimedKind } from "../timed.ts";
import type { SagaOutcome, SagaWorld } from "../types.ts";
import type { Step, StepOf } from "./step.ts";

export function affect(
  actor: Ref,
  add: Timed[],
  line: Text | null = null,
  ...replaces: TimedKind[]
): Step {
  return { type: "affect", actor, add, replaces, line };
}

export function addEffects(
  { actor, add, replaces, line }: StepOf<"affect">,
  world: SagaWorld,
): SagaOutcome {
  const kept = world.fighter(actor).system.timed.filter(({ kind }) => !replaces.includes(kind));
  return {
    lines: line ? [note(line)] : [],
    patch: { actor, system: { timed: [...kept, ...add] } },
  };
}

export function posture({ actor, prone }: StepOf<"posture">, world: SagaWorld): SagaOutcome {
  const { name } = world.fighter(actor);
  const line = note(text(prone ? "SAGA.Line.fallsProne" : "SAGA.Line.standsUp", { name }));
  return { lines: [line], patch: { actor, system: { prone } } };
}
