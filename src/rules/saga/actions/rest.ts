import { note } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { panelFor } from "../modifiers.ts";
import { resting } from "../steps/rest.ts";
import type { SagaAction } from "../types.ts";

/** Eight unbroken hours. */
export const rest: SagaAction = {
  asks: true,
  plan({ actor, choices }, world) {
    const { system } = world.fighter(actor);
    const panel = panelFor(choices);
    const newDay = !system.restedToday || panel.switch("newDay");
    const care = panel.number("care", 0, [0, 999]);
    const untreated = panel.switch("untreated");
    return {
      title: text("SAGA.Action.rest"),
      panel,
      opening: { next: resting(actor, { newDay, care, untreated }) },
    };
  },
};

export const endEncounter: SagaAction = {
  plan: ({ actor, choices }) => ({
    title: text("SAGA.Action.endEncounter"),
    panel: panelFor(choices),
    opening: {
      lines: [note(text("SAGA.Line.encounterOver"))],
      next: [{ type: "closeEncounter", actor }],
    },
  }),
};
