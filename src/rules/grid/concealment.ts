import { cornerViews, goesThrough } from "./corners.ts";
import { reachDistance } from "./distance.ts";
import { passage } from "./lines.ts";
import { lineOfSight } from "./sight.ts";
import { squareAt, squaresBetween, squaresOf } from "./spaces.ts";
import type { Ground, Obscurity, Space } from "./types.ts";
import { wallsBetween } from "./walls.ts";

export type Vision = "normal" | "lowLight" | "dark";

export interface Concealment {
  level: 1 | 2;
  by: "haze" | "darkness" | "wall";
}

/** The worst of what hides the target, since concealment never stacks. */
export function concealmentOf(
  ground: Ground,
  from: Space,
  to: Space,
  { melee, vision }: { melee: boolean; vision: Vision },
): Concealment | null {
  if (!lineOfSight(ground, from, to, () => false)) return { level: 2, by: "wall" };

  const handToHand = melee && reachDistance(from, to) <= 1;
  const haze = handToHand ? throughout(ground, to, "haze") : hazeOnTheWay(ground, from, to);
  const darkness = seenWith(vision, throughout(ground, to, "darkness"));
  if (darkness !== 0 && darkness > haze) return { level: darkness, by: "darkness" };
  if (haze !== 0) return { level: haze, by: "haze" };
  return !handToHand && isPartlyCurtained(ground, from, to) ? { level: 1, by: "wall" } : null;
}

/** A creature is only as hidden as its plainest square. */
function throughout(ground: Ground, space: Space, kind: "haze" | "darkness"): Obscurity {
  const levels = squaresOf(space).map(({ x, y }) => ground.terrainAt(x, y)[kind]);
  return levels.reduce((least, level) => (level < least ? level : least), 2);
}

function seenWith(vision: Vision, darkness: Obscurity): Obscurity {
  if (vision === "dark") return 0;
  return vision === "lowLight" && darkness === 1 ? 0 : darkness;
}

function hazeOnTheWay(ground: Ground, from: Space, to: Space): Obscurity {
  if (!lineOfSight(ground, from, to, ({ haze }) => haze === 2)) return 2;
  const hazy = squaresBetween(from, to)
    .filter(({ x, y }) => ground.terrainAt(x, y).haze > 0)
    .map((square) => squareAt(square));
  const fromEveryCorner = cornerViews(from, to, []).every((lines) =>
    lines.some((line) => hazy.some((square) => passage(line, square))),
  );
  return fromEveryCorner ? 1 : throughout(ground, to, "haze");
}

function isPartlyCurtained(ground: Ground, from: Space, to: Space): boolean {
  const curtains = wallsBetween(ground, from, to).filter(
    (wall) => wall.sight === "normal" && !wall.blocksMovement,
  );
  return cornerViews(from, to, curtains).every((lines) =>
    lines.some((line) => goesThrough(line, curtains)),
  );
}
