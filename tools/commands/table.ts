import { mkdir, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { basename, join } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { builtSystem } from "../build/cache.ts";
import { within } from "../build/errors.ts";
import { Sources } from "../build/packs/sources.ts";
import { CACHE, WORLDS } from "../build/places.ts";
import { ROOT } from "../build/project.ts";
import { RULESETS } from "../build/stored-types.ts";
import { readWorld } from "../table/server/world.ts";

interface TableOptions {
  port: number;
  generation: "13" | "14";
  ruleset: string;
  fight?: string;
  fresh?: boolean;
}

function starterFights(): string[] {
  return new Sources(join(ROOT, "packs"))
    .addressesIn("starter-fights")
    .map((address) => basename(address));
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("A port is a whole number up to 65535.");
}

/** Asked first, so that a second start cannot reset the table that is being played. */
function portProblem(port: number): Promise<string | null> {
  return new Promise((resolve) => {
    const probe = createServer();
    probe.once("error", (error: NodeJS.ErrnoException) => {
      resolve(error.code === "EADDRINUSE" ? "is in use" : `cannot be opened (${error.message})`);
    });
    probe.listen(port, "127.0.0.1", () => probe.close(() => resolve(null)));
  });
}

/** The Foundry CLI unpacks into one fixed folder, which only its first user on a machine may write. */
async function usePrivateTemporaryFolder(): Promise<void> {
  process.env.TMPDIR = join(CACHE, "temporary");
  await mkdir(process.env.TMPDIR, { recursive: true });
}

async function serve(
  { port, generation, ruleset, fight = ruleset, fresh }: TableOptions,
  command: Command,
): Promise<void> {
  const problem = await portProblem(port);
  if (problem) {
    command.error(`Port ${port} ${problem}. Choose another, as in: --port 30123`);
  }

  const worldFile = join(WORLDS, `${fight}-v${generation}.json`);
  await mkdir(WORLDS, { recursive: true });
  if (!fresh) within("The saved world", () => readWorld(worldFile));
  const system = await builtSystem();
  if (fresh) await rm(worldFile, { force: true });

  await usePrivateTemporaryFolder();
  // Imported late, so that the other commands start sooner.
  const { startTable } = await import("../table/server/index.ts");
  const table = await startTable({
    system,
    generation: generation === "14" ? 14 : 13,
    port,
    worldFile,
    adventure: fight,
  });
  console.log(`The practice table is ready, posing as Foundry v${generation}. Ctrl+C stops it.`);
  console.log(`  GM:     ${new URL("/", table.url).href}`);
  console.log(`  Player: ${new URL("/?user=player", table.url).href}`);
  console.log(`  World:  ${worldFile}`);
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => void table.close().finally(() => process.exit()));
  }
}

export const tableCommand = new Command("table")
  .description("build the system and serve the practice table on this computer")
  .addOption(
    new Option("--port <number>", "the port").env("PORT").default(30_000).argParser(parsePort),
  )
  .addOption(
    new Option("--generation <number>", "the Foundry version to pose as")
      .choices(["13", "14"])
      .default("13"),
  )
  .addOption(
    new Option("--ruleset <id>", "whose starter fight to play")
      .choices(RULESETS.map(({ id }) => id))
      .default("saga"),
  )
  .addOption(
    new Option("--fight <name>", "one starter fight in particular")
      .choices(starterFights())
      .conflicts("ruleset"),
  )
  .option("--fresh", "throw the saved world away and set the fight up again")
  .action(serve);
