import { squaresTo } from "../../../core/on-map.ts";
import { reachDistance } from "../../../grid/distance.ts";
import type { SagaActor, SagaWorld } from "../../model/types.ts";

/** Whether the other is within arm's length, as far as the scene can tell. */
export function canTouch(one: SagaActor, other: SagaActor, world: SagaWorld): boolean {
  const apart =
    one.space && other.space ? reachDistance(one.space, other.space) : squaresTo(one, other, world);
  return (apart ?? 0) <= one.stats.reach.total;
}

export function isInRange(
  user: SagaActor,
  other: SagaActor,
  range: number,
  world: SagaWorld,
): boolean {
  return range === 0 || (squaresTo(user, other, world) ?? 0) <= range;
}
