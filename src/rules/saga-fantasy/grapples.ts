import type { Ref } from "../core/intent.ts";
import type { Step } from "../core/steps.ts";
import { reachDistance } from "../grid/distance.ts";
import { breakHolds, letGo } from "../saga/combat/holds.ts";
import { hasTimed, timedOf } from "../saga/model/timed.ts";
import { sagaWorld } from "./border.ts";
import type { FantasyActor, FantasyWorld } from "./types.ts";

export function lettingGo({ ref: actor, system }: FantasyActor): Step[] {
  return hasTimed(system, "holding") ? [letGo({ actor })] : [];
}

/**
 * Ends the grapples that someone's move has left out of the grappler's reach. With no map, any move is taken to be that far.
 */
export function endGrapples(moved: FantasyActor, world: FantasyWorld): Step[] {
  const isApart = (holder: FantasyActor, { space }: FantasyActor): boolean =>
    !holder.space || !space || reachDistance(holder.space, space) > holder.stats.reach.total;
  const others = (kind: "holding" | "grappled"): Ref[] =>
    timedOf(moved.system, kind)
      .map(({ other }) => other)
      .filter((other) => world.has(other));
  const holders = others("grappled").filter((ref) => isApart(world.actor(ref), moved));
  return [
    ...(others("holding").some((ref) => isApart(moved, world.actor(ref))) ? lettingGo(moved) : []),
    ...(holders.length > 0 ? breakHolds(moved.ref, holders, sagaWorld(world)) : []),
  ];
}
