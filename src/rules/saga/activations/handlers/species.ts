import { clockFor } from "../../../core/clock.ts";
import { parseFormula, writeFormula } from "../../../core/dice.ts";
import { note } from "../../../core/lines.ts";
import { text } from "../../../core/text.ts";
import { moveOnTrack } from "../../combat/damage/vitals.ts";
import { forRounds } from "../../combat/durations.ts";
import { say } from "../../combat/lines.ts";
import { objectIf } from "../../combat/objections.ts";
import { prefaced } from "../../combat/outcomes.ts";
import { hasTimed } from "../../model/timed.ts";
import { LAST_STEP } from "../../model/track.ts";
import { bestowing, defineHandler } from "../handler.ts";

const RAGE_ROUNDS = 5;

defineHandler("rage", ({ user, world }) => ({
  objections: objectIf(hasTimed(user.system, "rage"), "alreadyRaging", user),
  lands(landing) {
    const clock = clockFor(world.clock, user.ref);
    const rounds = Math.max(1, RAGE_ROUNDS + user.stats.abilities.con);
    const timing = clock ? forRounds(rounds, clock) : {};
    const line = note(text("SAGA.Line.rageLasts", { rounds }));
    return prefaced([line], bestowing(landing, world, { kind: "rage", ...timing }));
  },
}));

/** It costs a step, and one more for each die that is added. */
defineHandler("bellow", ({ user, panel }) => {
  const more = panel.number("bellowDice", 0, [0, LAST_STEP - 1]);
  return {
    alters(result) {
      if (!result.damage || more === 0) return result;
      const { dice, flat } = parseFormula(result.damage);
      return {
        ...result,
        damage: writeFormula({ dice: [...dice, { count: more, sides: 6 }], flat }),
      };
    },
    concludes: () => ({
      next: [
        say("bellowStrains", { name: user.name }),
        moveOnTrack({ actor: user.ref, steps: 1 + more }),
      ],
    }),
  };
});

