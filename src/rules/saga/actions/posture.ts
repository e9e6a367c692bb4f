import { futile } from "../../core/plans.ts";
import { isTrained } from "../derive/traits.ts";
import type { Step } from "../steps/step.ts";
import type { Cost } from "../terms.ts";
import { type Deed, deed, type Doing, objectIf } from "./deed.ts";

function changePosture({ actor, intent }: Doing, prone: boolean, usual: Cost, nimble: Cost): Deed {
  const { ref, system } = actor;
  const objections = futile(
    objectIf(system.prone === prone, prone ? "alreadyProne" : "notProne", actor),
  );
  const posture: Step = { type: "posture", actor: ref, prone, willing: true };
  if (!isTrained(actor.stats, "acrobatics")) return { objections, steps: [posture] };
  const check: Step = {
    type: "acrobatics",
    actor: ref,
    action: intent.action,
    passed: [nimble],
    failed: [usual],
  };
  return { objections, costs: [nimble], paysItself: true, steps: [check, posture] };
}

export const standUp = deed({ cost: "move" }, (doing) =>
  changePosture(doing, false, "move", "swift"),
);
export const fallProne = deed({ cost: "swift" }, (doing) =>
  changePosture(doing, true, "swift", "free"),
);
