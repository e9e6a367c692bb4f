import type { Ref } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import { signed, type Text, text } from "../../core/text.ts";
import { EFFECT_TARGETS } from "../effects.ts";
import { type Timed, type TimedKind, timedLabel } from "../timed.ts";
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

export function bestow({ actor, bestowed }: StepOf<"bestow">, world: SagaWorld): SagaOutcome {
  const { name, system } = world.fighter(actor);
  const kept = system.timed.filter(
    ({ kind, detail, other }) =>
      kind !== bestowed.kind || detail !== bestowed.detail || other !== bestowed.other,
  );
  const lines = bestowed.effects.map(({ target, value }) =>
    text("SAGA.Line.effectAdded", {
      name,
      value: signed(value),
      target: text(`${EFFECT_TARGETS.labels}.${target}`),
    }),
  );
  const plain = text("SAGA.Line.bestowed", { name, effect: timedLabel(bestowed) });
  return {
    lines: (lines.length > 0 ? lines : [plain]).map((line) => note(line)),
    patch: { actor, system: { timed: [...kept, bestowed] } },
  };
}

export function posture({ actor, prone }: StepOf<"posture">, world: SagaWorld): SagaOutcome {
  const { name } = world.fighter(actor);
  const line = note(text(prone ? "SAGA.Line.fallsProne" : "SAGA.Line.standsUp", { name }));
  return { lines: [line], patch: { actor, system: { prone } } };
}
