import { ESLint } from "eslint";
import tseslint from "typescript-eslint";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/build/project.ts";

// The files below are imaginary, so the compiler has no types for them.
const eslint = new ESLint({ cwd: ROOT, overrideConfig: tseslint.configs.disableTypeChecked });

async function isRefused(file, code) {
  const [{ messages, fatalErrorCount }] = await eslint.lintText(code, { filePath: `src/${file}` });
  expect(fatalErrorCount).toBe(0);
  return messages.some(({ ruleId }) => ruleId.startsWith("no-restricted-"));
}

test.each([
  ["play/a.ts", 'import "../documents/b.ts"', true],
  ["documents/a.ts", 'import "../play/b.ts"', false],
  ["rules/core/a.ts", 'import "../../host/b.ts"', true],
  ["data/a.ts", 'import "../host/b.ts"', false],
  ["host/a.ts", 'import { b } from "../rules/core/b.ts"', true],
  ["host/a.ts", 'import type { B } from "../rules/core/b.ts"', false],
  ["apps/a.ts", 'import "../rulesets.ts"', true],
  ["main.ts", 'import "./rulesets.ts"', false],
  ["apps/a.ts", 'import "./saga/b.ts"', true],
  ["rules/core/a.ts", 'import "../saga/b.ts"', true],
  ["apps/saga/a.ts", 'import "../../rules/saga/b.ts"', false],
  ["data/saga/a.ts", 'import "../../apps/saga/b.ts"', true],
  ["rulesets.ts", 'import "./rules/saga/b.ts"', false],
  ["main.ts", 'import "../tools/b.ts"', true],
  ["rules/saga/a.ts", "Math.random()", true],
  ["rules/saga/a.ts", "Date.now()", true],
])("the linter's verdict on %s: %s", { timeout: 30_000 }, async (file, code, refused) => {
  expect(await isRefused(file, code)).toBe(refused);
});
