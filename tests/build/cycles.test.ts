import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { folderOf } from "./folders.ts";

const check = (files) =>
  spawnSync(process.execPath, ["--import", "tsx", "tools/cycles.ts", folderOf(files)], {
    encoding: "utf8",
  });

test("the check for import cycles names those among files and among folders, and lets types pass", () => {
  const { status, stderr } = check({
    "a.ts": 'import "./b.ts";',
    "b.ts": 'export { a } from "./a.ts";',
    "one/c.ts": 'import { d } from "../two/d.ts";',
    "one/e.ts": 'import type { F } from "../two/f.ts";',
    "two/d.ts": "",
    "two/f.ts": 'import { e } from "../one/e.ts";',
  });
  const cycles = stderr
    .trim()
    .split("\n")
    .map((line) =>
      line
        .match(/[\w.]+(?= →|$)/g)
        .slice(1)
        .sort(),
    );
  expect([status, cycles]).toEqual([
    1,
    [
      ["a.ts", "b.ts"],
      ["one", "two"],
    ],
  ]);
}, 30_000);
