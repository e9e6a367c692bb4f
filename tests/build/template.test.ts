import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import manifest from "../../system.json";
import template from "../../template.json";
import { IDS_PAGE, idsPage } from "../../tools/build/ids.ts";
import { STORED_TYPES } from "../../tools/build/stored-types.ts";
import { STORED_VALUES, storedValues } from "../../tools/build/stored-values.ts";
import { storedFormat } from "../../tools/build/template.ts";

function htmlPaths(shape, path = []) {
  if (shape.kind === "list") return htmlPaths(shape.of, [...path, "*"]);
  if (shape.kind !== "group") return shape.format === "html" ? [path.join(".")] : [];
  return Object.entries(shape.fields).flatMap(([key, field]) => htmlPaths(field, [...path, key]));
}

test("template.json records the stored format", () => {
  const advice = "The stored format changed. Is a migration due? Then run `npm run template`.";
  expect(template, advice).toEqual(storedFormat());
});

test("stored-values.json records the values of choices, and the steps that cards store", () => {
  const advice = "What worlds store changed. Is a migration due? Then run `npm run template`.";
  expect(JSON.parse(readFileSync(STORED_VALUES, "utf8")), advice).toEqual(storedValues());
});

test("docs/ids.md lists every action and choice, and every action has a name", async () => {
  expect(readFileSync(IDS_PAGE, "utf8"), "Run `npm run ids`.").toBe(await idsPage());
});

test.each(["Actor", "Item"])("the manifest lists each %s type with its HTML fields", (name) => {
  const types = STORED_TYPES[name].map(({ type, schema }) => [
    type,
    { htmlFields: htmlPaths(schema.shape) },
  ]);
  expect(manifest.documentTypes[name]).toEqual(Object.fromEntries(types));
});
