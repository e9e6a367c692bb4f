import { expect, test } from "vitest";
import { parseFormula, writeFormula } from "../../../src/rules/core/dice.ts";
import { reasonFor } from "../saga/blows.ts";

test("a formula is read as its dice and the sum of its numbers", () => {
  expect(parseFormula("3+2d8+d6-1")).toEqual({
    dice: [
      { count: 2, sides: 8 },
      { count: 1, sides: 6 },
    ],
    flat: 2,
  });
});

test.each([
  ["3D6", "3d6"],
  ["  3 d 6 + 2 ", "3d6+2"],
  ["+d20", "1d20"],
  ["2d4-1", "2d4−1"],
  ["2d4 − 1", "2d4−1"],
  ["2d4–1", "2d4−1"],
  ["2d4—1", "2d4−1"],
  ["1d6+2-2", "1d6"],
  ["7", "7"],
  ["0", "0"],
  ["100d100", "100d100"],
])("%j is read, and written back as %j", (typed, written) => {
  expect(writeFormula(parseFormula(typed))).toBe(written);
});

test.each([
  "",
  " ",
  "d",
  "3d",
  "0d6",
  "3d0",
  "1.5d6",
  "3d6+",
  "3d6++2",
  "3d6 2",
  "2d6-1d4",
  "2d6*2",
  "4d6kh3",
  "@level",
  "1234567",
])("%j is not a formula", (typed) => {
  expect(reasonFor(() => parseFormula(typed))).toBe("BB.Problem.formula");
});

test.each([
  ["too many dice", "101d6"],
  ["too many dice in all", "60d6+41d4"],
  ["too many sides", "1d101"],
  ["too many characters", "1" + "+1".repeat(50)],
])("a formula with %s is refused", (_, typed) => {
  expect(reasonFor(() => parseFormula(typed))).toBe("BB.Problem.formulaTooBig");
});
