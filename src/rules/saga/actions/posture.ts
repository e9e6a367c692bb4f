import { futile } from "../../core/plans.ts";
import type { Step } from "../../core/steps.ts";
import { setPosture } from "../combat/posture.ts";
import { acrobatics } from "../combat/turn/pay.ts";
import { violationIf } from "../combat/violations.ts";
import { isTrained } from "../model/derive/traits.ts";
import type { Cost } from "../model/terms.ts";
import { type ActionContext, type ActionPlan, defineAction } from "./define.ts";

function changePosture(
  { actor, intent }: ActionContext,
  prone: boolean,
  usual: Cost,
  nimble: Cost,
): ActionPlan {
  const { ref, system } = actor;
  const violations = futile(
    violationIf(system.prone === prone, prone ? "alreadyProne" : "notProne", actor),
  );
  const posture: Step = setPosture({ actor: ref, prone, willing: true });
  if (!isTrained(actor.stats, "acrobatics")) return { violations, steps: [posture] };
  const check: Step = acrobatics({
    actor: ref,
    action: intent.action,
    passed: [nimble],
    failed: [usual],
  });
  return { violations, costs: [nimble], paysItself: true, steps: [check, posture] };
}

export const standUp = defineAction(
  { icon: "fa-person-arrow-up-from-line", cost: "move" },
  (context) => changePosture(context, false, "move", "swift"),
);
export const fallProne = defineAction({ icon: "fa-person-falling", cost: "swift" }, (context) =>
  changePosture(context, true, "swift", "free"),
);
