/** Finds out whether another program has a system's packs open, without changing them. */
import { mkdtemp, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { ClassicLevel } from "classic-level";
import { isRecord } from "../../src/rules/core/records.ts";
import { filesAt } from "./project.ts";

export async function hasOpenPack(system: string): Promise<boolean> {
  // Links need special rights on Windows, which itself refuses to move a folder that is in use.
  if (process.platform === "win32") return false;
  const locks = filesAt(join(system, "packs")).filter((file) => basename(file) === "LOCK");
  return (await Promise.all(locks.map(isHeld))).includes(true);
}

/** Opening a LevelDB rewrites it, so this opens an empty one that shares its lock file. */
async function isHeld(lock: string): Promise<boolean> {
  const probe = await mkdtemp(join(tmpdir(), "pack-lock-"));
  try {
    await symlink(lock, join(probe, "LOCK"));
    const database = new ClassicLevel(probe);
    await database.open();
    await database.close();
    return false;
  } catch (error) {
    const cause = error instanceof Error ? error.cause : undefined;
    return isRecord(cause) && cause.code === "LEVEL_LOCKED";
  } finally {
    await rm(probe, { recursive: true, force: true });
  }
}
