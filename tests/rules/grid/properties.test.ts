import fc from "fast-check";
import { expect, test } from "vitest";
import { concealmentOf } from "../../../src/rules/grid/concealment.ts";
import { coverOf } from "../../../src/rules/grid/cover.ts";
import { lineOfEffect } from "../../../src/rules/grid/sight.ts";
import type { Point, Space, Wall, WallSource } from "../../../src/rules/grid/types.ts";
import { walk } from "../../../src/rules/grid/walk.ts";
import { indexWalls } from "../../../src/rules/grid/walls.ts";
import { groundWith, space, wall } from "./diagram.ts";

const RUNS = { seed: 2007, numRuns: 500 };

const whole = fc.integer({ min: 0, max: 8 });
// Mostly on the grid, where lines graze and walls join, and sometimes off it.
const coordinate = fc.oneof(
  { arbitrary: whole, weight: 4 },
  fc.integer({ min: 0, max: 80 }).map((tenths) => tenths / 10),
);
const points = fc.record({ x: coordinate, y: coordinate });
const spaces = fc
  .tuple(whole, whole, fc.constantFrom(1, 1, 1, 2))
  .map(([x, y, side]) => space(x, y, side));
const walls = fc.record<Wall>({
  a: points,
  b: points,
  blocksMovement: fc.boolean(),
  sight: fc.constantFrom("none", "limited", "normal"),
  oneWay: fc.constantFrom("both", "both", "left", "right"),
});
const scenes = fc.record({
  walls: fc.array(walls, { maxLength: 8 }),
  crates: fc.array(spaces, { maxLength: 3 }),
  bystanders: fc.array(spaces, { maxLength: 3 }),
  from: spaces,
  to: spaces,
  melee: fc.boolean(),
});
type Scene = typeof scenes extends fc.Arbitrary<infer Value> ? Value : never;

function groundOf({ crates }: Scene, source: WallSource) {
  const isLow = (x: number, y: number) =>
    crates.some((c) => x >= c.x && x < c.x + c.width && y >= c.y && y < c.y + c.height);
  const open = groundWith().terrainAt(0, 0);
  return { walls: source, terrainAt: (x: number, y: number) => ({ ...open, low: isLow(x, y) }) };
}

function answers(scene: Scene, source = indexWalls(scene.walls)) {
  const { from, to, bystanders, melee } = scene;
  const ground = groundOf(scene, source);
  return {
    cover: coverOf(ground, from, to, { bystanders, melee }),
    effect: lineOfEffect(ground, from, to),
    concealment: concealmentOf(ground, from, to, { melee, vision: "normal" }),
  };
}

function moved(scene: Scene, move: (point: Point) => Point, mirrors: boolean): Scene {
  const moveSpace = ({ x, y, width }: Space): Space => {
    const [a, b] = [move({ x, y }), move({ x: x + width, y: y + width })];
    return space(Math.min(a.x, b.x), Math.min(a.y, b.y), width);
  };
  // A mirror swaps left and right, and swapping a wall's ends swaps them back.
  const moveWall = (old: Wall): Wall =>
    mirrors
      ? { ...old, a: move(old.b), b: move(old.a) }
      : { ...old, a: move(old.a), b: move(old.b) };
  return {
    walls: scene.walls.map(moveWall),
    crates: scene.crates.map(moveSpace),
    bystanders: scene.bystanders.map(moveSpace),
    from: moveSpace(scene.from),
    to: moveSpace(scene.to),
    melee: scene.melee,
  };
}

test("the index gives the same answers as testing every wall", () => {
  const options = {
    policy: { diagonals: "double" },
    others: [],
    canSqueeze: true,
    ignoresTerrain: false,
    diagonalsSoFar: 0,
  } as const;
  const property = fc.property(scenes, (scene) => {
    const everyWall = { near: () => scene.walls };
    const walked = (source: WallSource) =>
      walk(groundOf(scene, source), scene.from, [scene.to], options);
    expect(answers(scene)).toEqual(answers(scene, everyWall));
    expect(walked(indexWalls(scene.walls))).toEqual(walked(everyWall));
  });
  fc.assert(property, RUNS);
}, 30_000);

test.each([
  ["rotated", ({ x, y }: Point) => ({ x: 20 - y, y: x }), false],
  ["mirrored", ({ x, y }: Point) => ({ x: 20 - x, y }), true],
])(
  "cover, effect and concealment are unchanged when the map is %s",
  (_, move, mirrors) => {
    const property = fc.property(scenes, (scene) => {
      expect(answers(moved(scene, move, mirrors))).toEqual(answers(scene));
    });
    fc.assert(property, RUNS);
  },
  30_000,
);

test("a jointed wall from edge to edge never leaks", () => {
  const bends = fc.array(fc.integer({ min: 30, max: 50 }), { minLength: 12, maxLength: 12 });
  const property = fc.property(bends, whole, whole, (tenths, fromY, toY) => {
    const fence = tenths.slice(1).map((x, y) => wall(tenths[y] / 10, y - 1, x / 10, y));
    const [ground, from, to] = [groundWith(...fence), space(2, fromY), space(5, toY)];
    expect(lineOfEffect(ground, from, to)).toBe(false);
    expect(coverOf(ground, from, to, { bystanders: [], melee: false })).toEqual({ by: "wall" });
  });
  fc.assert(property, RUNS);
});
