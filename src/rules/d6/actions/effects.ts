import { labelled } from "../../core/action-form.ts";
import { requirePips, signedCode } from "../../core/die-codes.ts";
import { encounterOf } from "../../core/encounter.ts";
import { note } from "../../core/lines.ts";
import { options } from "../../core/schema.ts";
import { text } from "../../core/text.ts";
import { AFFECTED, effectLabel } from "../character.ts";
import type { D6Action } from "../types.ts";
import { formFor } from "./choices.ts";

const DURATIONS = options("D6.Duration", ["roundEnd", "encounter", "removed"]);
const SIGNS = options("D6.Sign", ["penalty", "bonus"]);

/** Dice gained or lost for a while, such as −1D in thick smoke for two rounds. */
export const addEffect: D6Action = {
  icon: "fa-wand-magic-sparkles",
  asks: true,
  plan({ actor, choices }, world) {
    const { name, system } = world.actor(actor);
    const form = formFor(choices);
    const called = form.text("effectName");
    const sign = form.pick("sign", labelled(SIGNS), "penalty") === "penalty" ? -1 : 1;
    const pips = sign * requirePips(form.text("effectDice", "1D"));
    const affects = form.pick("affects", labelled(AFFECTED), "all");

    // Rounds can be counted only in a fight.
    const encounter = encounterOf(world.encounter, actor);
    const durations = labelled(DURATIONS).filter(({ value }) => encounter || value !== "roundEnd");
    const ends = form.pick("duration", durations, encounter ? "roundEnd" : "encounter");
    const round =
      encounter && ends === "roundEnd"
        ? encounter.round + form.number("rounds", 1, [1, 999]) - 1
        : 0;

    const added = { name: called, pips, affects, ends, of: "", round, count: 0 };
    const line = text("D6.Line.effectAdded", {
      name,
      dice: signedCode(pips),
      rolls: text(`${AFFECTED.labels}.${affects}`),
    });
    return {
      title: effectLabel(added),
      form,
      opening: {
        lines: [note(line)],
        patch: { actor, system: { timed: [...system.timed, added] } },
      },
    };
  },
};
