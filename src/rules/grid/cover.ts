import { cornerViews, goesThrough, type CornerLine } from "./corners.ts";
import { reachDistance } from "./distance.ts";
import { grow, passage, touchesBox } from "./lines.ts";
import { boxOf, hasSquare, isSpace, squareAt, squaresBetween, squaresOf } from "./spaces.ts";
import type { Ground, Line, Point, Space } from "./types.ts";
import { wallsBetween } from "./walls.ts";

export type Cover = { by: "wall" } | { by: "low" } | { by: "creature"; index: number };

export interface CoverOptions {
  /** Everyone but the attacker and the target. */
  bystanders: readonly Space[];
  melee: boolean;
}

/** What is in the way of the lines from one of the attacker's corners to the target's four. */
export interface View {
  /** How many of the lines a wall stops. */
  walled: number;
  low: boolean;
  /** Indexes of the bystanders. */
  creatures: number[];
}

/**
 * What covers the target from the attacker's best corner, or from the centre of a burst.
 * Total cover is a separate question, for `lineOfEffect`.
 */
export function coverOf(
  ground: Ground,
  from: Space | Point,
  to: Space,
  options: CoverOptions,
): Cover | null {
  // From the slightest to the sturdiest. A corner meets its sturdiest; the best meets the least.
  const covers: Cover[] = [
    ...options.bystanders.map((_, index): Cover => ({ by: "creature", index })),
    { by: "low" },
    { by: "wall" },
  ];
  const met = viewsOf(ground, from, to, options).map(({ walled, low, creatures }) =>
    walled > 0 ? covers.length - 1 : low ? covers.length - 2 : (creatures.at(-1) ?? -1),
  );
  return covers[Math.min(...met)] ?? null;
}

/** The view from each corner that the attacker may choose. */
export function viewsOf(
  ground: Ground,
  from: Space | Point,
  to: Space,
  { bystanders, melee }: CoverOptions,
): View[] {
  if (isAdjacent(from, to)) return [{ walled: 0, low: false, creatures: [] }];
  const walls = wallsBetween(ground, boxOf(from), to).filter(
    (wall) => wall.blocksMovement || wall.sight === "limited",
  );
  const lowObjects = lowObjectsBetween(ground, from, to);
  const viewAlong = (lines: CornerLine[]): View => {
    const isInTheWay = (body: Space): boolean =>
      lines.some((line) => runsInto(line, body, from, to));
    return {
      walled: lines.filter((line) => goesThrough(line, walls)).length,
      low: lowObjects.some(isInTheWay),
      creatures: bystanders.flatMap((body, index) => (isInTheWay(body) ? [index] : [])),
    };
  };

  // In melee, the attacker may pick any square of a big creature, on either side of the blow.
  const origins = melee && isSpace(from) ? partsOf(from) : [from];
  const targets = melee ? partsOf(to) : [to];
  return origins
    .flatMap((origin) => targets.flatMap((target) => cornerViews(origin, target, walls)))
    .map(viewAlong);
}

function isAdjacent(from: Space | Point, to: Space): boolean {
  return isSpace(from) ? reachDistance(from, to) <= 1 : touchesBox({ a: from, b: from }, to);
}

function partsOf(space: Space): Space[] {
  return squaresOf(space).map((square) => squareAt(square, space.elevation));
}

/** They stand at elevation 0, a square high. An attacker shoots over the ones within arm's reach. */
function lowObjectsBetween(ground: Ground, from: Space | Point, to: Space): Space[] {
  return squaresBetween(boxOf(from), to)
    .filter((square) => !isSpace(from) || !hasSquare(grow(from, 1), square))
    .filter(({ x, y }) => ground.terrainAt(x, y).low)
    .map((square) => squareAt(square));
}

/** The shot is a band a square tall, sloping from the attacker's feet to the target's. */
function runsInto(line: Line, body: Space, from: Space | Point, to: Space): boolean {
  const top = body.elevation + body.width;
  const span = passage(line, body);
  if (!span || to.elevation >= top) return false;
  const start = isSpace(from) ? from.elevation : to.elevation;
  const heights = [span.from, span.to].map((along) => start + (to.elevation - start) * along);
  return Math.min(...heights) < top && Math.max(...heights) + 1 > body.elevation;
}
