import { deed, type Deed, type Doing } from "../actions/deed.ts";
import { amend } from "../combat/events.ts";
import type { SagaAction } from "../model/types.ts";

/** An action that is a skill check, which a talent can make quicker. */
export function skillDeed(
  kind: Parameters<typeof deed>[0],
  make: (doing: Doing) => Deed,
): SagaAction {
  return deed(kind, (doing) => {
    const made = make(doing);
    const usual = { costs: made.costs ?? (kind.cost ? [kind.cost] : []), steps: [] };
    const { costs, steps } = amend("skillCost", doing, usual);
    return { ...made, costs, steps: [...steps, ...made.steps] };
  });
}
