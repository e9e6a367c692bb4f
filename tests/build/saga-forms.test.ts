import { describe, expect, test } from "vitest";
import { sectionsOf } from "../../src/apps/saga/item-form/sections.ts";
import { labelKeys } from "../../src/apps/sheets/labels.ts";
import { shapeOf } from "../../src/rules/core/schema.ts";
import { ITEM_TYPES } from "../../src/rules/saga/model/items.ts";
import { english as readEnglish } from "../../tools/build/language.ts";

const english = readEnglish();
const isWorded = (key) =>
  typeof key.split(".").reduce((node, part) => node?.[part], english) === "string";

/** Each input that a shape comes to, and each list, as its path and its shape. */
function inputsOf(shape, path) {
  // A choice of one is no input.
  if (shape.options?.length === 1) return [];
  if (shape.kind === "variant")
    return Object.keys(shape.kinds).flatMap((kind) => inputsOf(shapeOf(shape, { kind }), path));
  if (shape.kind === "group") {
    return Object.entries(shape.fields).flatMap(([name, inner]) =>
      inputsOf(inner, path ? `${path}.${name}` : name),
    );
  }
  return [[path, shape], ...(shape.kind === "list" ? inputsOf(shape.of, `${path}.0`) : [])];
}

describe.each(Object.entries(ITEM_TYPES))("the form of a Saga %s", (type, { shape }) => {
  const inputs = inputsOf(shape, "").filter(([path]) => path !== "notes");

  test("has a place for each stored field, under a title", () => {
    const sections = sectionsOf(type);
    expect(["notes", ...Object.values(sections).flat()].sort()).toEqual(
      Object.keys(shape.fields).sort(),
    );
    expect(Object.keys(sections).filter((id) => !isWorded(`SAGA.Section.${id}.title`))).toEqual([]);
  });

  test("has a label for each field and each option", () => {
    const labels = [`SAGA.FieldOf.${type}`, "SAGA.Field"];
    const fields = inputs
      .map(([path]) => path)
      .filter((path) => !labelKeys(path, labels).some(isWorded));
    const options = inputs.flatMap(([, input]) =>
      (input.options ?? [...(input.facts ?? []), ...(input.numbers ?? [])]).map(
        (option) => `${input.labels}.${option}`,
      ),
    );
    expect([...fields, ...options.filter((key) => !isWorded(key))]).toEqual([]);
  });
});
