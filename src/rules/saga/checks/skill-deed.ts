import { deed, type Deed, type Doing } from "../actions/deed.ts";
import { hastened } from "../activations/handlers/inspiration.ts";
import type { SagaAction } from "../types.ts";

/** An action that is a skill check, which Inspire Haste can make quicker. */
export function skillDeed(
  kind: Parameters<typeof deed>[0],
  make: (doing: Doing) => Deed,
): SagaAction {
  return deed(kind, (doing) => {
    const made = make(doing);
    const { costs, steps } = hastened(doing.actor, made.costs ?? (kind.cost ? [kind.cost] : []));
    return { ...made, costs, steps: [...steps, ...made.steps] };
  });
}
