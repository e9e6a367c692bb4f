import { expect, test } from "vitest";
import { coverOf } from "../../../src/rules/grid/cover.ts";
import { diagram, groundWith, space, wall } from "./diagram.ts";

const ALONE = { bystanders: [], melee: false };
const WALL = { by: "wall" };
const LOW = { by: "low" };

/** The cover of B from A. Everyone else is a bystander, in reading order. */
function coverIn(drawing: string, { melee = false, under = {} } = {}) {
  const { ground, spaces } = diagram(drawing, under);
  const { A, B, ...others } = spaces;
  return coverOf(ground, A, B, { bystanders: Object.values(others), melee });
}

test("SAGA-MAP-05 rubble gives no cover", () => {
  expect(coverIn("A % % % B")).toBeNull();
});

test("SAGA-MAP-17 many sources give one cover", () => {
  expect(coverIn("A C _ _ B")).toEqual(LOW);
});

test("SAGA-MAP-18 a creature in between gives cover, and one behind does not", () => {
  expect(coverIn("C A . D . B")).toEqual({ by: "creature", index: 1 });
  expect(coverIn("A . . B C")).toBeNull();
});

test("SAGA-MAP-18 running along a wall or a creature's edge gives no cover", () => {
  expect(
    coverIn(`
      . . C . .
      A . . . B
      - - - - -`),
  ).toBeNull();
});

test("SAGA-MAP-18 nicking the end of a wall gives no cover", () => {
  const ground = groundWith(wall(2, 0, 2, -3), wall(4, 0, 4, 3));
  // From (0, 0), the outermost lines to the target just touch these two ends.
  const nicked = groundWith(wall(2, 0, 2, -3), wall(3, 0.5, 3, 3));
  expect(coverOf(nicked, { x: 0, y: 0 }, space(6, 0), ALONE)).toBeNull();
  expect(coverOf(ground, { x: 0, y: 0 }, space(6, 0), ALONE)).toEqual(WALL);
});

test("SAGA-MAP-18 whoever stands at a wall's end shoots round it, and is covered by it", () => {
  const { ground, at } = diagram(`
    . . . . B
    . . . . .
    A|. . . .
    .|. . . .`);
  expect(coverOf(ground, at("A"), at("B"), ALONE)).toBeNull();
  expect(coverOf(ground, at("B"), at("A"), ALONE)).toEqual(WALL);
});

test("a line that starts or ends on a window still goes through it", () => {
  expect(coverIn(".:.\nA:. . B\n.:.")).toEqual(WALL);
  expect(coverIn(". . .:.\nA . .:B\n. . .:.")).toEqual(WALL);
});

test("a line through a joint goes through the wall", () => {
  // The target's corners are seen exactly through the joints at heights 0, 0.4 and 0.5.
  const joints = [-1, 0, 0.4, 0.5, 2];
  const walls = joints.slice(1).map((y, index) => wall(2, joints[index], 2, y));
  expect(coverOf(groundWith(...walls), { x: 0, y: 0 }, space(4, 0), ALONE)).toEqual(WALL);
});

test("a wall at the target's back gives no cover, even if drawn inside its square", () => {
  expect(coverIn("|A . . B|")).toBeNull();
  const sloppy = groundWith(wall(3.9, -5, 3.85, 5), wall(-5, 0.93, 9, 0.88));
  expect(coverOf(sloppy, space(0, 0), space(3, 0), ALONE)).toBeNull();
});

test("SAGA-MAP-19 an adjacent target has no cover", () => {
  expect(coverIn("A B", { under: { B: "_" } })).toBeNull();
  expect(coverIn("A:B")).toBeNull();
});

test("SAGA-MAP-20 in melee, one exposed square of a big target is enough", () => {
  const drawing = `
    A . B B
    . .|B B
    . .|. .`;
  expect(coverIn(drawing, { melee: true })).toBeNull();
  expect(coverIn(drawing)).toEqual(WALL);
});

test("SAGA-MAP-20 in melee, a big attacker strikes from any of its squares", () => {
  const drawing = `
    . . .|. .
    A A A|. .
    A A A . B
    A A A|. .
    . . .|. .`;
  expect(coverIn(drawing, { melee: true })).toBeNull();
  expect(coverIn(drawing)).toEqual(WALL);
});

test("SAGA-MAP-21 a low object covers those in and behind it, unless beside the shooter", () => {
  expect(coverIn("A . . B", { under: { B: "_" } })).toEqual(LOW);
  expect(coverIn("A . _ B")).toEqual(LOW);
  expect(coverIn("A _ . B", { under: { A: "_" } })).toBeNull();
});

test("SAGA-AREA-05 a grenade that lands behind the wall finds no cover", () => {
  const { ground, at } = diagram("A . .:. B . .");
  expect(coverOf(ground, { x: 2, y: 0 }, at("B"), ALONE)).toEqual(WALL);
  expect(coverOf(ground, { x: 6, y: 0 }, at("B"), ALONE)).toBeNull();
});

test("creatures and low objects do not cover a flier, nor does a flier cover those below", () => {
  const { ground, at } = diagram("A C _ . B");
  const flying = (name: string) => ({ ...at(name), elevation: 4 });
  const bystanders = [at("C")];
  expect(coverOf(ground, at("A"), flying("B"), { bystanders, melee: false })).toBeNull();
  expect(coverOf(groundWith(), flying("A"), at("B"), { bystanders, melee: false })).toBeNull();
  const overhead = { bystanders: [flying("C")], melee: false };
  expect(coverOf(groundWith(), at("A"), at("B"), overhead)).toBeNull();
});
