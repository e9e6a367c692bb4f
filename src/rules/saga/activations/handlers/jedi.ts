import { text } from "../../../core/text.ts";
import { objectIf, say } from "../../actions/deed.ts";
import { classLevelFor } from "../../derive/levels.ts";
import { itemsOfType } from "../../items.ts";
import { alliesOf, isActive } from "../../sides.ts";
import { affect } from "../../steps/effects.ts";
import { timed, timedOf } from "../../timed.ts";
import type { SagaFighter } from "../../types.ts";
import { timingOf } from "../../uses/results.ts";
import { bestowing, type Handler, multiplied } from "../handler.ts";

const MOST_LIGHTSABER_DEFENSE = 3;

export const battleMeditation: Handler = ({ feature, world }) => ({
  lands: (landing) =>
    bestowing(landing, world, { tether: { sight: false, squares: feature.activation.range } }),
});

export const lightsaberDefense: Handler = ({ user, feature, world }) => ({
  objections: [
    ...objectIf(!holdsLightsaber(user), "noLightsaberInHand", user),
    ...objectIf(user.system.flatFooted, "flatFooted", user),
  ],
  alters: (result) => multiplied(result, Math.min(MOST_LIGHTSABER_DEFENSE, feature.picks)),
  lands: (landing) => bestowing(landing, world, { kind: "lightsaberDefense" }),
});

export function holdsLightsaber({ items }: SagaFighter): boolean {
  return itemsOfType(items, "weapon").some(
    ({ system }) => system.equipped && system.group === "lightsabers",
  );
}

/** Its targets are the foes who might see, and it is kept on those whom it hides from them. */
export const forceHaze: Handler = ({ user, feature, panel, world }) => {
  const most = Math.max(1, classLevelFor(feature.item, user.stats));
  const hidden = [user, ...alliesOf(user, world).filter(isActive)].filter(({ ref, name }, at) =>
    panel.switch(`hides:${ref}`, at < most, { label: text("SAGA.Choice.hazeHides", { name }) }),
  );
  return {
    objections: objectIf(hidden.length > most, "hidesTooMany", user, { most }),
    lands: ({ target }) => ({ next: [say("losesSight", { name: target.name })] }),
    concludes(hiddenFrom) {
      const timing = timingOf("minute", user.ref, user.ref, world);
      const haze = timed("hazed", { source: user.name, by: user.ref, hiddenFrom, ...timing });
      const next = hidden.map(({ ref, name }) =>
        affect(ref, [haze], text("SAGA.Line.hazed", { name }), "hazed"),
      );
      return hiddenFrom.length > 0 ? { next } : {};
    },
  };
};

export function isHazedFrom(hider: SagaFighter, seeker: SagaFighter): boolean {
  return timedOf(hider.system, "hazed").some(({ hiddenFrom }) => hiddenFrom.includes(seeker.ref));
}
