import { acting, type Encounter, encounterOf, isActing, roundOf } from "../../core/encounter.ts";
import type { Ref } from "../../core/intent.ts";
import { type TimedEffect, untilNextTurn } from "../model/timed.ts";
import type { SagaWorld } from "../model/types.ts";
import type { Result, Usage } from "../model/usage.ts";

/** Ends just before the current count, so many rounds from now. */
export function forRounds(rounds: number, encounter: Encounter): Partial<TimedEffect> {
  return {
    ends: "count",
    round: roundOf(encounter) + rounds,
    count: acting(encounter)[0]?.initiative ?? 0,
  };
}

const ROUNDS_A_MINUTE = 10;

export function timingOf(
  lasts: Result["lasts"],
  user: Ref,
  target: Ref,
  world: SagaWorld,
): Partial<TimedEffect> {
  const encounter = encounterOf(world.encounter, user);
  const now = encounter ? roundOf(encounter) : 0;
  // On one's own turn, the next turn is next round's.
  const endOfNext = (of: Ref): Partial<TimedEffect> => ({
    ends: "turnEnd",
    of,
    round: now + Number(isActing(encounter, of)),
  });
  // prettier-ignore
  switch (lasts) {
    case "thisTurn": return { ends: "turnEnd", of: user, round: now };
    case "nextTurn": return untilNextTurn(user);
    case "endOfNextTurn": return endOfNext(user);
    case "theirTurn": return endOfNext(target);
    case "minute": return encounter ? forRounds(ROUNDS_A_MINUTE, encounter) : { ends: "encounter" };
    default: return { ends: lasts };
  }
}

/**
 * With no tracker, the user's next standard action counts as a new turn. After a lesser action it is
 * more likely the rest of this one, so what lasts until the next turn outlasts that action.
 */
export function lastsAfter(
  cost: Usage["cost"],
  lasts: Result["lasts"],
  user: Ref,
  world: SagaWorld,
): Result["lasts"] {
  const leavesAction = cost !== "standard" && cost !== "full" && cost !== "reaction";
  return lasts === "nextTurn" && leavesAction && !encounterOf(world.encounter, user)
    ? "thisTurn"
    : lasts;
}
