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

interface Barrier {
  cover: Cover;
  blocks: (line: CornerLine) => boolean;
}

/**
 * What covers the target from the attacker's best corner, or from the centre of a burst.
 * Total cover is a separate question, for `lineOfEffect`.
 */
export function coverOf(
  ground: Ground,
  from: Space | Point,
  to: Space,
  { bystanders, melee }: CoverOptions,
): Cover | null {
  if (isAdjacent(from, to)) return null;
  const walls = wallsBetween(ground, boxOf(from), to).filter(
    (wall) => wall.blocksMovement || wall.sight === "limited",
  );
  const lowObjects = lowObjectsBetween(ground, from, to);
  const isInTheWay = (line: Line, body: Space): boolean => runsInto(line, body, from, to);

  // From the slightest to the sturdiest. A corner meets its sturdiest; the best meets the least.
  const barriers: Barrier[] = [
    ...bystanders.map((body, index): Barrier => ({
      cover: { by: "creature", index },
      blocks: (line) => isInTheWay(line, body),
    })),
    { cover: { by: "low" }, blocks: (line) => lowObjects.some((low) => isInTheWay(line, low)) },
    { cover: { by: "wall" }, blocks: (line) => goesThrough(line, walls) },
  ];

  // In melee, the attacker may pick any square of a big creature, on either side of the blow.
  const origins = melee && isSpace(from) ? partsOf(from) : [from];
  const targets = melee ? partsOf(to) : [to];
  const met = origins
    .flatMap((origin) => targets.flatMap((target) => cornerViews(origin, target, walls)))
    .map((lines) => barriers.findLastIndex(({ blocks }) => lines.some(blocks)));
  return barriers[Math.min(...met)]?.cover ?? null;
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
