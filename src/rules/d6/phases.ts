import {
  isActing,
  patchClock,
  requireClock,
  seatOf,
  sharesTurn,
  turnKey,
  turnsOf,
  type Clock,
  type ClockPatch,
} from "../core/clock.ts";
import { canAct } from "./character.ts";
import type { D6Fighter, D6World } from "./types.ts";

/** A round opens with declarations. Then each segment is `segment 1`, and `rolling 1` while its card is open. */
export const DECLARING = "declaring";

export function isDeclaring(clock: Clock | null): boolean {
  return clock?.phase === DECLARING;
}

export function isRolling({ phase }: Clock): boolean {
  return phase.startsWith("rolling");
}

/** From 1, or 0 before the first. */
export function segmentOf({ phase }: Clock): number {
  return Number(phase.split(" ")[1] ?? 0);
}

/** Moves the clock, and marks the new moment as begun. */
export function moveClock(clock: Clock, patch: ClockPatch): ClockPatch {
  return { ...patch, begun: turnKey(patchClock(clock, patch)) };
}

/** Everyone in the fight who can still act this round, in the order of declaring. */
export function stillActing(world: D6World): D6Fighter[] {
  const byName = (a: D6Fighter, b: D6Fighter): number =>
    a.name.localeCompare(b.name, "en", { numeric: true });
  const fighters = turnsOf(requireClock(world)).flatMap((seats) =>
    seats
      .filter(({ defeated }) => !defeated)
      .map(({ actor }) => world.fighter(actor))
      .sort(byName),
  );
  // An actor with two tokens in the tracker still has one list of actions.
  const once = new Map(fighters.map((fighter) => [fighter.ref, fighter]));
  return [...once.values()].filter(({ system }) => canAct(system));
}

/** Those whose turn it is to declare, and who have yet to. */
export function declarers(world: D6World): D6Fighter[] {
  return stillActing(world).filter(
    ({ ref, system }) => isActing(world.clock, ref) && !system.hasDeclared,
  );
}

/** The copies of an NPC that declare along with it, and itself. */
export function squadOf(actor: D6Fighter, world: D6World): D6Fighter[] {
  const own = seatOf(world.clock, actor.ref);
  const mates = stillActing(world).filter(({ ref, system }) => {
    const seat = seatOf(world.clock, ref);
    if (ref === actor.ref) return true;
    return !!own && seat?.kin === own.kin && sharesTurn(own, seat) && !system.hasDeclared;
  });
  return mates.length > 1 ? mates : [actor];
}
