import { EPSILON, meeting, sideOf, touchesBox } from "./lines.ts";
import { boxOf, centerOf, isSpace, squareAt, squaresBetween, squaresOf } from "./spaces.ts";
import type { Box, Ground, Line, Point, Space, Terrain, Wall } from "./types.ts";
import { wallsBetween } from "./walls.ts";

/** Keeps a line's ends off the walls around a square. A power of two, so sums stay exact. */
const INSET = 1 / 64;
const STOPS = [INSET, 1 / 4, 1 / 2, 3 / 4, 1 - INSET];

/** Whether a shot can get there. Only walls that stop both movement and sight stop it. */
export function lineOfEffect(ground: Ground, from: Space | Point, to: Space): boolean {
  const walls = wallsBetween(ground, boxOf(from), to).filter((wall) => wall.blocksMovement);
  return hasClearLine(from, to, walls, []);
}

/** Whether `to` can be seen, past walls and past the squares whose terrain `obscures`. */
export function lineOfSight(
  ground: Ground,
  from: Space,
  to: Space,
  obscures: (terrain: Terrain) => boolean,
): boolean {
  const screens = squaresBetween(from, to)
    .filter(({ x, y }) => obscures(ground.terrainAt(x, y)))
    .map((square) => squareAt(square));
  return hasClearLine(from, to, wallsBetween(ground, from, to), screens);
}

/**
 * Tries the lines between points a quarter of a square apart, just inside each space's outline.
 * So it never finds a line that is not there, but may miss a chink narrower than that.
 */
function hasClearLine(from: Space | Point, to: Space, walls: Wall[], screens: Box[]): boolean {
  if (walls.length === 0 && screens.length === 0) return true;
  const starts = isSpace(from) ? lookouts(from, walls) : [from];
  const ends = lookouts(to, walls);
  const isClear = (line: Line): boolean =>
    !isStopped(line, walls) && !screens.some((screen) => touchesBox(line, screen));
  return starts.some((a) => ends.some((b) => isClear({ a, b })));
}

function isStopped(line: Line, walls: Wall[]): boolean {
  if (walls.some((wall) => wall.sight === "normal" && meeting(line, wall))) return true;
  const limited = walls.flatMap((wall) => (wall.sight === "limited" && meeting(line, wall)) || []);
  // Two limited walls that are met at their joint count as one.
  return limited.some((first) => limited.some((second) => second.from > first.to + EPSILON));
}

function lookouts(space: Space, walls: Wall[]): Point[] {
  const onOutline = ({ x, y }: Point): boolean =>
    Math.min(x - space.x, y - space.y, space.x + space.width - x, space.y + space.height - y) <=
    INSET;

  return squaresOf(space).flatMap((square) => {
    const center = centerOf(squareAt(square));
    // A wall drawn off the grid leaves a sliver of the square on its far side, where nobody is.
    const cutting = walls.filter(
      (wall) => touchesBox(wall, squareAt(square)) && sideOf(wall, center) !== "on",
    );
    const outline = STOPS.flatMap((y) => STOPS.map((x) => ({ x: square.x + x, y: square.y + y })))
      .filter(onOutline)
      .filter((point) => !isStopped({ a: center, b: point }, cutting));
    return [center, ...outline];
  });
}
