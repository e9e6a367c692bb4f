import { note } from "../../../core/lines.ts";
import { total } from "../../../core/records.ts";
import { text } from "../../../core/text.ts";
import { say } from "../../actions/deed.ts";
import { hasPersistentCondition } from "../../creature.ts";
import { hasTrait } from "../../derive/traits.ts";
import { pickPower, spentPowers, suiteOf } from "../../force/suite.ts";
import type { ItemOf } from "../../items.ts";
import { without } from "../../timed.ts";
import { resultSteps } from "../../uses/results.ts";
import type { Handler, Twist, Use } from "../handler.ts";

export const equilibrium: Handler = ({ world }) => ({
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
});

export const forceFocus: Handler = (use) => regaining(use, spentPowers(use.user));

export const telekineticSavant: Handler = (use) =>
  regaining(
    use,
    spentPowers(use.user).filter(({ system }) => system.descriptors.includes("telekinetic")),
  );

function regaining({ user, panel }: Use, spent: ItemOf<"power">[]): Twist {
  const power = pickPower(panel, spent);
  if (!power) return { missing: text("SAGA.Missing.powerToRegain") };
  return { lands: () => ({ next: [{ type: "regainPower", actor: user.ref, item: power.id }] }) };
}

export const gaugePotential: Handler = () => ({
  lands({ target }) {
    const { name, system, stats } = target;
    const key = hasTrait(stats, "forceSensitive") ? "gaugedSensitive" : "gaugedInsensitive";
    const powers = total(suiteOf(target).map(({ uses }) => uses));
    return { next: [say(key, { name, powers, points: system.forcePoints })] };
  },
});
