import { expect, test } from "vitest";
import { concealmentOf, type Vision } from "../../../src/rules/grid/concealment.ts";
import { diagram } from "./diagram.ts";

/** The concealment of B, who stands on `floor`, from A. */
function hidden(drawing: string, floor = ".", vision: Vision = "normal", melee = false) {
  const { ground, at } = diagram(drawing, { B: floor });
  return concealmentOf(ground, at("A"), at("B"), { melee, vision });
}

test("SAGA-MAP-25 fog and gloom do not stack, and the worse one counts", () => {
  expect(hidden("A . & B", "?")).toEqual({ level: 1, by: "haze" });
  expect(hidden("A . & B", "!")).toEqual({ level: 2, by: "darkness" });
});

test("SAGA-MAP-26 smoke in between conceals, and smoke beside the line does not", () => {
  expect(hidden("A . & . B")).toEqual({ level: 1, by: "haze" });
  expect(
    hidden(`
      . & & .
      A . . B`),
  ).toBeNull();
});

test("SAGA-MAP-26 a curtain that hides part of the target conceals it", () => {
  expect(
    hidden(`
      A . . B B
      . . .~B B
      . . .~. .`),
  ).toEqual({ level: 1, by: "wall" });
});

test("SAGA-MAP-27 in adjacent melee, the whole space must be in the smoke", () => {
  const drawing = `
    A B B
    . B B`;
  expect(hidden(drawing, "&.&.", "normal", true)).toBeNull();
  expect(hidden(drawing, "&", "normal", true)).toEqual({ level: 1, by: "haze" });
});

test("SAGA-MAP-28 thick smoke or a curtain conceals totally", () => {
  expect(hidden("A . @ . B")).toEqual({ level: 2, by: "haze" });
  expect(hidden("A .~. B")).toEqual({ level: 2, by: "wall" });
});

test.each([
  ["normal", "?", 1],
  ["lowLight", "?", undefined],
  ["lowLight", "!", 2],
  ["dark", "!", undefined],
  ["dark", "&", 1],
] as const)("SAGA-MAP-29 %s vision of a target on %s gives level %s", (vision, floor, level) => {
  expect(hidden("A . . B", floor, vision)?.level).toBe(level);
});

test("darkness on the way does not hide a target in the light", () => {
  expect(hidden("A ! ! B")).toBeNull();
});
