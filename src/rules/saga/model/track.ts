import { type Text, text } from "../../core/text.ts";

/** The condition track runs from step 0, normal, to this one: unconscious or disabled. */
export const LAST_STEP = 5;
export const HALF_SPEED_STEP = 4;

const PENALTIES = [0, -1, -2, -5, -10];

/** The last step carries no penalty: helplessness takes its place. */
export function trackPenalty(step: number): number {
  return PENALTIES[step] ?? 0;
}

export function stepName(step: number, nature: string): Text {
  if (step < LAST_STEP) return text(`SAGA.Step.${step}`);
  return text(nature === "living" ? "SAGA.Condition.unconscious" : "SAGA.Condition.disabled");
}
