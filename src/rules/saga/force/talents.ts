import { total } from "../../core/records.ts";
import { text } from "../../core/text.ts";
import { defineHandler, defineResultHandler } from "../activations/handler.ts";
import { resultSteps } from "../activations/results.ts";
import { addLine } from "../combat/lines.ts";
import { hasTrait } from "../model/derive/traits.ts";
import { pickPower, regainPower, spentPowers, suiteOf } from "./suite.ts";

/** Force Focus and the like: a result that brings back a spent power. */
defineResultHandler(({ user, feature, form, world }) => {
  const kind = feature.activation.results.find(
    ({ regainsPower }) => regainsPower !== "none",
  )?.regainsPower;
  if (!kind) return {};
  const spent = spentPowers(user).filter(
    ({ system }) => kind !== "telekinetic" || system.descriptors.includes(kind),
  );
  const power = pickPower(form, spent);
  if (!power) return { missing: text("SAGA.Missing.powerToRegain") };
  return {
    lands: (landing) => ({
      next: [
        ...(landing.result.regainsPower === "none"
          ? []
          : [regainPower({ actor: user.ref, item: power.id })]),
        ...resultSteps(landing, world),
      ],
    }),
  };
});

defineHandler("gaugePotential", () => ({
  lands({ target }) {
    const { name, system, stats } = target;
    const key = hasTrait(stats, "forceSensitive") ? "gaugedSensitive" : "gaugedInsensitive";
    const powers = total(suiteOf(target).map(({ uses }) => uses));
    return { next: [addLine(key, { name, powers, points: system.forcePoints })] };
  },
}));
