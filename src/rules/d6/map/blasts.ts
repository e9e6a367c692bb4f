import { landingHeight } from "../../core/on-map.ts";
import { readSpots } from "../../core/place.ts";
import type { Area } from "../../core/ruleset.ts";
import { grow } from "../../grid/lines.ts";
import { lineOfEffect } from "../../grid/sight.ts";
import { centerOf, squareAt, squaresOf, squareUnder } from "../../grid/spaces.ts";
import type { Ground, Point, Space } from "../../grid/types.ts";
import type { Declaration } from "../declaration.ts";
import { attackIn } from "../describe.ts";
import type { D6Actor, D6World } from "../types.ts";
import { METRES_PER_SQUARE, metresApart } from "./metres.ts";

/** Clockwise from the top of the map. */
export const DIRECTIONS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];

/** The square that a throw is aimed at, on a map. */
export function aimOf(thrower: D6Actor, deed: Declaration, world: D6World): Space | null {
  const [point] = readSpots(deed.spot);
  const radius = attackIn(thrower, deed)?.weapon.blastRadius ?? 0;
  return point ? landingSquare(point, radius, thrower, world) : null;
}

function landingSquare(point: Point, radius: number, thrower: D6Actor, world: D6World): Space {
  const level = { ...squareUnder(point), elevation: thrower.space?.elevation ?? 0 };
  const under = level.elevation === 0 ? [] : caughtIn(level, radius, world);
  return { ...level, elevation: landingHeight(under, thrower) };
}

function reaches(ground: Ground, centre: Space, radius: number, space: Space): boolean {
  return metresApart(centre, space) <= radius && lineOfEffect(ground, centerOf(centre), space);
}

/** Friends and the hidden too. Walls stop a blast. */
export function caughtIn(centre: Space, radius: number, world: D6World): D6Actor[] {
  const { ground } = world;
  const everyone = world.roster().map((ref) => world.actor(ref));
  return everyone.filter(
    ({ space, system, offLevel }) =>
      ground &&
      space &&
      !offLevel &&
      system.wound !== "dead" &&
      reaches(ground, centre, radius, space),
  );
}

export function blastArea(radius: number, thrower: D6Actor, world: D6World): Area | undefined {
  const { ground } = world;
  if (!ground) return undefined;
  return {
    at(pointer) {
      const centre = landingSquare(pointer, radius, thrower, world);
      const around = squaresOf(grow(centre, Math.ceil(radius / METRES_PER_SQUARE)));
      const squares = around.filter((each) =>
        reaches(ground, centre, radius, squareAt(each, centre.elevation)),
      );
      return { point: centerOf(centre), squares, caught: caughtIn(centre, radius, world) };
    },
  };
}

/** Where a grenade ends up that strays so far in one of the `DIRECTIONS`. A wall stops it. */
export function strayed(ground: Ground, aim: Space, direction: number, metres: number): Space {
  const angle = (direction * 2 * Math.PI) / DIRECTIONS.length;
  for (let left = metres; left > 0; left--) {
    const squares = left / METRES_PER_SQUARE;
    const square = squareAt(
      {
        x: aim.x + Math.round(Math.sin(angle) * squares),
        y: aim.y - Math.round(Math.cos(angle) * squares),
      },
      aim.elevation,
    );
    if (lineOfEffect(ground, centerOf(aim), square)) return square;
  }
  return aim;
}
