import { Command } from "commander";
import { builtSystem } from "../build/cache.ts";
import { checkTarget, findTarget } from "../build/install-target.ts";
import { installSystem } from "../build/install.ts";
import { MANIFEST } from "../build/project.ts";

async function install(folder: string): Promise<void> {
  const target = findTarget(folder);
  // The build takes a while, so a refusal comes before it.
  await checkTarget(target);
  await installSystem(await builtSystem(), target);
  console.log(`Installed version ${MANIFEST.version} in ${target}. Restart Foundry to load it.`);
}

export const installCommand = new Command("install")
  .description("put the system into a Foundry data folder, in place of any earlier copy")
  .argument("<folder>", "the folder that holds Data, or Data itself, or Data/systems")
  .action(install);
