import { expect, test } from "vitest";
import { isStraight } from "../../../src/rules/grid/path.ts";
import { walk, type Occupant, type Walk, type WalkOptions } from "../../../src/rules/grid/walk.ts";
import { diagram, groundWith, space, wall } from "./diagram.ts";

const USUAL: WalkOptions = {
  policy: { diagonals: "double" },
  others: [],
  canSqueeze: true,
  ignoresTerrain: false,
  diagonalsSoFar: 0,
};
const FOE = { passable: false, canStopOn: false, foe: true };
const ALLY = { passable: true, canStopOn: false, foe: false };

/** Reads "1,0 2,1" as two points. */
function points(path: string) {
  return path.split(" ").map((pair) => {
    const [x, y] = pair.split(",").map(Number);
    return { x, y };
  });
}

/** Walks A along the path. B, if drawn, is the `other`. */
function go(
  drawing: string,
  path: string,
  { other = FOE, ...options }: Partial<WalkOptions> & { other?: Omit<Occupant, "space"> } = {},
): Walk {
  const { ground, at, spaces } = diagram(drawing);
  const others = spaces.B ? [{ space: spaces.B, ...other }] : [];
  return walk(ground, at("A"), points(path), { ...USUAL, others, ...options });
}

const costs = ({ steps }: Walk) => steps.map(({ cost }) => cost);
const kinds = ({ obstacles }: Walk) => obstacles.map(({ kind }) => kind);

test("SAGA-MAP-01 a diagonal costs 2, and gaps in the path are filled", () => {
  expect(costs(go("A", "3,2"))).toEqual([2, 1, 2]);
});

test("SAGA-RUL-21 diagonals may alternate through the turn, or cost 1", () => {
  const policy = { diagonals: "alternate" } as const;
  expect(costs(go("A", "1,1 2,1 4,3", { policy }))).toEqual([1, 1, 2, 1]);
  expect(costs(go("A", "2,2", { policy, diagonalsSoFar: 1 }))).toEqual([2, 1]);
  expect(costs(go("A", "2,2", { policy: { diagonals: "single" } }))).toEqual([1, 1]);
});

test("SAGA-MAP-02 no diagonal step passes a wall's end or corner", () => {
  expect(kinds(go("A|.\n. .", "1,1"))).toEqual(["corner"]);
  expect(kinds(go("A #\n. .", "1,1"))).toEqual(["corner"]);
  expect(kinds(go("A #\n. .", "0,1 1,1"))).toEqual([]);
  expect(kinds(go("A|.\n.|.", "1,1"))).toEqual(["wall"]);
});

test("walls and windows stop a walk, and curtains do not", () => {
  expect(go("A .|.", "2,0").obstacles).toEqual([{ kind: "wall", step: 1 }]);
  expect(kinds(go("A:.", "1,0"))).toEqual(["wall"]);
  expect(kinds(go("A~.", "1,0"))).toEqual([]);
});

test.each([1, 2])("a one-way wall stops a creature %i wide from one side", (side) => {
  const ground = groundWith(wall(3, 5, 3, -5, { oneWay: "right" }));
  expect(kinds(walk(ground, space(0, 0, side), points("5,0"), USUAL))).toEqual(["wall"]);
  expect(kinds(walk(ground, space(5, 0, side), points("0,0"), USUAL))).toEqual([]);
});

test("SAGA-MAP-03 rubble and low objects cost 2, and 4 diagonally", () => {
  const drawing = "A % .\n. . _";
  expect(go(drawing, "1,0 2,1").steps).toMatchObject([
    { cost: 2, diagonal: false, difficult: true, low: false },
    { cost: 4, diagonal: true, difficult: false, low: true },
  ]);
  expect(costs(go(drawing, "1,0 2,1", { ignoresTerrain: true }))).toEqual([1, 2]);
});

test("SAGA-MAP-04 a Large creature pays when one of its squares enters rubble", () => {
  expect(costs(go("A A .\nA A %", "1,0"))).toEqual([2]);
});

test("SAGA-MAP-07 a foe blocks the way, and an ally does not", () => {
  expect(go("A B .", "2,0").obstacles).toEqual([{ kind: "blocked", step: 0, index: 0 }]);
  expect(go("A B .", "2,0", { other: ALLY })).toMatchObject({
    steps: [{ enters: [0] }, { enters: [] }],
    obstacles: [],
  });
});

test("SAGA-RUL-33 a move may end on the fallen, but not on an active creature", () => {
  expect(kinds(go("A B", "1,0", { other: ALLY }))).toEqual(["endsOccupied"]);
  expect(kinds(go("A B", "1,0", { other: { ...ALLY, canStopOn: true } }))).toEqual([]);
});

const DOOR = `
  A A . . .
  A A|. . .`;

test("SAGA-MAP-10 a Large creature squeezes through one square, but cannot stop there", () => {
  expect(go(DOOR, "2,0")).toMatchObject({
    steps: [{ squeezed: true }, { squeezed: false }],
    obstacles: [],
  });
  expect(kinds(go(DOOR, "1,0"))).toEqual(["endsSqueezed"]);
});

test("SAGA-MAP-10 a Huge creature needs a gap of two squares", () => {
  expect(kinds(go("A A A .\nA A A .\nA A A|.", "3,0"))).toEqual([]);
  expect(kinds(go("A A A|.\nA A A .\nA A A|.", "3,0"))).toEqual(["tooNarrow"]);
});

test.each([true, false])("a solid wall stops a big creature (squeezing: %s)", (canSqueeze) => {
  expect(kinds(go("A A|.\nA A|.", "2,0", { canSqueeze }))).toEqual(["wall"]);
});

test("SAGA-MAP-11 a Large droid cannot squeeze", () => {
  expect(kinds(go(DOOR, "2,0", { canSqueeze: false }))).toEqual(["tooNarrow"]);
});

test("SAGA-MAP-11 nobody squeezes past a foe, though one behind the wall is no bother", () => {
  const inCorridor = `
    A A . B . . .
    A A # # # . .`;
  const behindWall = `
    A A . . . . .
        - - -
    A A|. B .|. .`;
  const other = { ...FOE, passable: true };
  expect(kinds(go(inCorridor, "5,0", { other }))).toEqual(["squeezePastFoe"]);
  expect(kinds(go(behindWall, "5,0", { other }))).toEqual([]);
});

test.each([
  ["0,0 5,2", true],
  ["0,0 1,0 2,1", true],
  ["0,0 1,1 2,1", true],
  ["0,0 2,0 4,2", false],
  ["0,0 1,0 1,1", false],
  ["0,0 3,0 2,0", false],
])("the path %s is straight: %s", (path, straight) => {
  expect(isStraight(points(path))).toBe(straight);
});
