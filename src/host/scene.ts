import * as v from "valibot";
import type { Spot } from "../rules/core/place.ts";
import type { Box, Point, Space, Wall } from "../rules/grid/types.ts";
import { callOn } from "./documents.ts";
import { generation } from "./system.ts";

// Foundry's numbers, since their names differ between generations.
const NO_SENSE = 0;
const LIMITED = 10;
/** Foundry's Window tool draws these, which let sight through from near by or from far off. */
const BY_DISTANCE: (number | null)[] = [30, 40];
const OPEN = 1;
const ONE_WAY = ["both", "left", "right"] as const;

/** What v14 adds to walls, regions and tokens. In v13 there is one level, and none of these. */
const layeredSchema = v.object({
  levels: v.optional(v.array(v.string()), []),
  level: v.nullish(v.string(), ""),
  hidden: v.optional(v.boolean(), false),
});

function isOn(level: string, source: object): boolean {
  const { levels, hidden } = v.parse(layeredSchema, source);
  return !hidden && (levels.length === 0 || levels.includes(level));
}

export function levelOf(token: TokenDocument.Implementation): string {
  return v.parse(layeredSchema, token._source).level;
}

/** The walls that stand in anyone's way, in squares. An open door keeps its settings, but is none. */
export function wallsOf(scene: Scene.Implementation, level: string): Wall[] {
  const { size } = scene.grid;
  return scene.walls
    .filter((wall) => !(wall.door && wall.ds === OPEN) && isOn(level, wall._source))
    .map(({ c: [x0, y0, x1, y1], move, sight, dir }) => ({
      a: { x: x0 / size, y: y0 / size },
      b: { x: x1 / size, y: y1 / size },
      blocksMovement: move !== NO_SENSE,
      sight:
        sight === NO_SENSE || BY_DISTANCE.includes(sight)
          ? "none"
          : sight === LIMITED
            ? "limited"
            : "normal",
      oneWay: ONE_WAY[dir ?? 0] ?? "both",
    }));
}

export interface Marking {
  type: string;
  system: unknown;
  /** Whether the middle of this square is in its region. */
  covers(x: number, y: number): boolean;
}

/** Every region behaviour that is at work. Regions are asked about points, never for their shapes. */
export function markingsOf(scene: Scene.Implementation, level: string): Marking[] {
  const { size } = scene.grid;
  return scene.regions
    .filter((region) => isOn(level, region._source))
    .flatMap((region) => {
      const { bottom, top } = region.elevation;
      const elevation = Math.min(
        Math.max(floorOf(scene, level), bottom ?? -Infinity),
        top ?? Infinity,
      );
      const covers = (x: number, y: number): boolean =>
        region.testPoint({ x: (x + 0.5) * size, y: (y + 0.5) * size, elevation });
      return region.behaviors
        .filter(({ disabled }) => !disabled)
        .map(({ type, system }) => ({ type, system, covers }));
    });
}

interface Pixels {
  x: number;
  y: number;
  elevation: number;
}

const floorSchema = v.object({ elevation: v.object({ base: v.pipe(v.number(), v.finite()) }) });

/** The elevation of a level's floor, in the scene's units. */
export function floorOf(scene: Scene.Implementation, level: string): number {
  const found: unknown = level ? levelAt(scene, level) : null;
  return v.is(floorSchema, found) ? found.elevation.base : 0;
}

/** Only v14 has levels, and the type definitions know nothing of them. */
function levelAt(scene: Scene.Implementation, id: string): unknown {
  return callOn(Reflect.get(scene, "levels"), "get", id);
}

/** To the rules, the floor of the token's level is at elevation 0. */
export function spotAt(
  token: TokenDocument.Implementation,
  scene: Scene.Implementation,
  { x, y, elevation }: Pixels,
): Spot {
  const { grid } = scene;
  // A token smaller than a square stands somewhere inside it.
  const square = (pixels: number): number => Math.floor(pixels / grid.size + 0.49);
  return {
    x: square(x),
    y: square(y),
    elevation: (elevation - floorOf(scene, levelOf(token))) / grid.distance,
  };
}

/** The stored position: the prepared one lags behind while the token slides. */
export function spaceOf(token: TokenDocument.Implementation, scene: Scene.Implementation): Space {
  const { width, height } = token._source;
  return {
    ...spotAt(token, scene, token._source),
    width: Math.max(1, Math.round(width)),
    height: Math.max(1, Math.round(height)),
  };
}

/** The distance between two tokens' centres by the scene's own measure, in grid spaces. */
export function spacesBetween(
  { grid }: Scene.Implementation,
  a: TokenDocument.Implementation,
  b: TokenDocument.Implementation,
): number {
  const centre = ({ _source: { x, y, width, height } }: TokenDocument.Implementation): Point => ({
    x: x + (width * grid.size) / 2,
    y: y + (height * grid.size) / 2,
  });
  const across = grid.measurePath([centre(a), centre(b)], {}).distance;
  return Math.round(Math.hypot(across, a._source.elevation - b._source.elevation) / grid.distance);
}

/** The map without its padding, in squares. */
export function boundsOf({ dimensions, grid, width, height }: Scene.Implementation): Box {
  const squares = (pixels: number | null | undefined): number =>
    Math.round((pixels ?? 0) / grid.size);
  return {
    x: squares(dimensions.sceneX),
    y: squares(dimensions.sceneY),
    width: squares(width),
    height: squares(height),
  };
}

const levelSchema = v.object({ id: v.string(), elevation: v.object({ base: v.number() }) });

/** What a new token needs in order to stand on the level that is being viewed. In v13, nothing. */
export function viewedLevel(): { level?: string; elevation?: number } {
  const level: unknown = generation() >= 14 && canvas.ready && Reflect.get(canvas, "level");
  return v.is(levelSchema, level) ? { level: level.id, elevation: level.elevation.base } : {};
}

const levelsSchema = v.object({ levels: v.optional(v.array(v.object({ _id: v.string() })), []) });

/** The level that a token is put on when none is named. */
export function firstLevelOf(scene: Scene.Implementation): string {
  return v.parse(levelsSchema, scene._source).levels[0]?._id ?? "";
}

/** On v14 the image is a level's, and a scene that was stored in v13's form may have lost it. */
export async function restoreImage(scene: Scene.Implementation, src: string): Promise<void> {
  const level = generation() >= 14 && levelAt(scene, firstLevelOf(scene));
  if (level && !foundry.utils.getProperty(level, "background.src"))
    await callOn(level, "update", { background: { src } });
}
