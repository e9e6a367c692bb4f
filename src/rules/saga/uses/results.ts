import { clockFor, isActing, roundOf } from "../../core/clock.ts";
import type { Ref } from "../../core/intent.ts";
import { verbatim } from "../../core/text.ts";
import { scaleOf } from "../derive/effects.ts";
import { keyOf, type SagaItem } from "../items.ts";
import type { Step } from "../steps/step.ts";
import { type Timed, timed, untilNextTurn } from "../timed.ts";
import { forRounds } from "../turns/sweep.ts";
import type { SagaFighter, SagaWorld } from "../types.ts";
import type { Result, Usage } from "../workings/usage.ts";

const ROUNDS_A_MINUTE = 10;

/** The best of the results that a check has reached. */
export function resultAt(results: Result[], total: number): Result | undefined {
  return results
    .filter(({ difficulty }) => difficulty <= Math.max(0, total))
    .toSorted((a, b) => b.difficulty - a.difficulty)[0];
}

/** The same, with any others that take the very same check. */
export function resultsAt(results: Result[], total: number): Result[] {
  const best = resultAt(results, total);
  return results.filter(({ difficulty }) => difficulty === best?.difficulty);
}

/** One result, on its way to one target. */
export interface Landing {
  user: SagaFighter;
  item: SagaItem;
  /** What its timed effect is called. */
  name: string;
  /** Tells its timed effect from others, if the item's key is not enough for that. */
  detail?: string;
  result: Result;
  target: SagaFighter;
  /** As rolled, once for all targets. */
  damage: number;
}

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

/** The timed effect that a result leaves. A second one of the same `detail` takes the first one's place. */
export function bestowal(
  { user, item, name, detail = keyOf(item), result, target }: Omit<Landing, "damage">,
  world: SagaWorld,
): Timed {
  return timed("bestowed", {
    name,
    source: user.name,
    by: user.ref,
    detail,
    other: result.againstTarget ? target.ref : "",
    effects: result.effects.map(({ scale, value, ...effect }) => ({
      ...effect,
      value: value * scaleOf(scale, item, user.stats),
    })),
    traits: result.traits,
    spentBy: result.spentBy,
    ...timingOf(result.lasts, user.ref, target.ref, world),
  });
}

export function harmStep(
  { user, target, result, damage }: Pick<Landing, "user" | "target" | "result" | "damage">,
  half: boolean,
): Step[] {
  if (!result.damage) return [];
  const types = result.damageType === "untyped" ? [] : [result.damageType];
  return [
    {
      type: "harm",
      actor: target.ref,
      blow: { amount: damage, types, stun: false, lightsaber: false, half, by: user.ref },
    },
  ];
}

export function resultSteps(landing: Landing, world: SagaWorld, half = false): Step[] {
  const { user, result, target } = landing;
  const actor = target.ref;
  const steps = harmStep(landing, half);
  if (result.steps !== 0) steps.push({ type: "shift", actor, steps: result.steps });
  if (result.prone) steps.push({ type: "posture", actor, prone: true });
  if (result.healsPerLevel > 0) {
    steps.push({
      type: "heal",
      actor,
      amount: result.healsPerLevel * Math.max(1, target.stats.level.total),
    });
  }
  if (result.effects.length + result.traits.length > 0) {
    steps.push({
      type: "bestow",
      actor: result.againstTarget ? user.ref : actor,
      bestowed: bestowal(landing, world),
    });
  }
  if (result.says) steps.push({ type: "say", line: verbatim(result.says) });
  return steps;
}
