import { expect, test } from "vitest";
import { checked, said, says } from "../support/texts.ts";

const against = { key: "SAGA.Roll.against", args: { defense: { key: "SAGA.Against.reflex" } } };
const moves = { key: "SAGA.Line.moves", args: { name: "H", squares: 2 } };

test("a text is matched by whole parts of its key, and by the arguments given", () => {
  expect(moves).toEqual(said("Line.moves", { squares: 2 }));
  expect(moves).not.toEqual(said("FIFTH.Line.moves"));
  expect(moves).not.toEqual(said("moves", { squares: 3 }));
  expect({ key: "SAGA.Line.removes" }).not.toEqual(said("moves"));
  expect(against).toEqual(said("against", { defense: "reflex" }));
  expect(against).not.toEqual(said("against", { defense: "will" }));
  expect([says([against], "reflex"), says([against], "will")]).toEqual([true, false]);
});

test("a misspelt key or argument is an error, so that a negative assertion can fail", () => {
  expect(() => said("Line.mooves")).toThrow("Line.mooves");
  expect(() => says([against], "against", { defense: "reflux" })).toThrow("reflux");
  expect(() => says([moves], "moves", { sqares: 2 })).toThrow("sqares");
  expect(() => checked({ key: moves.key })).toThrow(moves.key);
});
