import { futile } from "../../core/plans.ts";
import { text } from "../../core/text.ts";
import { defineFeature } from "../combat/events.ts";
import { breakHolds, letGo, takeHold } from "../combat/holds.ts";
import { violationIf } from "../combat/violations.ts";
import { UNARMED } from "../model/derive/unarmed.ts";
import { sizesAbove } from "../model/sizes.ts";
import { hasTimed, timedOf } from "../model/timed.ts";
import { planAttack } from "./attack-plan.ts";
import {
  type ActionContext,
  type ActionPlan,
  defineAction,
  lacking,
  withViolations,
} from "./define.ts";

export function planHold(context: ActionContext, kind: "grab" | "grapple"): ActionPlan {
  const { actor, target } = context;
  if (!target) return lacking("target");
  const busy = timedOf(actor.system, "holding").some(({ other }) => other !== target.ref);
  return withViolations(
    planAttack(context, UNARMED, { purpose: { kind } }),
    ...violationIf(sizesAbove(target.system.size, actor.system.size) > 1, "tooBig", target),
    ...violationIf(busy, "alreadyHolding", actor),
  );
}

export const grab = defineAction({ icon: "fa-hand", cost: "standard", targeted: true }, (context) =>
  planHold(context, "grab"),
);

/** Sheds one grabber for each character level. */
export const breakGrab = defineAction(
  { icon: "fa-link-slash", cost: "standard", asks: true },
  ({ actor, world, form }) => {
    const grabs = timedOf(actor.system, "grabbed");
    const most = Math.max(1, actor.stats.level.total);
    const shed = grabs.filter(({ source }, index) =>
      form.switch(`shed-${index}`, index < most, {
        label: text("SAGA.Choice.shed", { name: source }),
      }),
    );
    return {
      violations: [
        ...futile(violationIf(grabs.length === 0, "notGrabbed", actor)),
        ...violationIf(shed.length > most, "tooManyGrabbers", actor, { most }),
      ],
      steps: breakHolds(
        actor.ref,
        shed.map(({ other }) => other),
        world,
      ),
    };
  },
);

export const releaseHold = defineAction({ icon: "fa-hands", cost: "free" }, ({ actor }) => ({
  violations: futile(violationIf(!hasTimed(actor.system, "holding"), "holdsNobody", actor)),
  steps: [letGo({ actor: actor.ref })],
}));

defineFeature("grab", {
  hitEffect: ({ hit, attacker, target }, usual) =>
    hit.strike.purpose.kind === "grab" ? { next: takeHold(attacker, target, "grabbed") } : usual,
});
