/** Reads a built system the way Foundry does: through its system.json alone. */
import { existsSync, statSync } from "node:fs";
import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { asText, getProperty, type Data } from "../common/objects.ts";
import type { Manifest } from "../common/protocol.ts";

export interface SystemPackage {
  folder: string;
  manifest: Manifest;
  styles: string[];
  packs: Record<string, Data[]>;
}

const OLDEST_CORE_VERSION = 13.347;
const loaded = new Map<string, Promise<SystemPackage>>();

export async function loadPackage(folder: string): Promise<SystemPackage> {
  const file = path.resolve(folder, "system.json");
  if (!existsSync(file)) throw new Error(`${file} is missing. Build the system first.`);
  const key = `${file}@${statSync(file).mtimeMs}`;
  const system = loaded.get(key) ?? readPackage(file);
  loaded.set(key, system);
  return system;
}

async function readPackage(file: string): Promise<SystemPackage> {
  const folder = path.dirname(file);
  const manifest = JSON.parse(await readFile(file, "utf8")) as Manifest;
  const styles = (manifest.styles ?? []).map((s) => (typeof s === "string" ? s : s.src));
  const others = [...(manifest.languages ?? []), ...(manifest.packs ?? [])].map((e) => e.path);
  for (const listed of [...(manifest.esmodules ?? []), ...styles, ...others]) {
    if (!existsSync(path.join(folder, listed))) throw new Error(`The package lacks ${listed}.`);
  }
  if (manifest.documentTypes && existsSync(path.join(folder, "template.json"))) {
    throw new Error("A template.json beside documentTypes makes Foundry drop htmlFields.");
  }
  const packs = await Promise.all(
    (manifest.packs ?? []).map(
      async (pack) => [pack.name, await readPack(path.join(folder, pack.path))] as const,
    ),
  );
  return { folder, manifest, styles, packs: Object.fromEntries(packs) };
}

async function readPack(database: string): Promise<Data[]> {
  // Opening a LevelDB locks and rewrites it, so read a copy.
  const scratch = await mkdtemp(path.join(tmpdir(), "practice-table-"));
  const entries: Data[] = [];
  try {
    await cp(database, path.join(scratch, "db"), { recursive: true });
    await extractPack(path.join(scratch, "db"), path.join(scratch, "out"), {
      transformEntry(entry) {
        if (!asText(entry._key).startsWith("!folders!")) entries.push(entry);
        return false;
      },
    });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  entries.forEach(checkEntry);
  return entries;
}

function checkEntry(entry: Data): void {
  const name = `The pack entry "${asText(entry.name)}"`;
  if (!/^[a-zA-Z0-9]{16}$/.test(asText(entry._id))) {
    throw new Error(`${name} needs an _id of 16 letters or digits.`);
  }
  if (parseFloat(asText(getProperty(entry, "_stats.coreVersion"))) > OLDEST_CORE_VERSION) {
    throw new Error(`${name} has a coreVersion above ${OLDEST_CORE_VERSION}.`);
  }
}
