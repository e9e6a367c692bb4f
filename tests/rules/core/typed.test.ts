import { expect, test } from "vitest";
import { requireAmount } from "../../../src/apps/typed.ts";

const weight = (typed) => requireAmount(typed, "Weight", 0, 9_999_999);

test.each([
  ["1,000", 1000],
  [" 1 000 ", 1000],
  ["1,250,000.5", 1_250_000.5],
  ["1,5", 1.5],
  ["0,250", 0.25],
  ["2.125", 2.125],
])("a weight typed as %j is %d", (typed, wanted) => {
  expect(weight(typed)).toBe(wanted);
});

test.each(["1,00,0", "1.000,5", "-1"])("a weight typed as %j is refused", (typed) => {
  expect(() => weight(typed)).toThrow();
});
