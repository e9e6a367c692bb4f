import { expect, test } from "vitest";
import { roomFor } from "../../../src/rules/grid/room.ts";
import { diagram } from "./diagram.ts";

const square = (x, y, side = 1) => ({ x, y, width: side, height: side });
const places = (boxes) => boxes.map(({ x, y }) => `${x},${y}`).sort();

test("bodies go on the nearest free squares of the map", () => {
  const room = { bounds: square(0, 0, 2), taken: [square(1, 0)], walls: null };
  expect(places(roomFor(2, square(0, 0), room))).toEqual(["0,0", "0,1"]);
  expect(places(roomFor(9, square(7, 7), room))).toEqual(["0,0", "0,1", "1,1"]);
});

test("big bodies do not overlap", () => {
  const room = { bounds: square(0, 0, 4), taken: [], walls: null };
  expect(places(roomFor(9, square(0, 0, 2), room))).toEqual(["0,0", "0,2", "2,0", "2,2"]);
});

test("nobody is put behind a wall", () => {
  const { ground } = diagram(". .|. .");
  const room = { bounds: { x: 0, y: 0, width: 4, height: 1 }, taken: [], walls: ground.walls };
  expect(places(roomFor(3, square(1, 0), room))).toEqual(["0,0", "1,0"]);
});
