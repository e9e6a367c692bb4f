import type { Ref } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import { signed, type Text, text } from "../../core/text.ts";
import { type Effect, EFFECT_TARGETS, FACTS } from "../effects.ts";
import { type Timed, type TimedKind, timedLabel } from "../timed.ts";
import type { SagaOutcome, SagaWorld } from "../types.ts";
import type { Step, StepOf } from "./step.ts";

/** Those whose name alone would not tell the table what they do. */
const EXPLAINED: TimedKind[] = ["drawnOff", "guarded", "hastened", "tempted", "trusted"];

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
  const lines = bestowed.effects.map((each) => effectLine(name, each, bestowed.other, world));
  const plain = text("SAGA.Line.bestowed", { name, effect: timedLabel(bestowed) });
  const explained =
    EXPLAINED.includes(bestowed.kind) &&
    text(`SAGA.Bestowed.${bestowed.kind}`, { name, source: bestowed.source });
  return {
    lines: (lines.length > 0 ? lines : [explained || plain]).map((line) => note(line)),
    patch: { actor, system: { timed: [...kept, bestowed] } },
  };
}

function effectLine(
  name: string,
  { target, value, when }: Effect,
  other: Ref,
  world: SagaWorld,
): Text {
  const args = { name, value: signed(value), target: text(`${EFFECT_TARGETS.labels}.${target}`) };
  const [first, ...more] = [
    ...when.map((fact) => text(`${FACTS.labels}.${fact}`)),
    ...(other && world.has(other)
      ? [text("SAGA.Bestowed.against", { name: world.fighter(other).name })]
      : []),
  ];
  if (!first) return text("SAGA.Line.effectAdded", args);
  const only = more.reduce((all, next) => text("SAGA.Bestowed.and", { all, next }), first);
  return text("SAGA.Bestowed.only", { ...args, only });
}

export function posture({ actor, prone }: StepOf<"posture">, world: SagaWorld): SagaOutcome {
  const { name } = world.fighter(actor);
  const line = note(text(prone ? "SAGA.Line.fallsProne" : "SAGA.Line.standsUp", { name }));
  return { lines: [line], patch: { actor, system: { prone } } };
}
