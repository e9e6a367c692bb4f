import { parseFormula, writeFormula } from "../../../core/dice.ts";
import { encounterOf } from "../../../core/encounter.ts";
import { note } from "../../../core/lines.ts";
import { text } from "../../../core/text.ts";
import { moveOnTrack } from "../../combat/damage/vitals.ts";
import { forRounds } from "../../combat/durations.ts";
import { addLine } from "../../combat/lines.ts";
import { prefaced } from "../../combat/outcomes.ts";
import { violationIf } from "../../combat/violations.ts";
import { hasTimed } from "../../model/timed.ts";
import { LAST_STEP } from "../../model/track.ts";
import { bestowing, defineHandler } from "../handler.ts";

const RAGE_ROUNDS = 5;

defineHandler("rage", ({ user, world }) => ({
  violations: violationIf(hasTimed(user.system, "rage"), "alreadyRaging", user),
  lands(landing) {
    const encounter = encounterOf(world.encounter, user.ref);
    const rounds = Math.max(1, RAGE_ROUNDS + user.stats.abilities.con);
    const timing = encounter ? forRounds(rounds, encounter) : {};
    const line = note(text("SAGA.Line.rageLasts", { rounds }));
    return prefaced([line], bestowing(landing, world, { kind: "rage", ...timing }));
  },
}));

/** It costs a step, and one more for each die that is added. */
defineHandler("bellow", ({ user, form }) => {
  const more = form.number("bellowDice", 0, [0, LAST_STEP - 1]);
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
        addLine("bellowStrains", { name: user.name }),
        moveOnTrack({ actor: user.ref, steps: 1 + more }),
      ],
    }),
  };
});
