import type { Modifier } from "../core/modifiers.ts";
import { type Text, text } from "../core/text.ts";

export function line(key: string, args?: Text["args"]): Text {
  return text(`FANTASY.Line.${key}`, args);
}

export function refuseIf(wrong: boolean, reason: string, args?: Text["args"]): Text[] {
  return wrong ? [text(`FANTASY.Objection.${reason}`, args)] : [];
}

export function term(id: string, value: number): Modifier {
  return { id, label: text(`FANTASY.Modifier.${id}`), value };
}

/** Forms look for their labels among Saga's, so this game's own choices bring theirs. */
export function asked(id: string, folded = false): { label: Text; folded: boolean } {
  return { label: text(`FANTASY.Choice.${id}`), folded };
}
