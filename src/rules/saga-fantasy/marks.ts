import * as v from "valibot";
import { encounterOf } from "../core/encounter.ts";
import { type Ref, refSchema } from "../core/intent.ts";
import type { Step } from "../core/steps.ts";
import {
  timed,
  type TimedEffect,
  timedEffectSchema,
  timedOf,
  untilNextTurn,
} from "../saga/model/timed.ts";
import { defineStep } from "./step-table.ts";
import type { FantasyOutcome, FantasyWorld } from "./types.ts";

/** The timed effects that only this game has. */
export type Mark =
  | "partialDefense"
  | "totalDefense"
  | "withdrawing"
  | "feinted"
  | "stepped"
  | "drewOnTheMove"
  | "immediateUsed"
  | "gripKept"
  | "enlarged"
  | "shrunk"
  | "enlargedFurther"
  | "shrunkFurther";

export function mark(id: Mark, rest: Partial<TimedEffect>): TimedEffect {
  return timed("variant", { name: `FANTASY.Mark.${id}`, detail: id, ...rest });
}

export function marksOf(creature: { timed: TimedEffect[] }, ...ids: Mark[]): TimedEffect[] {
  return timedOf(creature, "variant").filter(({ detail }) => ids.some((id) => id === detail));
}

export function hasMark(creature: { timed: TimedEffect[] }, ...ids: Mark[]): boolean {
  return marksOf(creature, ...ids).length > 0;
}

/** A step that adds these effects and ends those marks. */
export function marking(actor: Ref, add: TimedEffect[], ...ends: Mark[]): Step {
  return applyMarks({ actor, add, ends });
}

/** Notes something that may be done only once between turns. With no tracker, nobody counts. */
export function counting(actor: Ref, id: Mark, { encounter }: FantasyWorld): Step[] {
  return encounterOf(encounter, actor)
    ? [marking(actor, [mark(id, untilNextTurn(actor))], id)]
    : [];
}

export const applyMarks = defineStep(
  "mark",
  { actor: refSchema, add: v.array(timedEffectSchema), ends: v.array(v.string()) },
  ({ actor, add, ends }, world): FantasyOutcome => {
    const kept = world
      .actor(actor)
      .system.timed.filter(({ kind, detail }) => kind !== "variant" || !ends.includes(detail));
    return { patch: { actor, system: { timed: [...kept, ...add] } } };
  },
);
