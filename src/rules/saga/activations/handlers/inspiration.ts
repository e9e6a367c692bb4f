import type { Ref } from "../../../core/intent.ts";
import { note } from "../../../core/lines.ts";
import { text } from "../../../core/text.ts";
import { defineFeature } from "../../combat/events.ts";
import { afterUse, type Limit, usesLeft } from "../../combat/limits.ts";
import { affect } from "../../combat/timed-effects.ts";
import { violationIf } from "../../combat/violations.ts";
import { hasTimed } from "../../model/timed.ts";
import { bestowing, defineHandler, isAtHalf } from "../handler.ts";
import { resultSteps } from "../results.ts";

defineHandler("bolsterAlly", ({ user, feature, targets, world }) => {
  const once = (ref: Ref): Limit => ({
    what: `${feature.limit.what}-${ref}`,
    per: "encounter",
    uses: 1,
  });
  return {
    violations: targets.flatMap((ally) =>
      violationIf(usesLeft(user.system, once(ally.ref)) === 0, "bolsteredAlready", ally),
    ),
    lands(landing) {
      const { ref, name, system, stats } = landing.target;
      const next = resultSteps(landing, world);
      const amount = Math.max(1, stats.level.total);
      // Bonus hit points do not add up: the larger amount counts.
      if (!isAtHalf(landing.target) || system.dead || system.bonusHitPoints >= amount)
        return { next };
      return {
        lines: [note(text("SAGA.Line.bolstered", { name, amount }), "success")],
        patch: { actor: ref, system: { bonusHitPoints: amount } },
        next,
      };
    },
    concludes(caught) {
      const { used } = caught.reduce(
        (system, ref) => afterUse(system, once(ref), user.ref, world),
        user.system,
      );
      return { patch: { actor: user.ref, system: { used } } };
    },
  };
});

defineHandler("inspireHaste", ({ world }) => ({
  lands: (landing) => bestowing(landing, world, { kind: "hastened" }),
}));

defineFeature("inspireHaste", {
  skillCost: ({ actor: { ref, system } }, usual) =>
    usual.costs.join() === "standard" && hasTimed(system, "hastened")
      ? { costs: ["move"], steps: [affect(ref, [], text("SAGA.Line.hastened"), "hastened")] }
      : usual,
});
