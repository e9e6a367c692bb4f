import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { bin, dependencies, scripts, version } from "../../package.json";
import manifest from "../../system.json";
import { filesUnder, ROOT } from "../../tools/build/project.ts";
import { WARDEN, WARDEN_VALUES } from "../importers/blocks.ts";
import { folderOf } from "./folders.ts";

const run = promisify(execFile);

/** Lays the tarball out as npm would, with only the packages that it declares. */
async function unpackInto(project: string): Promise<string> {
  const folder = join(project, "node_modules", "blaster-blade");
  mkdirSync(folder, { recursive: true });
  const flags = ["--offline", "--no-update-notifier", "--cache", join(project, "npm")];
  await run("npm", ["pack", "--silent", "--pack-destination", project, ...flags], { cwd: ROOT });
  const tarball = join(project, `blaster-blade-${version}.tgz`);
  await run("tar", ["-xzf", tarball, "-C", folder, "--strip-components=1"]);
  for (const name of Object.keys(dependencies)) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(ROOT, "node_modules", name), link);
  }
  return folder;
}

/** A folder's time changes even when a file in it is made and removed again. */
function changeTimes(folder: string): Record<string, number> {
  const names = [".", ...readdirSync(folder, { recursive: true, encoding: "utf8" })];
  return Object.fromEntries(names.map((name) => [name, statSync(join(folder, name)).mtimeMs]));
}

test("no script makes npm prepare a git install, which breaks a global one", () => {
  const triggers = ["build", "preinstall", "install", "postinstall", "prepack", "prepare"];
  expect(triggers.filter((name) => scripts[name])).toEqual([]);
});

test("from a git address, npm takes the same files as it packs, and needs to prepare nothing", async () => {
  const folder = folderOf();
  const repository = join(folder, "repository.git");
  const git = (...words) =>
    run(
      "git",
      [
        "--git-dir",
        repository,
        "--work-tree",
        ROOT,
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.com",
        ...words,
      ],
      { cwd: ROOT },
    );
  await run("git", ["init", "--bare", repository]);
  await git("add", "--all");
  await git("commit", "--quiet", "--message", "The working tree");
  const filesOf = async (source) => {
    const flags = [
      "--dry-run",
      "--json",
      "--offline",
      "--no-update-notifier",
      "--cache",
      join(folder, "npm"),
    ];
    const { stdout } = await run("npm", ["pack", source, ...flags], { cwd: folder });
    return JSON.parse(stdout)[0]
      .files.map(({ path }) => path)
      .sort();
  };
  const fromGit = await filesOf(`git+file://${repository}`);
  expect(fromGit).toContain(bin["blaster-blade"]);
  expect(fromGit).toEqual(await filesOf(ROOT));
}, 60_000);

test("the packed program runs its three commands in someone else's project", async () => {
  const project = folderOf({
    "package.json": '{"workspaces": ["*"]}',
    "tsconfig.json": '{"extends": "./missing.json"}',
    "postcss.config.cjs": 'throw new Error("This is not for blaster-blade.")',
    "warden.txt": WARDEN,
    "foundry/Data/worlds/ours/world.json": "{}",
  });
  const home = folderOf();
  // As if another user of the machine had taken this name.
  const temporary = folderOf({ "foundryvtt-cli": "" });
  const installed = await unpackInto(project);
  const before = changeTimes(installed);
  const program = join(installed, bin["blaster-blade"]);
  const options = { cwd: project, env: { PATH: process.env.PATH, HOME: home, TMPDIR: temporary } };

  const block = await run(program, ["statblock", "warden.txt", "--json"], options);
  expect(JSON.parse(block.stdout)).toMatchObject(WARDEN_VALUES);

  await run(program, ["install", "foundry"], options);
  const system = join(project, "foundry/Data/systems/blaster-blade");
  const paths = [...manifest.styles.map(({ src }) => src), ...manifest.esmodules, "system.json"];
  const packs = manifest.packs.map(({ path }) => `${path}/CURRENT`);
  expect([...paths, ...packs].filter((path) => !existsSync(join(system, path)))).toEqual([]);

  const table = spawn(program, ["table", "--port", "0"], options);
  const closed = once(table, "close");
  onTestFinished(async () => void (table.kill("SIGKILL"), await closed));
  const complaints: string[] = [];
  table.stderr.on("data", (bytes) => complaints.push(String(bytes)));
  let address: string | undefined;
  for await (const line of createInterface(table.stdout)) {
    address = /GM: +(\S+)/.exec(line)?.[1];
    if (address) break;
  }
  // It has the build that `install` made, so it does not say that it is building.
  expect(complaints).toEqual([]);
  const served = ["game", "client.js", "styles/core.css", "fontawesome/css/all.min.css"];
  for (const path of [...served, "templates.js", "systems/blaster-blade/main.mjs"]) {
    const response = await fetch(`${address}table/${path}`);
    await response.arrayBuffer();
    expect(response.status, path).toBe(200);
  }

  const tab = new WebSocket(`${address}table/socket?user=gm`);
  await once(tab, "message");
  tab.send(JSON.stringify({ is: "setting", request: "1", key: "core.mood", value: "calm" }));
  await once(tab, "message");
  tab.terminate();
  expect(filesUnder(home).filter((file) => file.endsWith("saga-v13.json"))).toHaveLength(1);
  expect(changeTimes(installed)).toEqual(before);
}, 240_000);
