import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { coverOf } from "../../src/rules/grid/cover.ts";
import { squareAt } from "../../src/rules/grid/spaces.ts";
import type { Space, Terrain, Wall, WallSource } from "../../src/rules/grid/types.ts";
import { indexWalls } from "../../src/rules/grid/walls.ts";
import { type Measure, timed } from "./measure.ts";

const WALLS = 5000;
const SQUARES_PER_WALL = 4;
const SHOTS = 50;
const RANGE = 12;
const OPEN: Terrain = { difficult: false, low: false, haze: 0, darkness: 0 };

interface Scene {
  walls: Wall[];
  shots: { from: Space; to: Space; bystanders: Space[] }[];
}

export const WALL_MEASURES: Measure[] = [
  {
    key: "coverVsAllWalls",
    description: "Cover among 5,000 walls: testing every wall, over using the index",
    target: { atLeast: 30 },
    take() {
      const scene = sceneOf(WALLS);
      return timed(
        coverChecks(scene, { near: () => scene.walls }),
        coverChecks(scene, indexWalls(scene.walls)),
      );
    },
  },
  {
    key: "growthWalls",
    description: "Cover among 50,000 walls on ten times the area, over 5,000",
    target: { atMost: 2 },
    take() {
      const [large, plain] = [sceneOf(10 * WALLS), sceneOf(WALLS)];
      return timed(
        coverChecks(large, indexWalls(large.walls)),
        coverChecks(plain, indexWalls(plain.walls)),
      );
    },
  },
];

function coverChecks({ shots }: Scene, walls: WallSource): () => unknown {
  const ground = { walls, terrainAt: (): Terrain => OPEN };
  return () =>
    shots.map(({ from, to, bystanders }) =>
      coverOf(ground, from, to, { bystanders, melee: false }),
    );
}

/** Scenes of every size are equally crowded, and have shots of the same lengths. */
function sceneOf(wallCount: number): Scene {
  const side = Math.round(Math.sqrt(wallCount * SQUARES_PER_WALL));
  const [places, offsets] = [xoroshiro128plus(1), xoroshiro128plus(2)];
  const anywhere = (margin: number): Space =>
    squareAt({
      x: uniformInt(places, margin, side - margin),
      y: uniformInt(places, margin, side - margin),
    });
  const around = ({ x, y }: Space): Space =>
    squareAt({
      x: x + uniformInt(offsets, -RANGE, RANGE),
      y: y + uniformInt(offsets, -RANGE, RANGE),
    });

  const walls = Array.from({ length: wallCount }, (_, index): Wall => {
    const { x, y } = anywhere(0);
    const b = index % 2 ? { x: x + 1, y } : { x, y: y + 1 };
    return { a: { x, y }, b, blocksMovement: true, sight: "normal", oneWay: "both" };
  });
  const shots = Array.from({ length: SHOTS }, () => {
    const from = anywhere(RANGE);
    return { from, to: around(from), bystanders: Array.from({ length: 8 }, () => around(from)) };
  });
  return { walls, shots };
}
