import * as v from "valibot";
import { refSchema } from "../../../core/intent.ts";
import { type Line, secretNote } from "../../../core/lines.ts";
import { text } from "../../../core/text.ts";
import type { SagaActor, SagaOutcome } from "../../model/types.ts";
import { defineStep } from "../step-table.ts";

/** At the cap, which is the Wisdom score. */
export function hasFallen({ system, stats }: SagaActor): boolean {
  return system.darkSide > 0 && system.darkSide >= stats.scores.wis.total;
}

/** The Dark Side Score moved by so much, and what the card says of that. */
export function darkened(
  { ref, name, system, stats }: SagaActor,
  by: number,
): { darkSide: number; lines: Line[] } {
  const cap = stats.scores.wis.total;
  const before = system.darkSide;
  const darkSide = Math.max(0, Math.min(before + by, Math.max(before, cap)));
  const told = text("SAGA.Force.darkSide", { name, before, after: darkSide });
  const lines = darkSide === before ? [] : [secretNote(ref, told)];
  if (by > 0 && darkSide >= cap)
    lines.push(secretNote(ref, text("SAGA.Force.fallen", { name }), undefined, "warning"));
  return { darkSide, lines };
}

export const darken = defineStep(
  "darken",
  { actor: refSchema, by: v.number() },
  ({ actor, by }, world): SagaOutcome => {
    const { darkSide, lines } = darkened(world.actor(actor), by);
    return { lines, patch: { actor, system: { darkSide } } };
  },
);
