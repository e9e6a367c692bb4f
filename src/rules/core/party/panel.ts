import type { Choices } from "../intent.ts";
import { Panel } from "../panel.ts";

export function partyPanel(choices: Choices): Panel {
  return new Panel(choices, "BB.Party.Choice", { addingTypes: [] });
}
