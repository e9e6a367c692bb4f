import { covers } from "../grid/areas.ts";
import { distance } from "../grid/distance.ts";
import type { GridPolicy, Point, Space } from "../grid/types.ts";
import { total } from "./records.ts";
import type { ActorState, RulesetTypes, World } from "./ruleset.ts";
import { company } from "./sides.ts";
import { UserError } from "./text.ts";

export type OnMap<T extends RulesetTypes> = ActorState<T> & { space: Space };

export function isPlaced<F extends ActorState>(actor: F): actor is F & { space: Space } {
  return actor.space !== null;
}

/** The others on the map. The hidden are left out, so that no reason can ever give one away. */
export function othersOnMap<T extends RulesetTypes>(
  actor: ActorState,
  world: World<T>,
): OnMap<T>[] {
  return company(actor, world)
    .filter(isPlaced)
    .filter(({ carried, offLevel }) => !carried && !offLevel);
}

/** The hidden too: a blast does not care who has been seen. */
export function standingIn<T extends RulesetTypes>(squares: Point[], world: World<T>): OnMap<T>[] {
  const placed = world
    .roster()
    .map((ref) => world.actor(ref))
    .filter(isPlaced);
  return placed.filter(({ space, offLevel }) => !offLevel && covers(squares, space));
}

interface TrackerRow {
  ref: string;
  space: Space | null;
}

/** An area lands at its maker's height if anyone under it stands there, as on a balcony, and otherwise on the floor. */
export function landingHeight(under: TrackerRow[], maker: ActorState): number {
  const own = maker.space?.elevation ?? 0;
  return under.some(({ ref, space }) => ref !== maker.ref && space?.elevation === own) ? own : 0;
}

/** Those whom an area reaches. One with no `radius` that lands on the floor reaches any height. */
export function atItsHeight<F extends TrackerRow & { space: Space }>(
  under: F[],
  maker: ActorState,
  radius?: number,
): F[] {
  const height = landingHeight(under, maker);
  const depth = radius ?? (height === 0 ? Infinity : 1);
  return under.filter(({ space }) => Math.abs(space.elevation - height) <= depth);
}

/** How far off a target is, by the grid or else by the scene's own measure. */
export function squaresTo(
  from: ActorState,
  to: ActorState,
  { settings, measure }: Pick<World, "measure"> & { settings: GridPolicy },
): number | null {
  if (from.space && to.space) return distance(from.space, to.space, settings);
  return measure?.(from.ref, to.ref) ?? null;
}

const LONGEST_PATH = 500;

/** Refuses a path too long to be worth pricing square by square. */
export function requireWalkable(spots: readonly Point[]): void {
  const legs = spots.map(({ x, y }, at) =>
    Math.hypot(x - (spots[at - 1]?.x ?? x), y - (spots[at - 1]?.y ?? y)),
  );
  if (total(legs) > LONGEST_PATH)
    throw new UserError("BB.Problem.longPath", { most: LONGEST_PATH });
}
