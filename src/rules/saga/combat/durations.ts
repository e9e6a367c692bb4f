import { acting, type Clock, clockFor, isActing, roundOf } from "../../core/clock.ts";
import type { Ref } from "../../core/intent.ts";
import { type Timed, untilNextTurn } from "../model/timed.ts";
import type { SagaWorld } from "../model/types.ts";
import type { Result, Usage } from "../model/usage.ts";

/** Ends just before the current count, so many rounds from now. */
export function forRounds(rounds: number, clock: Clock): Partial<Timed> {
  return {
    ends: "count",
    round: roundOf(clock) + rounds,
    count: acting(clock)[0]?.initiative ?? 0,
  };
}


const ROUNDS_A_MINUTE = 10;

export function timingOf(
  lasts: Result["lasts"],
  user: Ref,
  target: Ref,
  world: SagaWorld,
): Partial<Timed> {
  const clock = clockFor(world.clock, user);
  const now = clock ? roundOf(clock) : 0;
  // On one's own turn, the next turn is next round's.
  const endOfNext = (of: Ref): Partial<Timed> => ({
    ends: "turnEnd",
    of,
    round: now + Number(isActing(clock, of)),
  });
  // prettier-ignore
  switch (lasts) {
    case "thisTurn": return { ends: "turnEnd", of: user, round: now };
    case "nextTurn": return untilNextTurn(user);
    case "endOfNextTurn": return endOfNext(user);
    case "theirTurn": return endOfNext(target);
    case "minute": return clock ? forRounds(ROUNDS_A_MINUTE, clock) : { ends: "encounter" };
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
  return lasts === "nextTurn" && leavesAction && !clockFor(world.clock, user) ? "thisTurn" : lasts;
}

