import { type ActionContext, type ActionPlan, defineAction } from "../actions/define.ts";
import { amend } from "../combat/events.ts";
import { costFor } from "../model/derive/adjustments.ts";
import type { SagaAction } from "../model/types.ts";

/** An action that is a skill check, which a talent can make quicker. */
export function defineSkillAction(
  kind: Parameters<typeof defineAction>[0],
  make: (context: ActionContext) => ActionPlan,
): SagaAction {
  return defineAction(kind, (context) => {
    const made = make(context);
    const usual = {
      costs:
        made.costs ??
        (kind.cost ? [costFor(context.actor.stats, context.intent.action, kind.cost)] : []),
      steps: [],
    };
    const { costs, steps } = amend("skillCost", context, usual);
    return { ...made, costs, steps: [...steps, ...made.steps] };
  });
}
