/** Puts a built system in place. At every moment, the old copy or the new one is whole. */
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { isRecord } from "../../src/rules/core/records.ts";
import { BuildError } from "./errors.ts";
import { checkTarget } from "./install-target.ts";
import { copyFiles, MANIFEST } from "./project.ts";

/** Followed by the installer's process id. The copies lie one level down, out of Foundry's sight. */
const STAGE = `.${MANIFEST.id}-installing-`;

export async function installSystem(built: string, target: string): Promise<void> {
  await checkTarget(target);
  const systems = dirname(target);
  mkdirSync(systems, { recursive: true });
  for (const name of readdirSync(systems).filter(isAbandonedStage)) {
    clearStage(join(systems, name), target);
  }

  // Beside the target, since a rename cannot cross from one disk to another.
  const stage = join(systems, `${STAGE}${process.pid}`);
  try {
    await copyFiles(built, join(stage, "new"));
    if (existsSync(target)) moveAside(target, join(stage, "old"));
    renameSync(join(stage, "new"), target);
  } finally {
    clearStage(stage, target);
  }
}

function moveAside(target: string, aside: string): void {
  try {
    renameSync(target, aside);
  } catch (cause) {
    if (!isRecord(cause) || (cause.code !== "EPERM" && cause.code !== "EBUSY")) throw cause;
    const message = `${target} cannot be moved. If Foundry has its packs open, stop Foundry and try again.`;
    throw new BuildError(message, { cause });
  }
}

/** A stage that holds both copies stopped between the two renames, so the old copy goes back. */
function clearStage(stage: string, target: string): void {
  const isMidSwap = existsSync(join(stage, "old")) && existsSync(join(stage, "new"));
  if (isMidSwap && !existsSync(target)) renameSync(join(stage, "old"), target);
  rmSync(stage, { recursive: true, force: true });
}

function isAbandonedStage(name: string): boolean {
  const pid = name.slice(STAGE.length);
  if (!name.startsWith(STAGE) || !/^\d+$/.test(pid)) return false;
  return Number(pid) === process.pid || !isRunning(Number(pid));
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return isRecord(error) && error.code === "EPERM";
  }
}
