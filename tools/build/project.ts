import { readdirSync, readFileSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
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
      type: v.picklist(["Item", "Actor", "Adventure"]),
    }),
  ),
});

export const MANIFEST = v.parse(manifestSchema, readJson(join(ROOT, "system.json")));
export type Pack = (typeof MANIFEST.packs)[number];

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

export async function write(file: string, content: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, content);
}
