import { atItsHeight } from "../core/on-map.ts";
import type { Area } from "../core/ruleset.ts";
import { block, burst, burstOrigin, cone } from "../grid/areas.ts";
import { distance } from "../grid/distance.ts";
import { grow } from "../grid/lines.ts";
import { lineOfEffect } from "../grid/sight.ts";
import { centerOf, hasSquare, squareAt, squaresOf, squareUnder } from "../grid/spaces.ts";
import type { GridPolicy, Ground, Point, Space } from "../grid/types.ts";
import { everyoneIn } from "../saga/combat/attack/areas.ts";
import type { SagaActor, SagaWorld } from "../saga/model/types.ts";
import type { Spell } from "./items.ts";

type Shape = Pick<Spell["system"], "area" | "areaSize">;

/** Where a spell's area spreads from: a corner for a burst, the caster for a line or a cone, else a square. */
export function originOf(
  { area }: Shape,
  point: Point,
  from: Space,
  ground: Ground,
): Space | Point {
  if (area === "line" || area === "cone") return from;
  if (area === "burst") return burstOrigin(ground, point, from);
  return squareUnder(point);
}

function lineFrom(from: Space, towards: Point, length: number, policy: GridPolicy): Point[] {
  const start = centerOf(from);
  const [dx, dy] = [towards.x - start.x, towards.y - start.y];
  const stride = Math.max(Math.abs(dx), Math.abs(dy));
  if (stride === 0) return [];
  const squares = Array.from({ length: length + from.width }, (_, step) => ({
    x: Math.floor(start.x + (dx * (step + 1)) / stride),
    y: Math.floor(start.y + (dy * (step + 1)) / stride),
  }));
  return squares.filter(
    (square) =>
      !hasSquare(from, square) &&
      distance(from, squareAt(square, from.elevation), policy) <= length,
  );
}

function squaresCovered(
  shape: Shape,
  point: Point,
  from: Space,
  ground: Ground,
  policy: GridPolicy,
): Point[] {
  const { area, areaSize } = shape;
  const origin = originOf(shape, point, from, ground);
  if (area === "burst") return burst(ground, origin, areaSize, policy);
  if (area === "cone") return cone(ground, from, point, areaSize, policy);
  const heart = squareAt(origin);
  const squares =
    area === "line"
      ? lineFrom(from, point, areaSize, policy)
      : area === "block"
        ? block(heart, areaSize)
        : squaresOf(grow(heart, areaSize)).filter(
            (square) => distance(heart, squareAt(square), policy) <= areaSize,
          );
  return squares.filter((square) => lineOfEffect(ground, origin, squareAt(square)));
}

/** The squares that a spell covers, wherever it is pointed. */
export function spellArea(shape: Shape, caster: SagaActor, world: SagaWorld): Area | undefined {
  const [{ ground, settings }, from] = [world, caster.space];
  const radius = shape.area === "burst" ? shape.areaSize : undefined;
  if (!ground || !from || shape.area === "none") return undefined;
  return {
    at({ x, y }) {
      const point =
        shape.area === "burst"
          ? { x: Math.round(x), y: Math.round(y) }
          : centerOf(squareUnder({ x, y }));
      const squares = squaresCovered(shape, point, from, ground, settings);
      return { point, squares, caught: atItsHeight(everyoneIn(squares, world), caster, radius) };
    },
  };
}
