import { defineFeature } from "../../combat/events.ts";
import { bestow } from "../../combat/timed-effects.ts";
import { traitBonus } from "../../combat/trait-effects.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import { effect } from "../../model/timed.ts";

const ACROBATIC_STRIKE = 2;

/** Acrobatic Strike, against each foe who has been tumbled past. */
defineFeature("acrobaticStrike", {
  onTumble({ tumbler, past: foes }) {
    if (!hasTrait(tumbler.stats, "acrobaticStrike")) return [];
    const actor = tumbler.ref;
    const effects = [effect("attack", ACROBATIC_STRIKE, "competence")];
    return foes.map((other) =>
      bestow({
        actor,
        bestowed: traitBonus(tumbler, "acrobaticStrike", {
          other,
          effects,
          spentBy: "attack",
          ends: "turnEnd",
          of: actor,
        }),
      }),
    );
  },
});
