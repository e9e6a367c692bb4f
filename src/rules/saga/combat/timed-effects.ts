import * as v from "valibot";
import { ofKind } from "../../core/effects.ts";
import { type Ref, refSchema } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import { statementText } from "../../core/predicates.ts";
import type { Step } from "../../core/steps.ts";
import { signed, type Text, text, textSchema } from "../../core/text.ts";
import { EFFECT_TARGETS, type TimedModifier } from "../model/effects.ts";
import { FACTS } from "../model/facts.ts";
import { type TimedEffect, timedEffectSchema, type TimedKind, timedLabel } from "../model/timed.ts";
import type { SagaOutcome, SagaWorld } from "../model/types.ts";
import { defineStep } from "./step-table.ts";

/** Those whose name alone would not tell the table what they do. */
const EXPLAINED: TimedKind[] = ["drawnOff", "guarded", "hastened", "tempted", "trusted"];

export function affect(
  actor: Ref,
  add: TimedEffect[],
  line: Text | null = null,
  ...replaces: TimedKind[]
): Step {
  return addEffects({ actor, add, replaces, line });
}

export const addEffects = defineStep(
  "affect",
  {
    actor: refSchema,
    add: v.array(timedEffectSchema),
    replaces: v.array(v.string()),
    line: v.nullable(textSchema),
  },
  ({ actor, add, replaces, line }, world): SagaOutcome => {
    const kept = world.actor(actor).system.timed.filter(({ kind }) => !replaces.includes(kind));
    return {
      lines: line ? [note(line)] : [],
      patch: { actor, system: { timed: [...kept, ...add] } },
    };
  },
);

export const bestow = defineStep(
  "bestow",
  { actor: refSchema, bestowed: timedEffectSchema },
  ({ actor, bestowed }, world): SagaOutcome => {
    const { name, system } = world.actor(actor);
    const kept = system.timed.filter(
      ({ kind, detail, other }) =>
        kind !== bestowed.kind || detail !== bestowed.detail || other !== bestowed.other,
    );
    const lines = ofKind(bestowed.effects, "modifier").map((each) =>
      modifierLine(name, each, bestowed.other, world),
    );
    const plain = text("SAGA.Line.bestowed", { name, effect: timedLabel(bestowed) });
    const explained =
      EXPLAINED.includes(bestowed.kind) &&
      text(`SAGA.Bestowed.${bestowed.kind}`, { name, source: bestowed.source });
    return {
      lines: (lines.length > 0 ? lines : [explained || plain]).map((line) => note(line)),
      patch: { actor, system: { timed: [...kept, bestowed] } },
    };
  },
);

export function modifierLine(
  name: string,
  { target, value, when }: TimedModifier,
  other: Ref,
  world: SagaWorld,
): Text {
  const args = { name, value: signed(value), target: text(`${EFFECT_TARGETS.labels}.${target}`) };
  const [first, ...more] = [
    ...when.map((statement) => statementText(statement, FACTS.labels)),
    ...(other && world.has(other)
      ? [text("SAGA.Bestowed.against", { name: world.actor(other).name })]
      : []),
  ];
  if (!first) return text("SAGA.Line.effectAdded", args);
  const only = more.reduce((all, next) => text("SAGA.Bestowed.and", { all, next }), first);
  return text("SAGA.Bestowed.only", { ...args, only });
}
