import type { Ref } from "../../../core/intent.ts";
import { spotOf } from "../../../core/place.ts";
import type { Step } from "../../../core/steps.ts";
import type { Space } from "../../../grid/types.ts";
import type { SagaActor, SagaWorld } from "../../model/types.ts";
import { provoke, stopIfDown } from "../attack/opportunity.ts";
import { hasOpening } from "../map/reach.ts";
import type { Placed } from "../map/sight.ts";
import { opportunityBarred } from "../map/threat.ts";
import { moveToken } from "../move-token.ts";
import { isActive } from "../sides.ts";
import { tumblePast } from "./tumble.ts";

/** One square of a path that can provoke. */
export interface Pace {
  from: Space;
  to: Space;
  /** Those whose space it enters. */
  enters: Ref[];
  /** Which move action pays for it: 0 for the one already under way. */
  action: number;
}

export interface Halt {
  at: Space;
  /** The foes whose space it takes a check to enter. */
  barring: { foe: Ref; difficulty: number }[];
  guards: Ref[];
}

/**
 * Where a path leaves a threatened square or enters a foe's. Each guard has one chance at each move
 * action, so `provoked` names those who have had theirs: before the path, and in the answer after it.
 */
export function haltsOn(
  mover: SagaActor,
  paces: Pace[],
  { foes, provoked: before }: { foes: Placed[]; provoked: Ref[] },
  world: SagaWorld,
): { halts: Halt[]; provoked: Ref[] } {
  const alert = foes.filter((foe) => world.settings.offerOpportunities && !opportunityBarred(foe));
  const halts: Halt[] = [];
  let provoked = before;
  let current = 0;
  for (const { from, to, enters, action } of paces) {
    if (action !== current) provoked = [];
    current = action;
    const barring = foes
      .filter((foe) => enters.includes(foe.ref) && isActive(foe))
      .flatMap((foe) => {
        const difficulty = world.settings.policy.passageDc?.(mover, foe) ?? null;
        return difficulty === null ? [] : { foe: foe.ref, difficulty };
      });
    // The check settles whether those foes strike.
    provoked = [...provoked, ...barring.map(({ foe }) => foe)];
    const guards = alert
      .filter(({ ref }) => !provoked.includes(ref))
      .filter(
        (guard) =>
          hasOpening(guard, mover, from, world) ||
          (enters.includes(guard.ref) && hasOpening(guard, mover, to, world)),
      )
      .map(({ ref }) => ref);
    if (guards.length + barring.length > 0) halts.push({ at: from, barring, guards });
    provoked = [...provoked, ...guards];
  }
  return { halts, provoked };
}

/** Walks the token from halt to halt, so that one who is struck down stays where they fell. */
export function stepsBetween(actor: Ref, start: Space, halts: Halt[], end: Space): Step[] {
  const leg = (index: number, to: Space): Step =>
    moveToken({
      actor,
      from: spotOf(halts[index - 1]?.at ?? start),
      to: spotOf(to),
    });
  return [
    ...halts.flatMap(({ at, barring, guards }, index): Step[] => [
      leg(index, at),
      ...barring.map(({ foe, difficulty }): Step =>
        tumblePast({
          actor,
          guards: [foe],
          difficulty,
          squares: 0,
        }),
      ),
      provoke({ actor, guards, moving: true }),
      stopIfDown({ actor }),
    ]),
    leg(halts.length, end),
  ];
}
