import { note } from "../../core/lines.ts";
import { text, verbatim } from "../../core/text.ts";
import { labelOf } from "../model/choice.ts";
import { formFor } from "../model/modifiers.ts";
import type { SagaAction } from "../model/types.ts";
import { paragraphsOf } from "./plain-text.ts";

/** Tells the table what an item is. */
export const showItem: SagaAction = {
  plan({ actor, using, choices }, world) {
    const item = world.actor(actor).items.find(({ id }) => id === using);
    const form = formFor(choices);
    if (!item)
      return {
        title: text("SAGA.Action.showItem"),
        form,
        missing: text("SAGA.Problem.noFeature"),
        opening: {},
      };
    const reminder = "reminder" in item.system ? item.system.reminder.trim() : "";
    const lines = paragraphsOf(item.system.notes).map((each) => note(verbatim(each)));
    if (reminder) lines.push(note(verbatim(reminder), "warning"));
    return { title: labelOf(item), img: item.img, form, opening: { lines } };
  },
};
