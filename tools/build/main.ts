import { program } from "commander";
import { BuildError } from "./errors.ts";
import { buildSystem } from "./index.ts";

program
  .description("Build the installable system.")
  .argument("[folder]", "where to write it", "dist")
  .option("--keep-open-packs", "leave alone the packs that a running Foundry has open")
  .action(async (folder: string, options: { keepOpenPacks?: boolean }) => {
    try {
      await buildSystem(folder, options);
    } catch (error) {
      if (error instanceof BuildError) program.error(error.message);
      throw error;
    }
    console.log(`Built the system in ${folder}.`);
  });

await program.parseAsync();
