import { COMPASS, compassHeading, spotAlong } from "./headings.ts";
import type { Ground, Point, Space } from "./types.ts";
import { walk, type WalkOptions } from "./walk.ts";

export interface Way {
  /** Every square stepped on. */
  path: Point[];
  cost: number;
}

/** The cheapest way to each square within `most`, round whatever is in the way and over nothing low. */
export function waysFrom(ground: Ground, mover: Space, most: number, options: WalkOptions): Way[] {
  const nameOf = ({ x, y }: Point): string => `${x},${y}`;
  const open: (Way & { at: Space; diagonals: number })[] = [
    { at: mover, path: [], cost: 0, diagonals: options.diagonalsSoFar },
  ];
  const ways = new Map<string, Way>();
  for (let way = open.shift(); way; way = open.sort((a, b) => a.cost - b.cost).shift()) {
    if (ways.has(nameOf(way.at))) continue;
    ways.set(nameOf(way.at), way);
    for (const direction of COMPASS) {
      const to = spotAlong(way.at, compassHeading(direction), 1);
      if (way.cost === most || ways.has(nameOf(to))) continue;
      const {
        steps: [step],
        obstacles,
      } = walk(ground, way.at, [to], { ...options, diagonalsSoFar: way.diagonals });
      const barred = obstacles.some(
        ({ kind }) => kind !== "endsOccupied" && kind !== "endsSqueezed",
      );
      if (!step || step.low || barred || way.cost + step.cost > most) continue;
      open.push({
        at: step.space,
        path: [...way.path, to],
        cost: way.cost + step.cost,
        diagonals: way.diagonals + Number(step.diagonal),
      });
    }
  }
  return [...ways.values()];
}
