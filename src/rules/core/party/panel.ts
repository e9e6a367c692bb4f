import { ActionForm } from "../action-form.ts";
import type { Choices } from "../intent.ts";

export function partyPanel(choices: Choices): ActionForm {
  return new ActionForm(choices, "BB.Party.Choice", { addingTypes: [] });
}
