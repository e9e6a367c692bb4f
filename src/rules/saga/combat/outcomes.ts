import type { Line } from "../../core/lines.ts";
import type { Step } from "../../core/steps.ts";
import type { SagaOutcome } from "../model/types.ts";

/** Puts lines ahead of an outcome's own. */
export function prefaced(lines: Line[], outcome: SagaOutcome): SagaOutcome {
  return { ...outcome, lines: [...lines, ...(outcome.lines ?? [])] };
}

/** Puts steps after an outcome's own. */
export function followedBy(outcome: SagaOutcome, steps: Step[]): SagaOutcome {
  return steps.length > 0 ? { ...outcome, next: [...(outcome.next ?? []), ...steps] } : outcome;
}

/** Puts steps ahead of an outcome's own. */
export function precededBy(steps: Step[], outcome: SagaOutcome): SagaOutcome {
  return steps.length > 0 ? { ...outcome, next: [...steps, ...(outcome.next ?? [])] } : outcome;
}
