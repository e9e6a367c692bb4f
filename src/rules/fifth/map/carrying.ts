import { othersOnMap } from "../../core/on-map.ts";
import { reachDistance } from "../../grid/distance.ts";
import type { Ground, Point, Space } from "../../grid/types.ts";
import { walk } from "../../grid/walk.ts";
import type { FifthWorld, Placed } from "../types.ts";

/**
 * Where someone ends who is dragged or ridden along a path, which begins with the carrier's start. They
 * keep their place beside the carrier. If a wall or a creature is in the way, they trail behind instead.
 */
export function carriedTo(
  carried: Placed,
  carrier: Placed,
  path: [Space, ...Space[]],
  world: FifthWorld & { ground: Ground },
): Space {
  const { space } = carried;
  const [start] = path;
  const end = path.at(-1) ?? start;
  const others = othersOnMap(carried, world)
    .filter(({ ref, system }) => ref !== carrier.ref && !system.dead)
    .map((other) => other.space);
  const isClearOf = (taken: Space[], at: Space): boolean =>
    taken.every((each) => reachDistance(each, at) > 0);
  /** The spaces on the way through these points, up to the first wall. */
  const reachable = (points: Point[]): Space[] => {
    const { steps, obstacles } = walk(world.ground, space, points, {
      policy: world.settings,
      others: [],
      canSqueeze: false,
      ignoresTerrain: true,
      diagonalsSoFar: 0,
    });
    return steps.slice(0, obstacles[0]?.step).map((step) => step.space);
  };
  const beside = ({ x, y }: Point): Point => ({
    x: space.x + x - start.x,
    y: space.y + y - start.y,
  });

  const goal = beside(end);
  const abreast = [space, ...reachable(path.map(beside))];
  const arrived = abreast.findLast(({ x, y }) => x === goal.x && y === goal.y);
  const [nearest = space] = [...abreast, ...reachable(path)]
    .filter((at) => isClearOf([...others, end], at))
    .sort((a, b) => reachDistance(a, end) - reachDistance(b, end));
  const stop = arrived && isClearOf(others, arrived) ? arrived : nearest;
  return { ...stop, elevation: space.elevation + end.elevation - start.elevation };
}
