import { text } from "../../../core/text.ts";
import { timingOf } from "../../combat/durations.ts";
import { defineFeature } from "../../combat/events.ts";
import { addLine } from "../../combat/lines.ts";
import { alliesOf, isActive } from "../../combat/sides.ts";
import { affect } from "../../combat/timed-effects.ts";
import { lapses } from "../../combat/turn/lapses.ts";
import { violationIf } from "../../combat/violations.ts";
import { classLevelFor } from "../../model/derive/levels.ts";
import { itemsOfType } from "../../model/items.ts";
import { hasTimed, timed } from "../../model/timed.ts";
import type { SagaActor } from "../../model/types.ts";
import { bestowing, defineHandler, multiplied } from "../handler.ts";

const MOST_LIGHTSABER_DEFENSE = 3;

defineHandler("lightsaberDefense", ({ user, feature, world }) => ({
  violations: [
    ...violationIf(!holdsLightsaber(user), "noLightsaberInHand", user),
    ...violationIf(user.system.flatFooted, "flatFooted", user),
  ],
  alters: (result) => multiplied(result, Math.min(MOST_LIGHTSABER_DEFENSE, feature.picks)),
  lands: (landing) => bestowing(landing, world, { kind: "lightsaberDefense" }),
}));

function holdsLightsaber({ items }: SagaActor): boolean {
  return itemsOfType(items, "weapon").some(
    ({ system }) => system.equipped && system.group === "lightsabers",
  );
}

/** Its targets are the foes who might see, and it is kept on those whom it hides from them. */
defineHandler("forceHaze", ({ user, feature, form, world }) => {
  const most = Math.max(1, classLevelFor(feature.item, user.stats));
  const hidden = [user, ...alliesOf(user, world).filter(isActive)].filter(({ ref, name }, at) =>
    form.switch(`hides:${ref}`, at < most, { label: text("SAGA.Choice.hazeHides", { name }) }),
  );
  return {
    violations: violationIf(hidden.length > most, "hidesTooMany", user, { most }),
    lands: ({ target }) => ({ next: [addLine("losesSight", { name: target.name })] }),
    concludes(hiddenFrom) {
      const timing = timingOf("minute", user.ref, user.ref, world);
      const haze = timed("hazed", { source: user.name, by: user.ref, hiddenFrom, ...timing });
      const next = hidden.map(({ ref, name }) =>
        affect(ref, [haze], text("SAGA.Line.hazed", { name }), "hazed"),
      );
      return hiddenFrom.length > 0 ? { next } : {};
    },
  };
});

defineFeature("lightsaberDefense", {
  lapseTest: ({ effect }, test) =>
    effect.kind === "lightsaberDefense" ? (bearer) => !holdsLightsaber(bearer) : test,
  onChange: ({ after, patch, world }) =>
    patch.items && hasTimed(after, "lightsaberDefense") ? lapses(world) : [],
});
