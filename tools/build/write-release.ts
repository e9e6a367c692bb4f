import { program } from "commander";
import { builtSystem } from "./cache.ts";
import { checkVersion, releaseAddresses, writeRelease } from "./release.ts";
import { runProgram } from "./run-program.ts";

program
  .name("npm run release --")
  .description("Write the zip and the manifest that Foundry installs from.")
  .argument("[base]", "the address of the folder in which both will be published")
  .option("--latest <address>", "the folder that always has the newest manifest, if not the base")
  .option("--tag <tag>", "fail unless this git tag matches the version")
  .action(async (base: string | undefined, { latest, tag }: { latest?: string; tag?: string }) => {
    const addresses = releaseAddresses(base, latest);
    checkVersion(tag);
    const files = await writeRelease(await builtSystem(), "release", addresses);
    console.log(`Wrote ${files.join(" and ")}.`);
    console.log(`Once they are published, Foundry installs from ${addresses.manifest}`);
  });

await runProgram(program);
