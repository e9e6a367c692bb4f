import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { onTestFinished } from "vitest";
import { filesUnder } from "../../tools/build/project.ts";

export type Files = Record<string, string>;

/** A folder that holds these files, until the test ends. */
export function folderOf(files: Files = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "folder-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

export function contentsOf(folder: string): Files {
  return Object.fromEntries(
    filesUnder(folder).map((file) => [relative(folder, file), readFileSync(file, "latin1")]),
  );
}

export function under(folder: string, files: Files): Files {
  return Object.fromEntries(
    Object.entries(files).map(([name, text]) => [join(folder, name), text]),
  );
}
