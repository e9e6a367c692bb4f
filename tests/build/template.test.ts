import { expect, test } from "vitest";
import { STORED_TYPES } from "../../tools/build/stored-types.ts";
import { storedFormat } from "../../tools/build/template.ts";
import manifest from "../../system.json";
import template from "../../template.json";

function htmlPaths(shape, path = []) {
  if (shape.kind === "list") return htmlPaths(shape.of, [...path, "*"]);
  if (shape.kind !== "group") return shape.format === "html" ? [path.join(".")] : [];
  return Object.entries(shape.fields).flatMap(([key, field]) => htmlPaths(field, [...path, key]));
}

test("template.json records the stored format", () => {
  const advice = "The stored format changed. Is a migration due? Then run `npm run template`.";
  expect(template, advice).toEqual(storedFormat());
});

test.each(["Actor", "Item"])("the manifest lists each %s type with its HTML fields", (name) => {
  const types = STORED_TYPES[name].map(({ type, schema }) => [
    type,
    { htmlFields: htmlPaths(schema.shape) },
  ]);
  expect(manifest.documentTypes[name]).toEqual(Object.fromEntries(types));
});
