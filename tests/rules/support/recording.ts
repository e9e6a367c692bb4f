import { appendFileSync, mkdirSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect } from "vitest";
import { words } from "./words.ts";

/**
 * With RECORD set to a folder, every card that a test plays is written there, one file for each test
 * file. Record before and after a restructuring, and `diff -r` shows each result that it changed.
 */
export function record({ intent, log }, edits) {
  if (!process.env.RECORD) return;
  const { testPath, currentTestName } = expect.getState();
  const file = join(process.env.RECORD, `${relative("tests", testPath)}.txt`);
  const term = ({ label, value, omitted }) => (omitted ? [] : `${words(label)} ${value}`);
  const told = log.flatMap(({ lines, verdict, offer }) => [
    ...lines.map(({ text, total = "", terms = [] }) =>
      [words(text), total, ...terms.flatMap(term)].join(" | "),
    ),
    ...(verdict ? [`verdict: ${words(verdict.text)}`] : []),
    ...(offer ? [`offer to ${offer.to}: ${offer.options.map(({ id }) => id)}`] : []),
  ]);
  const changed = edits.flatMap(({ actor, item, changes }) =>
    changes.map(
      ({ path, after }) => `${item ?? actor}.${path.join(".")} = ${JSON.stringify(after)}`,
    ),
  );
  const heading = `# ${currentTestName}: ${intent.actor} ${intent.action}`;
  mkdirSync(dirname(file), { recursive: true });
  appendFileSync(file, `${[heading, ...told, ...changed].join("\n")}\n`);
}
