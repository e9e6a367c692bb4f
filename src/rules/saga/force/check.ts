import type { Rolling } from "../../core/dice.ts";
import { text } from "../../core/text.ts";
import { type Attempted, readAttempt, rollAttempt } from "../combat/rolls/attempt.ts";
import { formFor } from "../model/modifiers.ts";
import type { SagaActor, SagaWorld } from "../model/types.ts";

/** A Use the Force check that nobody planned, so that no button of the card can amend it. */
export function* rollReaction(
  roller: SagaActor,
  world: SagaWorld,
): Rolling<Omit<Attempted, "buttons">> {
  const attempt = readAttempt(formFor({}), roller, { check: "useTheForce", mayTake: 0 });
  return yield* rollAttempt(attempt, roller, world, text("SAGA.Skill.useTheForce"));
}
