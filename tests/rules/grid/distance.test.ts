import { expect, test } from "vitest";
import { distance, reachDistance } from "../../../src/rules/grid/distance.ts";
import { flanks, threatens } from "../../../src/rules/grid/melee.ts";
import { squaresOf } from "../../../src/rules/grid/spaces.ts";
import { diagram, space } from "./diagram.ts";

test.each([
  ["double", 5],
  ["alternate", 4],
  ["single", 3],
] as const)("SAGA-MAP-01 3 across and 2 up, with %s diagonals, is %i", (diagonals, squares) => {
  expect(distance(space(0, 2), space(3, 0), { diagonals })).toBe(squares);
});

test("SAGA-MAP-06 a Huge creature fills 9 squares, and range runs to the nearest", () => {
  const { at } = diagram(`
    H H H . .
    H H H . .
    H H H . A`);
  expect(squaresOf(at("H"))).toHaveLength(9);
  expect(distance(at("A"), at("H"), { diagonals: "double" })).toBe(2);
});

test("height is a third axis, and a creature is as tall as it is wide", () => {
  expect(distance(space(0, 0), space(3, 0, 1, 4), { diagonals: "double" })).toBe(7);
  expect(reachDistance(space(0, 0), space(1, 0, 1, 3))).toBe(3);
  expect(reachDistance(space(0, 0, 3), space(3, 0, 1, 3))).toBe(1);
});

test("SAGA-RUL-21 reach counts a diagonal as 1, and a shared square as 0", () => {
  expect(reachDistance(space(0, 0), space(1, 1))).toBe(1);
  expect(reachDistance(space(0, 0, 2), space(1, 1))).toBe(0);
});

test("SAGA-MAP-12 reach 2 threatens at 1 and 2, but not at 3 or through a wall", () => {
  const { ground, at } = diagram(`W|G A B C`);
  const threatened = [..."WABC"].filter((name) => threatens(ground, at("G"), 2, at(name)));
  expect(threatened).toEqual(["A", "B"]);
});

test("SAGA-MAP-30 allies flank from opposite sides or opposite corners", () => {
  const { at } = diagram(`
    C . E
    A F B
    . . D`);
  const pairs = ["AB", "CD", "AD", "AE", "CE", "CB"];
  expect(pairs.filter(([a, b]) => flanks(at(a), at(b), at("F")))).toEqual(["AB", "CD"]);
});

test("SAGA-RUL-34 a big foe has long sides, and a big flanker uses any of its squares", () => {
  const bigFoe = diagram(`
    A F F .
    . F F B
    . . C .`).at;
  expect(flanks(bigFoe("A"), bigFoe("B"), bigFoe("F"))).toBe(true);
  expect(flanks(bigFoe("A"), bigFoe("C"), bigFoe("F"))).toBe(false);
  const bigAlly = diagram(`
    . . B B
    A F B B`).at;
  expect(flanks(bigAlly("A"), bigAlly("B"), bigAlly("F"))).toBe(true);
});
