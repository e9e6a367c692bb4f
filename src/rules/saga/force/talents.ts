import { note } from "../../core/lines.ts";
import { total } from "../../core/records.ts";
import { text } from "../../core/text.ts";
import { defineHandler, type Overrides, type Use } from "../activations/handler.ts";
import { resultSteps } from "../activations/results.ts";
import { addLine } from "../combat/lines.ts";
import { hasPersistentCondition } from "../model/creature.ts";
import { hasTrait } from "../model/derive/traits.ts";
import type { ItemOf } from "../model/items.ts";
import { without } from "../model/timed.ts";
import { pickPower, regainPower, spentPowers, suiteOf } from "./suite.ts";

defineHandler("equilibrium", ({ world }) => ({
  lands(landing) {
    const { ref, system } = landing.target;
    const cleared = { persistent: [], injured: false, timed: without(system, "afterRage") };
    return {
      lines: hasPersistentCondition(system)
        ? [note(text("SAGA.Line.conditionsCleared"), "success")]
        : [],
      patch: { actor: ref, system: cleared },
      next: resultSteps(landing, world),
    };
  },
}));

defineHandler("regainPower", (use) => regaining(use, spentPowers(use.user)));

defineHandler("regainTelekinetic", (use) =>
  regaining(
    use,
    spentPowers(use.user).filter(({ system }) => system.descriptors.includes("telekinetic")),
  ),
);

function regaining({ user, form }: Use, spent: ItemOf<"power">[]): Overrides {
  const power = pickPower(form, spent);
  if (!power) return { missing: text("SAGA.Missing.powerToRegain") };
  return { lands: () => ({ next: [regainPower({ actor: user.ref, item: power.id })] }) };
}

defineHandler("gaugePotential", () => ({
  lands({ target }) {
    const { name, system, stats } = target;
    const key = hasTrait(stats, "forceSensitive") ? "gaugedSensitive" : "gaugedInsensitive";
    const powers = total(suiteOf(target).map(({ uses }) => uses));
    return { next: [addLine(key, { name, powers, points: system.forcePoints })] };
  },
}));
