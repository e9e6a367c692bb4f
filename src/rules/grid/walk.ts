import { diagonalCost, reachDistance } from "./distance.ts";
import { fillPath } from "./path.ts";
import { squaresOf } from "./spaces.ts";
import { type Stride, stridesOf } from "./strides.ts";
import type { GridPolicy, Ground, Point, Space } from "./types.ts";

export interface Occupant {
  space: Space;
  passable: boolean;
  canStopOn: boolean;
  foe: boolean;
}

export interface WalkOptions {
  policy: GridPolicy;
  others: readonly Occupant[];
  canSqueeze: boolean;
  ignoresTerrain: boolean;
  /** Difficult ground is no hindrance, though a low object still is. */
  surefooted?: boolean;
  /** Diagonal steps already taken this turn, for the alternating count. */
  diagonalsSoFar: number;
}

export interface WalkStep {
  space: Space;
  cost: number;
  diagonal: boolean;
  difficult: boolean;
  low: boolean;
  squeezed: boolean;
  /** Indexes of the others whose space it moves into, and was not in before. */
  enters: number[];
}

/** `step` is an index into the walk's steps, and `index` one into the others. */
export type Obstacle =
  | { kind: "wall" | "corner" | "tooNarrow" | "endsSqueezed"; step: number }
  | { kind: "blocked" | "squeezePastFoe" | "endsOccupied"; step: number; index: number };

export interface Walk {
  steps: WalkStep[];
  /** In the order met, each one once. The move is legal when there are none. */
  obstacles: Obstacle[];
}

/** Prices a whole path and lists what is in its way, so that a GM can still allow it. */
export function walk(
  ground: Ground,
  mover: Space,
  path: readonly Point[],
  options: WalkOptions,
): Walk {
  const { others, policy } = options;
  const strides = stridesOf(ground, mover, fillPath(mover, path), options.canSqueeze);
  let diagonals = options.diagonalsSoFar;

  const steps = strides.map(({ space, diagonal, squeezed, filled }, step): WalkStep => {
    const underfoot = options.ignoresTerrain ? [] : filled.flatMap(squaresOf);
    const difficult =
      !options.surefooted && underfoot.some(({ x, y }) => ground.terrainAt(x, y).difficult);
    const low = underfoot.some(({ x, y }) => ground.terrainAt(x, y).low);
    const cost = (diagonal ? diagonalCost(policy, diagonals++) : 1) * (difficult || low ? 2 : 1);
    const before = overlapped(strides[step - 1]?.filled ?? [mover], others);
    const enters = overlapped(filled, others).filter((index) => !before.includes(index));
    return { space, cost, diagonal, difficult, low, squeezed, enters };
  });

  const obstacles = [
    ...wallObstacles(strides),
    ...steps.flatMap((taken, step) => creatureObstacles(taken, step, others)),
    ...endObstacles(strides, others),
  ];
  return { steps, obstacles: tidied(obstacles) };
}

function overlapped(filled: Space[], others: readonly Occupant[]): number[] {
  return others.flatMap(({ space }, index) =>
    filled.some((part) => reachDistance(part, space) === 0) ? [index] : [],
  );
}

function wallObstacles(strides: Stride[]): Obstacle[] {
  return strides.flatMap(({ stoppedBy }, step) => (stoppedBy ? [{ kind: stoppedBy, step }] : []));
}

function creatureObstacles(taken: WalkStep, step: number, others: readonly Occupant[]): Obstacle[] {
  return taken.enters.flatMap((index): Obstacle[] => {
    if (taken.squeezed && others[index]?.foe) return [{ kind: "squeezePastFoe", step, index }];
    return others[index]?.passable ? [] : [{ kind: "blocked", step, index }];
  });
}

function endObstacles(strides: Stride[], others: readonly Occupant[]): Obstacle[] {
  const step = strides.length - 1;
  const last = strides[step];
  if (!last) return [];
  const occupied = overlapped(last.filled, others)
    .filter((index) => !others[index]?.canStopOn)
    .map((index): Obstacle => ({ kind: "endsOccupied", step, index }));
  return last.squeezed ? [{ kind: "endsSqueezed", step }, ...occupied] : occupied;
}

function tidied(obstacles: Obstacle[]): Obstacle[] {
  const name = (obstacle: Obstacle): string =>
    "index" in obstacle ? `${obstacle.kind} ${obstacle.index}` : obstacle.kind;
  // A big creature halfway through a solid wall looks pinched, but there was no gap to blame.
  const hitWall = obstacles.some(({ kind }) => kind === "wall");
  const named = obstacles.map((obstacle): Obstacle =>
    hitWall && obstacle.kind === "tooNarrow" ? { kind: "wall", step: obstacle.step } : obstacle,
  );
  return named
    .filter((obstacle) => obstacle === named.find((first) => name(first) === name(obstacle)))
    .sort((one, other) => one.step - other.step);
}
