import * as v from "valibot";
import { lineSchema, verdictSchema } from "../core/lines.ts";
import type { Modifier } from "../core/modifiers.ts";
import { offerSchema } from "../core/progress.ts";
import type { Step } from "../core/steps.ts";
import { type Text, text } from "../core/text.ts";
import { showLine } from "../saga/combat/lines.ts";
import { defineStep } from "./step-table.ts";
import type { FantasyOutcome } from "./types.ts";

export function line(key: string, args?: Text["args"]): Text {
  return text(`FANTASY.Line.${key}`, args);
}

export function tell(key: string, args?: Text["args"]): Step {
  return showLine({ line: line(key, args) });
}

export function refuseIf(wrong: boolean, reason: string, args?: Text["args"]): Text[] {
  return wrong ? [text(`FANTASY.Objection.${reason}`, args)] : [];
}

export function term(id: string, value: number): Modifier {
  return { id, label: text(`FANTASY.Modifier.${id}`), value };
}

/** Panels look for their labels among Saga's, so this game's own choices bring theirs. */
export function asked(id: string, folded = false): { label: Text; folded: boolean } {
  return { label: text(`FANTASY.Choice.${id}`), folded };
}

export const report = defineStep(
  "report",
  { lines: v.array(lineSchema), verdict: v.nullable(verdictSchema) },
  ({ lines, verdict }): FantasyOutcome => ({ lines, ...(verdict && { verdict }) }),
);

export const makeOffer = defineStep("ask", { offer: offerSchema }, ({ offer }): FantasyOutcome => ({
  offer,
}));
