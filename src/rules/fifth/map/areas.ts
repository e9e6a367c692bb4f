import { type Choices, type Intent, leavesTargetsToMap, type Target } from "../../core/intent.ts";
import { atItsHeight, standingIn } from "../../core/on-map.ts";
import { readSpots } from "../../core/place.ts";
import type { Area } from "../../core/ruleset.ts";
import { burstOrigin, circle, ray } from "../../grid/areas.ts";
import { distance } from "../../grid/distance.ts";
import { lineOfEffect } from "../../grid/sight.ts";
import { centerOf, squareAt, squaresOf, squareUnder } from "../../grid/spaces.ts";
import type { Point, Space } from "../../grid/types.ts";
import type { Usable } from "../items.ts";
import { FEET_PER_SQUARE } from "../terms.ts";
import type { FifthActor, FifthWorld } from "../types.ts";

export type Footprint = Usable["system"]["area"];

export interface Spread extends Area {
  /** Where its effect comes from, for cover, when it is aimed at this point. */
  originAt(point: Point): Space | Point;
}

/** The squares that an effect covers, wherever it is pointed. `fromUser` is for one that the user sends out. */
export function areaOf(
  { shape, size, width, spreads }: Footprint,
  user: FifthActor,
  world: FifthWorld,
  fromUser = false,
): Spread | undefined {
  const [{ ground, settings }, from] = [world, user.space];
  if (!ground || !from || shape === "none") return undefined;
  const [long = 1, wide = 1] = [size, width].map((feet) =>
    Math.max(1, Math.round(feet / FEET_PER_SQUARE)),
  );
  const pointed = shape === "cone" || shape === "line";
  const originAt = (point: Point): Space | Point =>
    pointed || fromUser ? from : burstOrigin(ground, point, from);

  const squaresAt = (point: Point): Point[] => {
    if (pointed)
      return ray(from, point, long, shape === "cone" ? settings.edition.coneWidth : () => wide);
    if (shape === "burst") return circle(point, long);
    return squaresOf({
      x: point.x - Math.floor(long / 2),
      y: point.y - Math.floor(wide / 2),
      width: long,
      height: wide,
    });
  };
  return {
    originAt,
    at({ x, y }) {
      const point = pointed
        ? centerOf(squareUnder({ x, y }))
        : { x: Math.round(x), y: Math.round(y) };
      const origin = originAt(point);
      const squares = squaresAt(point).filter(
        (square) => spreads || lineOfEffect(ground, origin, squareAt(square)),
      );
      return {
        point,
        squares,
        caught: atItsHeight(standingIn(squares, world), user, pointed ? undefined : long).filter(
          ({ ref, system }) => !system.dead && !(fromUser && ref === user.ref),
        ),
      };
    },
  };
}

/** Those whom an area catches. Off the map, or once the user has edited the list, they are the targets. */
export function caughtBy(area: Area | undefined, intent: Intent): Target[] {
  const [point] = readSpots(intent.choices.point);
  if (!area || !point || !leavesTargetsToMap(intent)) return intent.targets;
  return area.at(point).caught.map(({ ref }) => ({ ref, choices: {} }));
}

export function originOf(
  area: Spread | undefined,
  user: FifthActor,
  choices: Choices,
): Space | Point | null {
  const [point] = readSpots(choices.point);
  return area && point ? area.originAt({ x: point.x, y: point.y }) : user.space;
}

/** How far off the point is that an area is aimed at, in feet. Null if there is none. */
export function feetToPoint(
  user: FifthActor,
  choices: Choices,
  { settings }: FifthWorld,
): number | null {
  const [[point], from] = [readSpots(choices.point), user.space];
  if (!point || !from) return null;
  const around = {
    x: Math.round(point.x) - 1,
    y: Math.round(point.y) - 1,
    width: 2,
    height: 2,
    elevation: from.elevation,
  };
  return distance(from, around, settings) * FEET_PER_SQUARE;
}
