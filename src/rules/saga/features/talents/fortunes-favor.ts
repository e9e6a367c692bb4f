import { text } from "../../../core/text.ts";
import { defineFeature } from "../../combat/events.ts";
import { affect } from "../../combat/timed-effects.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import { timed } from "../../model/timed.ts";

/** Fortune's Favor: a critical hit gives a standard action more. */
defineFeature(
  "fortunesFavor",
  {
    afterHit({ hit: { strike, critical }, world }) {
      const { ref, name, stats } = world.actor(strike.attacker);
      if (!critical || strike.purpose.kind === "coupDeGrace" || !hasTrait(stats, "fortunesFavor"))
        return [];
      const extra = timed("prepaid", { detail: "standard", ends: "turnEnd", of: ref });
      return [affect(ref, [extra], text("SAGA.Line.fortunesFavor", { name }))];
    },
  },
  -1,
);
