/** Where the system goes in a Foundry data folder, and whether what is there may be replaced. */
import { existsSync, lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { BuildError } from "./errors.ts";
import { hasOpenPack } from "./open-packs.ts";
import { holdsThisSystem, MANIFEST } from "./project.ts";

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

function systemsFolder(folder: string): string | undefined {
  if (isFolder(join(folder, "Data"))) return join(folder, "Data", "systems");
  if (basename(folder) === "Data") return join(folder, "systems");
  if (basename(folder) === "systems" && basename(dirname(folder)) === "Data") return folder;
  return undefined;
}

export function findTarget(given: string): string {
  const folder = resolve(given);
  if (!isFolder(folder)) throw new BuildError(`There is no folder ${folder}.`);
  const systems = systemsFolder(folder) ?? systemsFolder(realpathSync(folder));
  if (systems) return join(systems, MANIFEST.id);
  throw new BuildError(
    `${folder} is not a Foundry data folder. Name the folder that holds Data, or Data, or Data/systems.`,
  );
}

function reasonToKeep(target: string): string | undefined {
  const found = lstatSync(target, { throwIfNoEntry: false });
  if (!found) return undefined;
  if (found.isSymbolicLink()) return "is a link";
  if (!found.isDirectory()) return "is a file";
  const names = readdirSync(target);
  if (names.includes(".git") || names.includes("package.json")) return "is a checkout";
  if (names.length > 0 && !holdsThisSystem(target)) return "is not a copy of this system";
  return undefined;
}

export async function checkTarget(target: string): Promise<void> {
  const reason = reasonToKeep(target);
  if (reason) {
    throw new BuildError(`${target} ${reason}, so it was left alone. Move it away to install.`);
  }
  if (await hasOpenPack(target)) {
    throw new BuildError(`Foundry has the packs of ${target} open. Stop Foundry and try again.`);
  }
}
