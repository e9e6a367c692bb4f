import type { Area } from "../../core/ruleset.ts";
import { text } from "../../core/text.ts";
import { centerOf, squareUnder } from "../../grid/spaces.ts";
import type { Ground, Point, Space } from "../../grid/types.ts";
import { walk } from "../../grid/walk.ts";
import { metresApart } from "./metres.ts";

/** The squares of a straight move towards a point, as far as the walls and `most` metres allow. */
export function straightMove(ground: Ground, from: Space, towards: Point, most: number): Space[] {
  const { steps, obstacles } = walk(ground, from, [squareUnder(towards)], {
    policy: { diagonals: "single" },
    others: [],
    canSqueeze: false,
    ignoresTerrain: true,
    diagonalsSoFar: 0,
  });
  return steps
    .slice(0, obstacles[0]?.step)
    .map(({ space }) => space)
    .filter((space) => metresApart(from, space) <= most);
}

/** Shows the user where a straight move would lead. */
export function destinationArea(ground: Ground, from: Space, most: number): Area {
  return {
    hint: text("D6.Choice.destinationHint", { most }),
    at: (pointer) => ({
      point: centerOf(squareUnder(pointer)),
      squares: straightMove(ground, from, pointer, most),
      caught: [],
    }),
  };
}
