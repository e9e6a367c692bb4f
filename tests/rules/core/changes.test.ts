import { expect, test } from "vitest";
import { applyChanges, diff, reversed } from "../../../src/rules/core/changes.ts";

const before = { hp: { value: 30, max: 40 }, mode: "lethal", marks: ["poison", "burn"] };
const after = { hp: { value: 18, max: 40 }, mode: "stun", marks: ["burn", "fever"] };
const changes = diff(before, after);
const undone = (since) => applyChanges({ ...after, ...since }, reversed(changes));

test("only what differs is a change", () => {
  expect(changes.map(({ path }) => path.join("."))).toEqual(["hp.value", "mode", "marks"]);
});

test("changes lead there and back, without touching the original", () => {
  const original = structuredClone(before);
  expect(applyChanges(original, changes)).toEqual(after);
  expect(original).toEqual(before);
  expect(undone({})).toEqual(before);
});

test("undoing moves a number by the same amount, keeping a later change", () => {
  expect(undone({ hp: { value: 13, max: 40 } }).hp.value).toBe(25);
});

test("undoing keeps what a list has gained and lost since", () => {
  expect(undone({ marks: ["fever", "curse"] }).marks.toSorted()).toEqual(["curse", "poison"]);
});

test("undoing leaves alone any other value that has changed since", () => {
  expect(undone({ mode: "ion" }).mode).toBe("ion");
});

test("two changes to one value are undone last first", () => {
  const twice = [...diff({ mode: "a" }, { mode: "b" }), ...diff({ mode: "b" }, { mode: "c" })];
  expect(applyChanges({ mode: "c" }, reversed(twice))).toEqual({ mode: "a" });
});

test("a change to a field that is not there adds nothing", () => {
  expect(applyChanges({ step: 1 }, changes)).toEqual({ step: 1 });
});
