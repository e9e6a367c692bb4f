import { atItsHeight, standingIn } from "../../../core/on-map.ts";
import type { Area } from "../../../core/ruleset.ts";
import { block, burst, burstOrigin, cone } from "../../../grid/areas.ts";
import { lineOfEffect } from "../../../grid/sight.ts";
import { centerOf, squareAt, squareUnder } from "../../../grid/spaces.ts";
import type { Point } from "../../../grid/types.ts";
import type { SagaActor, SagaWorld } from "../../model/types.ts";
import type { Placed } from "../map/sight.ts";
import type { Handling } from "./handling.ts";

const AUTOFIRE_SIDE = 2;

/** The squares that an area weapon covers, wherever it is pointed. A splash is aimed at a creature. */
export function areaOf(
  { area, attack }: Handling,
  attacker: SagaActor,
  world: SagaWorld,
): Area | undefined {
  if (area === "cone") return coneFrom(attacker, attack.weapon.system.areaSize, world);
  const [{ ground, settings }, from] = [world, attacker.space];
  if (!ground || !from || area === "splash") return undefined;
  const { areaSize } = attack.weapon.system;
  const squaresAt = (point: Point): Point[] => {
    if (area === "burst")
      return burst(ground, burstOrigin(ground, point, from), areaSize, settings);
    const squares = block({ x: point.x - 1, y: point.y - 1 }, AUTOFIRE_SIDE);
    return squares.filter((square) => lineOfEffect(ground, from, squareAt(square)));
  };
  return {
    at({ x, y }) {
      const point = { x: Math.round(x), y: Math.round(y) };
      const squares = squaresAt(point);
      const radius = area === "burst" ? areaSize : undefined;
      const caught = atItsHeight(everyoneIn(squares, world), attacker, radius);
      return { point, squares, caught };
    },
  };
}

export function coneFrom(maker: SagaActor, length: number, world: SagaWorld): Area | undefined {
  const [{ ground, settings }, { space }] = [world, maker];
  if (!ground || !space) return undefined;
  return {
    at(pointer) {
      const point = centerOf(squareUnder(pointer));
      const squares = cone(ground, space, point, length, settings);
      return { point, squares, caught: atItsHeight(everyoneIn(squares, world), maker) };
    },
  };
}

export function everyoneIn(squares: Point[], world: SagaWorld): Placed[] {
  return standingIn(squares, world).filter(({ system }) => !system.dead);
}
