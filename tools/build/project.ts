import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join, relative } from "node:path";
import * as v from "valibot";

export const ROOT = join(import.meta.dirname, "..", "..");

const manifestSchema = v.object({
  id: v.string(),
  version: v.string(),
  compatibility: v.object({ minimum: v.string() }),
  grid: v.object({ type: v.number(), distance: v.number(), units: v.string() }),
  primaryTokenAttribute: v.string(),
  secondaryTokenAttribute: v.string(),
  packs: v.array(
    v.object({
      name: v.string(),
      path: v.string(),
      type: v.picklist(["Item", "Actor", "Adventure", "JournalEntry"]),
    }),
  ),
});

export const MANIFEST = v.parse(manifestSchema, readJson(join(ROOT, "system.json")));
export type Pack = (typeof MANIFEST.packs)[number];

const packageSchema = v.object({
  name: v.string(),
  version: v.string(),
  files: v.array(v.string()),
});

export const PACKAGE = v.parse(packageSchema, readJson(join(ROOT, "package.json")));

export function holdsThisSystem(folder: string): boolean {
  const file = join(folder, "system.json");
  const ours = v.pipe(v.string(), v.parseJson(), v.object({ id: v.literal(MANIFEST.id) }));
  return existsSync(file) && v.safeParse(ours, readFileSync(file, "utf8")).success;
}

/** Foundry's address for a file of the built system. */
export function served(path: string): string {
  return `systems/${MANIFEST.id}/${path}`;
}

export function packageFile(specifier: string): string {
  return createRequire(import.meta.url).resolve(specifier);
}

export function readJson(file: string): unknown {
  return JSON.parse(readFileSync(file, "utf8"));
}

export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

/** The file itself, or those under the folder, or none if there is nothing at `path`. */
export function filesAt(path: string): string[] {
  if (!existsSync(path)) return [];
  return statSync(path).isDirectory() ? filesUnder(path) : [path];
}

/** Copies contents and not permissions: a read-only copy could not be replaced later. */
export async function copyFiles(from: string, to: string): Promise<void> {
  for (const file of filesAt(from)) await write(join(to, relative(from, file)), readFileSync(file));
}

export async function write(file: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, content);
}
