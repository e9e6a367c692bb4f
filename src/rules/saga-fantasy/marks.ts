import * as v from "valibot";
import { clockFor } from "../core/clock.ts";
import { type Ref, refSchema } from "../core/intent.ts";
import type { Step } from "../core/steps.ts";
import { type Timed, timed, timedOf, timedSchema, untilNextTurn } from "../saga/model/timed.ts";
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

export function mark(id: Mark, rest: Partial<Timed>): Timed {
  return timed("variant", { name: `FANTASY.Mark.${id}`, detail: id, ...rest });
}

export function marksOf(creature: { timed: Timed[] }, ...ids: Mark[]): Timed[] {
  return timedOf(creature, "variant").filter(({ detail }) => ids.some((id) => id === detail));
}

export function hasMark(creature: { timed: Timed[] }, ...ids: Mark[]): boolean {
  return marksOf(creature, ...ids).length > 0;
}

/** A step that adds these effects and ends those marks. */
export function marking(actor: Ref, add: Timed[], ...ends: Mark[]): Step {
  return applyMarks({ actor, add, ends });
}

/** Notes something that may be done only once between turns. With no tracker, nobody counts. */
export function counting(actor: Ref, id: Mark, { clock }: FantasyWorld): Step[] {
  return clockFor(clock, actor) ? [marking(actor, [mark(id, untilNextTurn(actor))], id)] : [];
}

export const applyMarks = defineStep(
  "mark",
  { actor: refSchema, add: v.array(timedSchema), ends: v.array(v.string()) },
  ({ actor, add, ends }, world): FantasyOutcome => {
    const kept = world
      .fighter(actor)
      .system.timed.filter(({ kind, detail }) => kind !== "variant" || !ends.includes(detail));
    return { patch: { actor, system: { timed: [...kept, ...add] } } };
  },
);
