import { fits, placesIn, slides, wriggle, type Size } from "./clearance.ts";
import { boxAround } from "./spaces.ts";
import type { Ground, Point, Space } from "./types.ts";

/** One step, as the walls see it. */
export interface Stride {
  space: Space;
  diagonal: boolean;
  squeezed: boolean;
  /** What it really fills: a squeezed token also hangs over squares behind the wall. */
  filled: Space[];
  stoppedBy: "wall" | "corner" | "tooNarrow" | null;
}

const ONE_SQUARE: Size = { width: 1, height: 1 };

/** Follows single steps past the walls. After a step that fails, it goes on as if it had not. */
export function stridesOf(
  ground: Ground,
  mover: Space,
  steps: Point[],
  canSqueeze: boolean,
): Stride[] {
  const half = { width: Math.ceil(mover.width / 2), height: Math.ceil(mover.height / 2) };
  const slimmest = canSqueeze ? half : mover;
  let from = mover;
  let bodies = placesIn(mover, slimmest);
  // Where a one-square creature could have got to, which tells a narrow gap from none at all.
  let probes = placesIn(mover, ONE_SQUARE);

  return steps.map(({ x, y }) => {
    const space = { ...mover, x, y };
    const walls = ground.walls.near(boxAround(from, space)).filter((wall) => wall.blocksMovement);
    const diagonal = x !== from.x && y !== from.y;
    const squeezed = !fits(space, walls);
    const isClear = slides(from, space, walls);

    let stoppedBy: Stride["stoppedBy"] = null;
    if (!isClear) {
      bodies = wriggle(bodies, from, space, walls);
      probes = wriggle(probes, from, space, walls);
      if (probes.length === 0) stoppedBy = "wall";
      else if (diagonal && !squeezed && fits(from, walls)) stoppedBy = "corner";
      else if (bodies.length === 0) stoppedBy = "tooNarrow";
    }
    if (isClear || bodies.length === 0) bodies = placesIn(space, slimmest);
    if (isClear || probes.length === 0) probes = placesIn(space, ONE_SQUARE);

    from = space;
    return { space, diagonal, squeezed, filled: squeezed ? bodies : [space], stoppedBy };
  });
}
