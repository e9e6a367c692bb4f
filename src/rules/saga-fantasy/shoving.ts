import type { Ref } from "../core/intent.ts";
import { othersOnMap } from "../core/on-map.ts";
import { spotOf } from "../core/place.ts";
import { options } from "../core/schema.ts";
import type { Step } from "../core/steps.ts";
import { COMPASS, spotAlong } from "../grid/headings.ts";
import type { Point, Space } from "../grid/types.ts";
import { walk } from "../grid/walk.ts";
import { moveToken } from "../saga/combat/move-token.ts";
import { isOut } from "../saga/model/creature.ts";
import { sagaWorld } from "./border.ts";
import type { FantasyWorld } from "./types.ts";

export const DIRECTIONS = options("FANTASY.Direction", COMPASS);

export function slide(actor: Ref, from: Space, heading: Point, squares: number): Step {
  return moveToken({ actor, from: spotOf(from), to: spotAlong(from, heading, squares) });
}

/** How far a creature can go in a straight line, and whether it is a wall that stops it. */
export function clearRun(
  { ref, space }: { ref: Ref; space: Space },
  heading: Point,
  most: number,
  world: FantasyWorld,
  ignoring?: Ref,
): { squares: number; walled: boolean } {
  if (!world.ground) return { squares: most, walled: false };
  const saga = sagaWorld(world);
  const others = othersOnMap(saga.actor(ref), saga)
    .filter((other) => other.ref !== ignoring && !isOut(other.system))
    .map(({ space }) => ({ space, passable: false, canStopOn: true, foe: false }));
  const going = {
    policy: world.settings,
    others,
    canSqueeze: false,
    ignoresTerrain: true,
    diagonalsSoFar: 0,
  };
  const [first] = walk(world.ground, space, [spotAlong(space, heading, most)], going).obstacles;
  return first
    ? { squares: first.step, walled: !("index" in first) }
    : { squares: most, walled: false };
}
