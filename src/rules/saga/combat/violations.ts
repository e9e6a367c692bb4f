import type { Named } from "../../core/sides.ts";
import { text, type Text } from "../../core/text.ts";

export function violation(reason: string, about: Named, more?: Text["args"]): Text {
  return text(`SAGA.Objection.${reason}`, { name: about.name, ...more });
}

export function violationIf(
  wrong: boolean,
  reason: string,
  about: Named,
  more?: Text["args"],
): Text[] {
  return wrong ? [violation(reason, about, more)] : [];
}
