import type { ActionButton } from "../../core/ruleset.ts";
import { text } from "../../core/text.ts";

export function button(
  action: string,
  icon: string,
  place: ActionButton["place"],
  label = action,
): ActionButton {
  return { action, using: "", label: text(`SAGA.Action.${label}`), icon, place };
}

