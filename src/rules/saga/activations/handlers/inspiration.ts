import type { Ref } from "../../../core/intent.ts";
import { note } from "../../../core/lines.ts";
import { text } from "../../../core/text.ts";
import { objectIf } from "../../actions/deed.ts";
import { affect } from "../../steps/effects.ts";
import type { Step } from "../../steps/step.ts";
import type { Cost } from "../../terms.ts";
import { hasTimed } from "../../timed.ts";
import type { SagaFighter } from "../../types.ts";
import { afterUse, type Limit, usesLeft } from "../../uses/limits.ts";
import { resultSteps } from "../../uses/results.ts";
import { bestowing, type Handler, isAtHalf } from "../handler.ts";

export const bolsterAlly: Handler = ({ user, feature, targets, world }) => {
  const once = (ref: Ref): Limit => ({
    what: `${feature.limit.what}-${ref}`,
    per: "encounter",
    uses: 1,
  });
  return {
    objections: targets.flatMap((ally) =>
      objectIf(usesLeft(user.system, once(ally.ref)) === 0, "bolsteredAlready", ally),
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
};

export const inspireHaste: Handler = ({ world }) => ({
  lands: (landing) => bestowing(landing, world, { kind: "hastened" }),
});

/** What a skill check costs someone, and the step that uses up any haste that made it cheaper. */
export function hastened(
  { ref, system }: SagaFighter,
  costs: Cost[],
): { costs: Cost[]; steps: Step[] } {
  if (costs.join() !== "standard" || !hasTimed(system, "hastened")) return { costs, steps: [] };
  return { costs: ["move"], steps: [affect(ref, [], text("SAGA.Line.hastened"), "hastened")] };
}
