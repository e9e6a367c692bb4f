import { expect, test } from "vitest";
import { coverOf } from "../../../src/rules/grid/cover.ts";
import { lineOfEffect, lineOfSight } from "../../../src/rules/grid/sight.ts";
import type { Ground, Space } from "../../../src/rules/grid/types.ts";
import { diagram, groundWith, space, wall } from "./diagram.ts";

function lines(ground: Ground, from: Space, to: Space) {
  return {
    sight: lineOfSight(ground, from, to, ({ haze }) => haze === 2),
    effect: lineOfEffect(ground, from, to),
  };
}

function linesIn(drawing: string) {
  const { ground, at } = diagram(drawing);
  return lines(ground, at("A"), at("B"));
}

const BOTH = { sight: true, effect: true };
const NEITHER = { sight: false, effect: false };

test.each([
  ["a solid wall", "A .|. . B", false, false, true],
  ["a window", "A .:. . B", true, true, true],
  ["a curtain", "A .~. . B", false, true, false],
  ["one limited wall", "A .*. . B", true, true, true],
  ["two limited walls", "A .*.*. B", false, false, true],
])("%s: %s gives sight %s, effect %s, cover %s", (_, drawing, sight, effect, cover) => {
  const { ground, at } = diagram(drawing);
  expect(linesIn(drawing)).toEqual({ sight, effect });
  expect(coverOf(ground, at("A"), at("B"), { bystanders: [], melee: false }) !== null).toBe(cover);
});

test("two limited walls that can be walked through stop sight but not a shot", () => {
  const hedge = (x: number) => wall(x, -1, x, 2, { sight: "limited", blocksMovement: false });
  const ground = groundWith(hedge(2), hedge(3));
  expect(lines(ground, space(0, 0), space(4, 0))).toEqual({ sight: false, effect: true });
});

test("SAGA-MAP-14 there is no sight when the only line runs along a wall", () => {
  expect(
    linesIn(`
      A . . # .
      . # . . B`),
  ).toEqual(BOTH);
  expect(
    linesIn(`
      A # . . .
      . . . # B`),
  ).toEqual(NEITHER);
  expect(
    linesIn(`
      A . . .
      - - - -
      . . . B`),
  ).toEqual(NEITHER);
});

test("SAGA-MAP-14 there is no sight between two pillars that meet at a corner", () => {
  expect(
    linesIn(`
      A #
      # B`),
  ).toEqual(NEITHER);
});

test("SAGA-MAP-14 one clear line is enough", () => {
  expect(
    linesIn(`
      A .|. .
      . . . .
      . .|. B`),
  ).toEqual(BOTH);
});

test("SAGA-MAP-15 creatures, low objects and rubble block no sight", () => {
  expect(linesIn("A C _ % B")).toEqual(BOTH);
});

test("SAGA-MAP-16 thick smoke stops sight but not effect", () => {
  expect(linesIn("A . @ . B")).toEqual({ sight: false, effect: true });
});

test("SAGA-MAP-23 neighbours with a wall between them have no line of effect", () => {
  expect(linesIn("A|B")).toEqual(NEITHER);
});

test("a joint between slanting walls is no gap", () => {
  const ground = groundWith(wall(1.7, -3, 2.3, 0.5), wall(2.3, 0.5, 1.9, 4));
  expect(lines(ground, space(0, 0), space(4, 0))).toEqual(NEITHER);
});

test("a wall drawn off the grid cannot be seen through from the sliver beyond it", () => {
  const ground = groundWith(wall(0.8, -5, 0.8, 5));
  expect(lines(ground, space(0, 0), space(3, 0))).toEqual(NEITHER);
  expect(lines(ground, space(3, 0), space(0, 0))).toEqual(NEITHER);
  expect(lines(ground, space(0, 0), space(0, 3))).toEqual(BOTH);
});

test("a one-way wall lets through only those on its side", () => {
  // It is drawn upward, so its left is the west.
  const [west, east] = [space(0, 0), space(4, 0)];
  const left = groundWith(wall(2, 5, 2, -5, { oneWay: "left" }));
  const right = groundWith(wall(2, 5, 2, -5, { oneWay: "right" }));
  expect([lines(left, west, east), lines(left, east, west)]).toEqual([BOTH, NEITHER]);
  expect([lines(right, west, east), lines(right, east, west)]).toEqual([NEITHER, BOTH]);
});
