import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { english as readEnglish } from "../../tools/build/language.ts";

const english = readEnglish();

const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.(ts|hbs)$/.test(name))
    .map((name) => readFileSync(join(folder, name), "utf8"));

test("every translation key that is written out in the source is in the language file", () => {
  const written = new RegExp(`"((?:${Object.keys(english).join("|")})\\.[\\w.-]+)"`, "g");
  const keys = ["src", "templates"]
    .flatMap(sourcesIn)
    .flatMap((source) => [...source.matchAll(written)].map(([, key]) => key));
  expect(keys.length).toBeGreaterThan(300);
  const missing = keys.filter(
    (key) => !key.split(".").reduce((node, part) => node?.[part], english),
  );
  expect(missing).toEqual([]);
});
