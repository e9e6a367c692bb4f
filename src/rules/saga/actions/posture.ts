import { futile } from "../../core/plans.ts";
import type { Step } from "../../core/steps.ts";
import { objectIf } from "../combat/objections.ts";
import { setPosture } from "../combat/posture.ts";
import { acrobatics } from "../combat/turn/pay.ts";
import { isTrained } from "../model/derive/traits.ts";
import type { Cost } from "../model/terms.ts";
import { type Deed, deed, type Doing } from "./deed.ts";

function changePosture({ actor, intent }: Doing, prone: boolean, usual: Cost, nimble: Cost): Deed {
  const { ref, system } = actor;
  const objections = futile(
    objectIf(system.prone === prone, prone ? "alreadyProne" : "notProne", actor),
  );
  const posture: Step = setPosture({ actor: ref, prone, willing: true });
  if (!isTrained(actor.stats, "acrobatics")) return { objections, steps: [posture] };
  const check: Step = acrobatics({
    actor: ref,
    action: intent.action,
    passed: [nimble],
    failed: [usual],
  });
  return { objections, costs: [nimble], paysItself: true, steps: [check, posture] };
}

export const standUp = deed({ cost: "move" }, (doing) =>
  changePosture(doing, false, "move", "swift"),
);
export const fallProne = deed({ cost: "swift" }, (doing) =>
  changePosture(doing, true, "swift", "free"),
);
