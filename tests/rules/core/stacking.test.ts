import { expect, test } from "vitest";
import { setByHand, stack } from "../../../src/rules/core/modifiers.ts";
import { verbatim } from "../../../src/rules/core/text.ts";
import { checked, said } from "../support/texts.ts";

const mod = (id, value, type, more = {}) => ({ id, label: verbatim(id), value, type, ...more });
const add = (modifiers, more = {}) => stack(modifiers, { addingTypes: ["dodge"], ...more });
const reasons = ({ terms }) => terms.map(({ omitted }) => (omitted ? checked(omitted) : null));

test("of one type only the best bonus counts, and the other says why", () => {
  const sum = add([mod("song", 1, "morale"), mod("speech", 2, "morale"), mod("charm", 4, "luck")]);
  expect([sum.total, reasons(sum)]).toEqual([
    6,
    [said("sameType", { other: "speech" }), null, null],
  ]);
});

test("equal bonuses of one type count once", () => {
  expect(add([mod("a", 2, "morale"), mod("b", 2, "morale")]).total).toBe(2);
});

test.each([undefined, "dodge"])("bonuses of type %s add up", (type) => {
  expect(add([mod("a", 1, type), mod("b", 2, type)]).total).toBe(3);
});

test("penalties all count, beside the best bonus of their type", () => {
  expect(add([mod("a", -1, "morale"), mod("b", -2, "morale"), mod("c", 5, "morale")]).total).toBe(
    2,
  );
});

test("a bonus that is switched off or inactive makes way for the next best", () => {
  const asleep = mod("b", 3, "morale", { inactive: verbatim("asleep") });
  const sum = add([mod("a", 5, "morale"), asleep, mod("c", 1, "morale")], {
    switchedOff: (id) => id === "a",
  });
  expect([sum.total, reasons(sum)]).toEqual([
    1,
    [said("switchedOff"), said("Verbatim", { words: "asleep" }), null],
  ]);
});

test("a modifier of 0 is not listed", () => {
  expect(add([mod("a", 0), mod("b", 1)]).terms.map(({ id }) => id)).toEqual(["b"]);
});

test.each([
  [9, 9],
  [0, 0],
  [null, 4],
])("typing %s over a total of 4 gives %i", (typed, total) => {
  expect(add([mod("a", 4), setByHand(typed, 4)]).total).toBe(total);
});
