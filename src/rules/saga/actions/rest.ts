import { note } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { moveOnTrack } from "../combat/damage/vitals.ts";
import { affect } from "../combat/timed-effects.ts";
import { closeEncounter, resting } from "../combat/turn/rest.ts";
import { hazardsFirst, timePassing } from "../combat/turn/time.ts";
import { panelFor } from "../model/modifiers.ts";
import { timedOf } from "../model/timed.ts";
import type { SagaAction } from "../model/types.ts";

/** Eight unbroken hours. */
export const rest: SagaAction = {
  asks: true,
  plan({ actor, choices }, world) {
    const sleeper = world.fighter(actor);
    const panel = panelFor(choices);
    const newDay = !sleeper.system.restedToday || panel.switch("newDay");
    const care = panel.number("care", 0, [0, 999]);
    const untreated = panel.switch("untreated");
    return {
      title: text("SAGA.Action.rest"),
      panel,
      objections: hazardsFirst(sleeper),
      opening: { next: resting(actor, { newDay, care, untreated }, world) },
    };
  },
};

export const endEncounter: SagaAction = {
  plan: ({ actor, choices }) => ({
    title: text("SAGA.Action.endEncounter"),
    panel: panelFor(choices),
    opening: {
      lines: [note(text("SAGA.Line.encounterOver"))],
      next: [closeEncounter({ actor })],
    },
  }),
};

/** Ten minutes, which give back the step that each rage has cost. */
export const restAfterRage: SagaAction = {
  plan({ actor, choices }, world) {
    const fighter = world.fighter(actor);
    const { name, system } = fighter;
    const steps = timedOf(system, "afterRage").length;
    const line = text("SAGA.Line.restsAfterRage", { name });
    return {
      title: text("SAGA.Action.restAfterRage"),
      panel: panelFor(choices),
      missing: steps === 0 ? text("SAGA.Missing.rageToRestFrom") : undefined,
      objections: hazardsFirst(fighter),
      opening: {
        next: [
          ...timePassing(actor, world),
          affect(actor, [], line, "afterRage"),
          moveOnTrack({ actor, steps: -steps }),
        ],
      },
    };
  },
};
