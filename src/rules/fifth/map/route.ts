import type { Ref } from "../../core/intent.ts";
import { isPlaced, othersOnMap } from "../../core/on-map.ts";
import type { Spot } from "../../core/place.ts";
import { total } from "../../core/records.ts";
import { areFoes } from "../../core/sides.ts";
import { text, type Text } from "../../core/text.ts";
import { reachDistance } from "../../grid/distance.ts";
import { threatens } from "../../grid/melee.ts";
import { boxOf, centerOf } from "../../grid/spaces.ts";
import type { Ground, Point, Space } from "../../grid/types.ts";
import { walk } from "../../grid/walk.ts";
import { amountNow } from "../budget.ts";
import { isDown } from "../creature.ts";
import { sizesAbove } from "../edition.ts";
import { FEET_PER_SQUARE } from "../terms.ts";
import type { FifthWorld, Placed } from "../types.ts";
import { activeFoes, saddleMates } from "./sight.ts";
import { mayPunish, reachOf } from "./threat.ts";

/** A path, priced and checked. */
export interface Route {
  feet: number;
  diagonals: number;
  end: Space;
  /** Every space that it passes through, from the start to the end. */
  spaces: [Space, ...Space[]];
  squeezed: boolean;
  violations: Text[];
  /** Where it is about to leave the reach of foes, and whose. */
  halts: { at: Space; guards: Ref[] }[];
}

export interface MoveOptions {
  flying: boolean;
  /** The cost of a foot, given how many things hinder it there. */
  footCosts: (hindrances: number) => number;
  /** Those who go along, and so are in nobody's way. */
  carried: Ref[];
}

/** A foe this many sizes larger or smaller can be slipped past. */
const SIZE_GAP = 2;

/** `spots` begins with where the mover started, which is not where a dragged token is by now. */
export function routeAlong(
  mover: Placed,
  [origin, ...spots]: [Spot, ...Spot[]],
  going: MoveOptions,
  world: FifthWorld & { ground: Ground },
): Route {
  const { edition } = world.settings;
  const start = { ...mover.space, ...origin };
  const along = [...going.carried, ...saddleMates(mover)];
  const others = othersOnMap(mover, world).filter(
    ({ ref, system }) => !system.dead && !along.includes(ref),
  );
  const walked = walk(world.ground, start, spots, {
    policy: world.settings,
    others: others.map((other) => ({
      space: other.space,
      foe: false,
      passable:
        !areFoes(mover, other) ||
        isDown(other.system) ||
        Math.abs(sizesAbove(mover, other, world)) >= SIZE_GAP,
      canStopOn: false,
    })),
    canSqueeze: edition.squeezing,
    ignoresTerrain: going.flying,
    diagonalsSoFar: amountNow(mover, world, "diagonals"),
  });

  const squares = walked.steps.map(({ space, cost, difficult, low, squeezed }) => {
    const rough = difficult || low;
    const crowded =
      edition.creaturesHinder && others.some((other) => reachDistance(space, other.space) === 0);
    // The walk has doubled rough ground, where here each hindrance adds one.
    return (rough ? cost / 2 : cost) * going.footCosts(Number(rough || crowded) + Number(squeezed));
  });
  const { elevation } = spots.at(-1) ?? origin;
  const climbed = Math.abs(Math.round(elevation - origin.elevation));
  const spaces = [start, ...walked.steps.map(({ space }) => space)];
  const end = { ...(spaces.at(-1) ?? start), elevation };
  return {
    feet: FEET_PER_SQUARE * (total(squares) + climbed),
    diagonals: walked.steps.filter(({ diagonal }) => diagonal).length,
    end,
    spaces: [start, ...spaces.slice(1, -1), end],
    squeezed: walked.steps.at(-1)?.squeezed ?? false,
    violations: walked.obstacles
      .filter(({ kind }) => kind !== "endsSqueezed" || !edition.squeezing)
      .map((each) =>
        text(`BB.Obstacle.${each.kind}`, {
          name: "index" in each ? (others[each.index]?.name ?? "") : "",
        }),
      ),
    halts: haltsOn(mover, [...spaces, end], going, world),
  };
}

function haltsOn(
  mover: Placed,
  spaces: Space[],
  { carried }: MoveOptions,
  world: FifthWorld & { ground: Ground },
): Route["halts"] {
  // Nobody leaves the reach of someone who goes along.
  let waiting = activeFoes(mover, world)
    .filter(isPlaced)
    .filter(({ ref }) => !carried.includes(ref));
  return spaces.flatMap((at, index) => {
    const reaches = (guard: Placed, space = at): boolean =>
      threatens(world.ground, guard.space, reachOf(guard) / FEET_PER_SQUARE, space);
    const guards = waiting.filter(
      (guard) =>
        reaches(guard) &&
        !reaches(guard, spaces[index + 1]) &&
        mayPunish(guard, { ...mover, space: at }, world),
    );
    waiting = waiting.filter((guard) => !guards.includes(guard));
    return guards.length > 0 ? [{ at, guards: guards.map(({ ref }) => ref) }] : [];
  });
}

/** As far as it goes straight away from `source` before something stops it. */
export function pushedTo(
  target: Placed,
  source: Space | Point,
  feet: number,
  world: FifthWorld & { ground: Ground },
): Space {
  const [from, to] = [centerOf(boxOf(source)), centerOf(target.space)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const scale =
    Math.floor(feet / FEET_PER_SQUARE) / (Math.max(Math.abs(dx), Math.abs(dy)) || Infinity);
  const goal = {
    x: target.space.x + Math.round(dx * scale),
    y: target.space.y + Math.round(dy * scale),
  };
  const mates = saddleMates(target);
  const others = othersOnMap(target, world).filter(
    ({ ref, system }) => !system.dead && !mates.includes(ref),
  );
  const { steps, obstacles } = walk(world.ground, target.space, [goal], {
    policy: world.settings,
    others: others.map(({ space }) => ({ space, foe: false, passable: false, canStopOn: false })),
    canSqueeze: false,
    ignoresTerrain: true,
    diagonalsSoFar: 0,
  });
  return steps[(obstacles[0]?.step ?? steps.length) - 1]?.space ?? target.space;
}
