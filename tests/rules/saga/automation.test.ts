import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  AUTOMATION_PAGE,
  automationByPack,
  automationPage,
} from "../../../tools/build/automation.ts";
import { filesUnder } from "../../../tools/build/project.ts";

const entries = automationByPack().flatMap(({ entries }) => entries);

/** These name entries without checking what they change. */
const IN_PASSING = /(automation|builds|opponents|packs|prerequisites|random[\w-]*)\.test\.ts$/;

test("docs/automation.md is what `npm run automation` writes", async () => {
  expect(readFileSync(AUTOMATION_PAGE, "utf8")).toBe(await automationPage());
});

test("each automated entry is named in a test of what it changes", () => {
  const tests = filesUnder(import.meta.dirname)
    .filter((file) => file.endsWith(".test.ts") && !IN_PASSING.test(file))
    .map((file) => readFileSync(file, "utf8"))
    .join();
  const automated = entries.filter(({ automation }) => automation !== "reminder");

  expect(automated.length).toBeGreaterThan(0);
  expect(
    automated
      .map(({ address }) => address)
      .filter((address) => !tests.includes(`entry("${address}"`)),
  ).toEqual([]);
});

test("each entry that is not automatic says what it leaves to the table", () => {
  const silent = entries.filter(
    ({ automation, reminder }) => automation !== "automatic" && !reminder,
  );
  expect(silent.map(({ address }) => address)).toEqual([]);
});
