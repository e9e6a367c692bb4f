import type { Step } from "../../../core/steps.ts";
import { text } from "../../../core/text.ts";
import { moveOnTrack } from "../../combat/damage/vitals.ts";
import { affect } from "../../combat/timed-effects.ts";
import { violation } from "../../combat/violations.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import { modifier } from "../../model/modifiers.ts";
import { timed } from "../../model/timed.ts";
import { LAST_STEP } from "../../model/track.ts";
import type { SagaActor } from "../../model/types.ts";
import { defineHandler, isAtHalf, multiplied, type Overrides } from "../handler.ts";
import { resultSteps } from "../results.ts";

const HIGHER_LEVEL = 5;
const LEAST_INTELLIGENCE = 3;

function outranks(user: SagaActor): NonNullable<Overrides["resists"]> {
  return ({ stats }) => [
    modifier("higherLevel", stats.level.total > user.stats.level.total ? HIGHER_LEVEL : 0),
  ];
}

function yields({ ref, name }: SagaActor, user: SagaActor): Step {
  const yielded = timed("yielded", { source: user.name, by: user.ref, ends: "encounter" });
  return affect(ref, [yielded], text("SAGA.Line.yields", { name }), "yielded");
}

/** Nobody is talked unconscious: the last step is giving up. */
defineHandler("adeptNegotiator", ({ user }) => ({
  resists: outranks(user),
  spares: (target) =>
    target.stats.scores.int.total < LEAST_INTELLIGENCE
      ? violation("cannotBeReasonedWith", target)
      : null,
  lands({ target, result }) {
    const wanted = result.steps + Number(hasTrait(user.stats, "masterNegotiator"));
    const steps = Math.max(0, Math.min(wanted, LAST_STEP - 1 - target.system.step));
    const shift: Step = moveOnTrack({ actor: target.ref, steps });
    return { next: steps < wanted ? [shift, yields(target, user)] : [shift] };
  },
}));

/** The card says why it failed, since a violation would tell a player the foe's hit points for free. */
defineHandler("demandSurrender", ({ user, world }) => ({
  resists: outranks(user),
  spares: (target) => (isAtHalf(target) ? null : violation("tooFreshToYield", target)),
  lands: (landing) => ({ next: [...resultSteps(landing, world), yields(landing.target, user)] }),
}));

defineHandler("skilledAdvisor", ({ form }) => {
  const costsForcePoint = form.switch("adviceWithForce");
  return { costsForcePoint, alters: (result) => multiplied(result, costsForcePoint ? 2 : 1) };
});
