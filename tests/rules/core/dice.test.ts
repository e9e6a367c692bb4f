import { expect, test } from "vitest";
import { hasNumber, parseFormula, writeFormula } from "../../../src/rules/core/dice.ts";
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
  ["6d10x2", "6d10×2"],
  ["6D10 X 2", "6d10×2"],
  ["6d10×2", "6d10×2"],
  ["6d10 * 2", "6d10×2"],
  ["(6d10)x2", "6d10×2"],
  ["6d10x1", "6d10"],
  ["(2d6+1)x2", "(2d6+1)×2"],
  [" ( 2d6 − 1 ) × 5 ", "(2d6−1)×5"],
  ["2d6+1x2", "(2d6+1)×2"],
  ["(2d6+1d4)x3", "(2d6+1d4)×3"],
  ["6d10x2+5", "6d10×2+5"],
  ["6d10x2+1d6", "6d10×2+1d6"],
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
  "2d6x",
  "3x6",
  "x2",
  "2d6x0",
  "2d6x100",
  "2d6x-2",
  "2d6x1.5",
  "2d6x1d4",
  "2d6x2x2",
  "(2d6+1x2",
  "(2d6x2)x2",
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

test("a formula has a number only if one stands apart from its dice and its multiplier", () => {
  const numbered = ["2d6 + 4", "2d6+0", "2d6−1", "1", "4+2d6", "(2d6+1)x2"];
  const diceOnly = ["2d6", "2 d 6", "2d6+10d4", "2d6 + 1 d4", "6d10x2", "(2d6) × 2"];
  expect([...numbered, ...diceOnly].filter(hasNumber)).toEqual(numbered);
});
