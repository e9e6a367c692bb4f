import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  AUTOMATION_PAGE,
  automationByPack,
  automationPage,
} from "../../../tools/build/automation.ts";

const entries = automationByPack().flatMap(({ entries }) => entries);

test("docs/automation.md is what `npm run automation` writes", async () => {
  expect(readFileSync(AUTOMATION_PAGE, "utf8")).toBe(await automationPage());
});

test("each entry that is not automatic says what it leaves to the table", () => {
  const silent = entries.filter(
    ({ automation, reminder }) => automation !== "automatic" && !reminder,
  );
  expect(silent.map(({ address }) => address)).toEqual([]);
});
