import Flatbush from "flatbush";
import { sideOf } from "./lines.ts";
import { boxAround, centerOf } from "./spaces.ts";
import type { Box, Ground, Point, Wall, WallSource } from "./types.ts";

/** Build this once for a scene, and again when a wall or door changes. */
export function indexWalls(walls: readonly Wall[]): WallSource {
  // Flatbush refuses to index nothing.
  if (walls.length === 0) return { near: () => [] };
  const index = new Flatbush(walls.length);
  for (const { a, b } of walls) {
    index.add(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.max(a.x, b.x), Math.max(a.y, b.y));
  }
  index.finish();
  return {
    near: ({ x, y, width, height }) =>
      index.search(x, y, x + width, y + height).flatMap((found) => walls[found] ?? []),
  };
}

/** Whether the wall is there at all for someone at this point. */
export function faces(wall: Wall, point: Point): boolean {
  return wall.oneWay === "both" || wall.oneWay !== sideOf(wall, point);
}

/** The walls that might stand in the way of someone in `from` who looks at `to`. */
export function wallsBetween(ground: Ground, from: Box, to: Box): Wall[] {
  const viewer = centerOf(from);
  return ground.walls.near(boxAround(from, to)).filter((wall) => faces(wall, viewer));
}
