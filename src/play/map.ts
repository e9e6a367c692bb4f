import * as v from "valibot";
import { OBSCURITY, TERRAIN_TYPE } from "../data/terrain.ts";
import { markingsOf, wallsOf, type Marking } from "../host/scene.ts";
import { SYSTEM_ID } from "../host/system.ts";
import type { Ground, Obscurity, Terrain, WallSource } from "../rules/grid/types.ts";
import { indexWalls } from "../rules/grid/walls.ts";

const difficultSchema = v.object({
  difficulties: v.object({ walk: v.pipe(v.number(), v.gtValue(1)) }),
});
const obscurity = v.pipe(
  v.picklist(OBSCURITY),
  v.transform((each): Obscurity => (each === "total" ? 2 : each === "partial" ? 1 : 0)),
);
const terrainSchema = v.object({ low: v.boolean(), haze: obscurity, darkness: obscurity });

const wallIndexes = new Map<string, WallSource>();
const terrains = new Map<string, Ground["terrainAt"]>();

/** Walls are indexed, and terrain is looked up, once until they change. */
export function watchMaps(): void {
  const forgetWalls = (): void => wallIndexes.clear();
  const forgetTerrain = (): void => terrains.clear();
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}Wall`, forgetWalls);
    Hooks.on(`${verb}Region`, forgetTerrain);
    Hooks.on(`${verb}RegionBehavior`, forgetTerrain);
  }
  Hooks.on("updateScene", forgetWalls);
  Hooks.on("updateScene", forgetTerrain);
}

/** A scene whose tokens are only parked on backdrop art has no geometry at all. */
export function isMeasured(scene: Scene.Implementation): boolean {
  return !scene.getFlag(SYSTEM_ID, "theatre");
}

export function isCounted(scene: Scene.Implementation): boolean {
  return isMeasured(scene) && scene.grid.isSquare;
}

export function groundOf(scene: Scene.Implementation, level: string): Ground {
  const key = `${scene.id} ${level}`;
  const walls = wallIndexes.get(key) ?? indexWalls(wallsOf(scene, level));
  const terrainAt = terrains.get(key) ?? terrainOf(markingsOf(scene, level));
  wallIndexes.set(key, walls);
  terrains.set(key, terrainAt);
  return { walls, terrainAt };
}

function terrainOf(markings: Marking[]): Ground["terrainAt"] {
  const marked = markings.flatMap((marking): { marking: Marking; terrain: Partial<Terrain> }[] => {
    const { type, system } = marking;
    if (type === "modifyMovementCost" && v.is(difficultSchema, system))
      return [{ marking, terrain: { difficult: true } }];
    return type === TERRAIN_TYPE ? [{ marking, terrain: v.parse(terrainSchema, system) }] : [];
  });
  const known = new Map<string, Terrain>();
  return (x, y) => {
    const read = (): Terrain => {
      const here = marked
        .filter(({ marking }) => marking.covers(x, y))
        .map(({ terrain }) => terrain);
      const worst = (of: "haze" | "darkness"): Obscurity =>
        here
          .map((each) => each[of] ?? 0)
          .toSorted()
          .at(-1) ?? 0;
      return {
        difficult: here.some((each) => each.difficult),
        low: here.some((each) => each.low),
        haze: worst("haze"),
        darkness: worst("darkness"),
      };
    };
    const terrain = known.get(`${x} ${y}`) ?? read();
    known.set(`${x} ${y}`, terrain);
    return terrain;
  };
}
