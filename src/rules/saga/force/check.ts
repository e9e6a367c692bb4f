import type { Rolling } from "../../core/dice.ts";
import { text } from "../../core/text.ts";
import { type Attempted, readAttempt, rollAttempt } from "../combat/rolls/attempt.ts";
import { panelFor } from "../model/modifiers.ts";
import type { SagaFighter, SagaWorld } from "../model/types.ts";

/** A Use the Force check that nobody planned, so that no button of the card can amend it. */
export function* rollReaction(
  roller: SagaFighter,
  world: SagaWorld,
): Rolling<Omit<Attempted, "buttons">> {
  const attempt = readAttempt(panelFor({}), roller, { check: "useTheForce", mayTake: 0 });
  return yield* rollAttempt(attempt, roller, world, text("SAGA.Skill.useTheForce"));
}
