import { note } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { moveOnTrack } from "../combat/damage/vitals.ts";
import { affect } from "../combat/timed-effects.ts";
import { closeEncounter, resting } from "../combat/turn/rest.ts";
import { hazardsFirst, timePassing } from "../combat/turn/time.ts";
import { formFor } from "../model/modifiers.ts";
import { hasTimed, timedOf } from "../model/timed.ts";
import type { SagaAction } from "../model/types.ts";

/** Eight unbroken hours. */
export const rest: SagaAction = {
  icon: "fa-bed",
  asks: true,
  plan({ actor, choices }, world) {
    const sleeper = world.actor(actor);
    const form = formFor(choices);
    const newDay = !sleeper.system.restedToday || form.switch("newDay");
    const care = form.number("care", 0, [0, 999]);
    const untreated = form.switch("untreated");
    return {
      title: text("SAGA.Action.rest"),
      form,
      violations: hazardsFirst(sleeper),
      opening: { next: resting(actor, { newDay, care, untreated }, world) },
    };
  },
};

export const endEncounter: SagaAction = {
  icon: "fa-flag-checkered",
  plan: ({ actor, choices }) => ({
    title: text("SAGA.Action.endEncounter"),
    form: formFor(choices),
    opening: {
      lines: [note(text("SAGA.Line.encounterOver"))],
      next: [closeEncounter({ actor })],
    },
  }),
};

/** Ten minutes, which give back the step that each rage has cost. */
export const restAfterRage: SagaAction = {
  icon: "fa-mug-hot",
  shown: ({ system }) => hasTimed(system, "afterRage"),
  plan({ actor, choices }, world) {
    const actorState = world.actor(actor);
    const { name, system } = actorState;
    const steps = timedOf(system, "afterRage").length;
    const line = text("SAGA.Line.restsAfterRage", { name });
    return {
      title: text("SAGA.Action.restAfterRage"),
      form: formFor(choices),
      missing: steps === 0 ? text("SAGA.Missing.rageToRestFrom") : undefined,
      violations: hazardsFirst(actorState),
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
