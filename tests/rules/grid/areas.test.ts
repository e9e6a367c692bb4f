import { expect, test } from "vitest";
import {
  adjacentTo,
  block,
  burst,
  burstOrigin,
  cone,
  covers,
} from "../../../src/rules/grid/areas.ts";
import type { Point } from "../../../src/rules/grid/types.ts";
import { diagram, groundWith, space, wall } from "./diagram.ts";

const DOUBLE = { diagonals: "double" } as const;
const CORNER = { x: 5, y: 5 };

/** How many squares are in each column, from left to right. */
function columns(squares: Point[]): number[] {
  const xs = squares.map(({ x }) => x).sort((a, b) => a - b);
  return [...new Set(xs)].map((column) => xs.filter((x) => x === column).length);
}

test("SAGA-AREA-07 a burst of radius 2 is 12 squares around a grid corner", () => {
  expect(columns(burst(groundWith(), CORNER, 2, DOUBLE))).toEqual([2, 4, 4, 2]);
  expect(burst(groundWith(), CORNER, 1, DOUBLE)).toEqual(block({ x: 4, y: 4 }, 2));
  expect(burst(groundWith(), CORNER, 2, { diagonals: "single" })).toHaveLength(16);
});

test("a wall trims a burst", () => {
  expect(columns(burst(groundWith(wall(6, 0, 6, 9)), CORNER, 2, DOUBLE))).toEqual([2, 4, 4]);
});

test("a burst aimed at a wall stays on the thrower's side", () => {
  const ground = groundWith(wall(5, 0, 5, 9));
  const thrownFrom = (x: number) =>
    columns(burst(ground, burstOrigin(ground, CORNER, space(x, 2)), 2, DOUBLE));
  expect(thrownFrom(0)).toEqual([2, 4]);
  expect(thrownFrom(9)).toEqual([4, 2]);
  expect(burstOrigin(ground, { x: 4, y: 5 }, space(0, 2))).toEqual({ x: 4, y: 5 });
});

test("SAGA-AREA-10 autofire's 2x2 squares catch anyone partly inside", () => {
  const { at } = diagram(`
    A . C .
    . B B .
    . B B .`);
  const area = block({ x: 0, y: 0 }, 2);
  expect([..."ABC"].filter((name) => covers(area, at(name)))).toEqual(["A", "B"]);
});

test("SAGA-AREA-09 a splash reaches 8 squares around a Medium target, 12 around a Large", () => {
  expect(columns(adjacentTo(space(1, 1)))).toEqual([3, 2, 3]);
  expect(columns(adjacentTo(space(1, 1, 2)))).toEqual([4, 2, 2, 4]);
});

test("a cone widens until its range runs out or a wall stops it", () => {
  const [user, east] = [space(0, 0), { x: 9, y: 0.5 }];
  expect(columns(cone(groundWith(), user, east, 3, { diagonals: "single" }))).toEqual([1, 3, 5]);
  expect(columns(cone(groundWith(), user, east, 6, DOUBLE))).toEqual([1, 3, 5, 5, 3, 1]);
  expect(columns(cone(groundWith(), user, { x: 4, y: 4 }, 4, DOUBLE))).toEqual([3, 2, 1]);
  expect(columns(cone(groundWith(wall(3, -9, 3, 9)), user, east, 6, DOUBLE))).toEqual([1, 3]);
});
