import { clockFor } from "../../../core/clock.ts";
import { parseFormula, writeFormula } from "../../../core/dice.ts";
import { note } from "../../../core/lines.ts";
import { text } from "../../../core/text.ts";
import { objectIf, say } from "../../actions/deed.ts";
import { prefaced } from "../../steps/vitals.ts";
import { hasTimed } from "../../timed.ts";
import { LAST_STEP } from "../../track.ts";
import { forRounds } from "../../turns/sweep.ts";
import { bestowing, type Handler } from "../handler.ts";

const RAGE_ROUNDS = 5;

export const rage: Handler = ({ user, world }) => ({
  objections: objectIf(hasTimed(user.system, "rage"), "alreadyRaging", user),
  lands(landing) {
    const clock = clockFor(world.clock, user.ref);
    const rounds = Math.max(1, RAGE_ROUNDS + user.stats.abilities.con);
    const timing = clock ? forRounds(rounds, clock) : {};
    const line = note(text("SAGA.Line.rageLasts", { rounds }));
    return prefaced([line], bestowing(landing, world, { kind: "rage", ...timing }));
  },
});

/** It costs a step, and one more for each die that is added. */
export const bellow: Handler = ({ user, panel }) => {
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
        { type: "shift", actor: user.ref, steps: 1 + more },
      ],
    }),
  };
};
