/** Builds the system once for each state of its source. */
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm, utimes } from "node:fs/promises";
import { join, relative } from "node:path";
import { CACHE } from "./places.ts";
import { filesAt, PACKAGE, ROOT } from "./project.ts";

const BUILDS = join(CACHE, "systems");

/** More than one, since a table that is still running serves from an earlier build. */
const BUILDS_KEPT = 5;

/** The folder of the built system. It is shared, so only read it. */
export async function builtSystem(): Promise<string> {
  const folder = join(BUILDS, hashSources());
  if (!existsSync(folder)) await buildInto(folder);
  await utimes(folder, new Date(), new Date());
  await dropUnusedBuilds();
  return folder;
}

function hashSources(): string {
  const hash = createHash("sha256");
  const files = ["package.json", "package-lock.json", ...PACKAGE.files]
    .map((name) => join(ROOT, name))
    .flatMap(filesAt);
  for (const file of files.sort()) hash.update(relative(ROOT, file)).update(readFileSync(file));
  return hash.digest("hex").slice(0, 16);
}

/** Renames into place, so that an interrupted build is never taken for a whole one. */
async function buildInto(folder: string): Promise<void> {
  console.error("Building the system…");
  // Imported late, since Vite and the icons are slow to load.
  const { buildSystem } = await import("./index.ts");
  await mkdir(BUILDS, { recursive: true });
  const draft = await mkdtemp(join(BUILDS, "draft-"));
  try {
    await buildSystem(draft, { quiet: true });
    await rename(draft, folder).catch((error: unknown) => {
      // Another command may have finished the same build first.
      if (!existsSync(folder)) throw error;
    });
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

async function dropUnusedBuilds(): Promise<void> {
  const lastUse = (folder: string): number =>
    statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const folders = readdirSync(BUILDS).map((name) => join(BUILDS, name));
  for (const folder of folders.sort((a, b) => lastUse(b) - lastUse(a)).slice(BUILDS_KEPT)) {
    await rm(folder, { recursive: true, force: true });
  }
}
