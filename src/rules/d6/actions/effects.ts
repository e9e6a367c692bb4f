import { clockFor } from "../../core/clock.ts";
import { requirePips, signedCode } from "../../core/die-codes.ts";
import { note } from "../../core/lines.ts";
import { labelled } from "../../core/panel.ts";
import { options } from "../../core/schema.ts";
import { text } from "../../core/text.ts";
import { AFFECTED, effectLabel } from "../character.ts";
import type { D6Action } from "../types.ts";
import { panelFor } from "./choices.ts";

const DURATIONS = options("D6.Duration", ["roundEnd", "encounter", "removed"]);
const SIGNS = options("D6.Sign", ["penalty", "bonus"]);

/** Dice gained or lost for a while, such as −1D in thick smoke for two rounds. */
export const addEffect: D6Action = {
  asks: true,
  plan({ actor, choices }, world) {
    const { name, system } = world.fighter(actor);
    const panel = panelFor(choices);
    const called = panel.text("effectName");
    const sign = panel.pick("sign", labelled(SIGNS), "penalty") === "penalty" ? -1 : 1;
    const pips = sign * requirePips(panel.text("effectDice", "1D"));
    const affects = panel.pick("affects", labelled(AFFECTED), "all");

    // Rounds can be counted only in a fight.
    const clock = clockFor(world.clock, actor);
    const durations = labelled(DURATIONS).filter(({ value }) => clock || value !== "roundEnd");
    const ends = panel.pick("duration", durations, clock ? "roundEnd" : "encounter");
    const round =
      clock && ends === "roundEnd" ? clock.round + panel.number("rounds", 1, [1, 999]) - 1 : 0;

    const added = { name: called, pips, affects, ends, of: "", round, count: 0 };
    const line = text("D6.Line.effectAdded", {
      name,
      dice: signedCode(pips),
      rolls: text(`${AFFECTED.labels}.${affects}`),
    });
    return {
      title: effectLabel(added),
      panel,
      opening: {
        lines: [note(line)],
        patch: { actor, system: { timed: [...system.timed, added] } },
      },
    };
  },
};
