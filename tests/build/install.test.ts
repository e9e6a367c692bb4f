import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs, { mkdirSync, readdirSync, readlinkSync, symlinkSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { Command } from "commander";
import { expect, onTestFinished, test, vi } from "vitest";
import { findTarget } from "../../tools/build/install-target.ts";
import { installSystem } from "../../tools/build/install.ts";
import { ROOT } from "../../tools/build/project.ts";
import { runProgram } from "../../tools/build/run-program.ts";
import { contentsOf, type Files, folderOf, under } from "./folders.ts";

const TARGET = "Data/systems/blaster-blade";
const manifest = (version: string): string => JSON.stringify({ id: "blaster-blade", version });
const OLD = { "system.json": manifest("1"), "main.mjs": "old", "chunks/dropped.mjs": "old" };
const NEW = { "system.json": manifest("2"), "main.mjs": "new", "lang/en.json": "{}" };
const OTHERS = {
  "Config/options.json": "{}",
  "Data/worlds/ours/world.json": "{}",
  "Data/systems/other/system.json": "{}",
};

const foundryWith = (files: Files): string => folderOf({ ...OTHERS, ...under(TARGET, files) });
const install = (folder: string): Promise<void> => installSystem(folderOf(NEW), findTarget(folder));
const systemsIn = (foundry: string): string[] => readdirSync(join(foundry, "Data/systems")).sort();

/** Makes the disk refuse to move the new copy into place, after the old one has left it. */
function failTheSwap(): void {
  const rename = fs.renameSync;
  const spy = vi.spyOn(fs, "renameSync").mockImplementation((from, to) => {
    if (String(from).endsWith("new")) throw new Error("The disk failed.");
    rename(from, to);
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
}

test.each([".", "Data", "Data/systems/"])(
  "given %s, it replaces the older copy and touches nothing else",
  async (given) => {
    const foundry = foundryWith(OLD);
    await install(join(foundry, given));
    expect(contentsOf(foundry)).toEqual({ ...OTHERS, ...under(TARGET, NEW) });
    expect(systemsIn(foundry)).toEqual(["blaster-blade", "other"]);
  },
);

test("it installs into a Data folder that has no systems yet", async () => {
  const foundry = folderOf();
  mkdirSync(join(foundry, "Data"));
  await install(foundry);
  expect(contentsOf(foundry)).toEqual(under(TARGET, NEW));
});

test.each([
  ["Config", "is not a Foundry data folder"],
  ["Data/worlds", "is not a Foundry data folder"],
  ["elsewhere/systems", "is not a Foundry data folder"],
  ["missing/Data", "There is no folder"],
  ["Config/options.json", "There is no folder"],
])("it refuses to install in %s", (given, message) => {
  const foundry = folderOf({ ...OTHERS, "elsewhere/systems/notes.txt": "" });
  expect(() => findTarget(join(foundry, given))).toThrow(message);
});

test.each([
  ["a wrong folder", "Config", /^.+ is not a Foundry data folder\..+\n$/],
  ["a refusal by the disk", "Data", /^E[A-Z]+: .+\n$/],
])("%s is one line and a failing exit code", async (_, given, line) => {
  const foundry = folderOf({ "Config/options.json": "{}", "Data/systems": "a file" });
  const writeErr = vi.fn();
  const program = new Command().exitOverride().configureOutput({ writeErr });
  vi.spyOn(program, "parseAsync").mockImplementation(async () => {
    await install(join(foundry, given));
    return program;
  });
  await expect(runProgram(program)).rejects.toMatchObject({ exitCode: 1 });
  expect(writeErr.mock.calls).toEqual([[expect.stringMatching(line)]]);
});

test.each<[string, Files]>([
  ["is not a copy of this system", { "notes.txt": "mine" }],
  ["is not a copy of this system", { "system.json": '{"id": "other"}' }],
  ["is not a copy of this system", { "system.json": "{" }],
  ["is a checkout", { ...OLD, ".git/HEAD": "main" }],
  ["is a checkout", { ...OLD, "package.json": "{}" }],
  ["is a file", { ".": "mine" }],
])("it leaves alone a blaster-blade that %s (%#)", async (reason, files) => {
  const foundry = foundryWith(files);
  await expect(install(foundry)).rejects.toThrow(reason);
  expect(contentsOf(foundry)).toEqual({ ...OTHERS, ...under(TARGET, files) });
});

test.each(["dist", "missing"])("it leaves alone a link to a checkout's %s folder", async (name) => {
  const [foundry, checkout] = [foundryWith({}), folderOf(under("dist", OLD))];
  symlinkSync(join(checkout, name), join(foundry, TARGET));
  await expect(install(foundry)).rejects.toThrow("is a link");
  expect(readlinkSync(join(foundry, TARGET))).toBe(join(checkout, name));
  expect(contentsOf(checkout)).toEqual(under("dist", OLD));
});

test("a failure in the middle of the swap leaves the old copy in place", async () => {
  const foundry = foundryWith(OLD);
  failTheSwap();
  await expect(install(foundry)).rejects.toThrow("The disk failed.");
  expect(contentsOf(foundry)).toEqual({ ...OTHERS, ...under(TARGET, OLD) });
  expect(systemsIn(foundry)).toEqual(["blaster-blade", "other"]);
});

test("it first puts back the old copy that a killed install had moved aside", async () => {
  const { pid: ended } = spawnSync(process.execPath, ["--version"]);
  const stage = (pid: number): string => `Data/systems/.blaster-blade-installing-${pid}`;
  const stillAtWork = under(`${stage(process.ppid)}/new`, NEW);
  const foundry = folderOf({
    ...under(`${stage(ended)}/old`, OLD),
    ...under(`${stage(ended)}/new`, NEW),
    ...stillAtWork,
  });
  failTheSwap();
  await expect(install(foundry)).rejects.toThrow("The disk failed.");
  expect(contentsOf(foundry)).toEqual({ ...under(TARGET, OLD), ...stillAtWork });
});

test("it says so while another program has a pack open, and installs afterwards", async () => {
  const foundry = foundryWith({ ...OLD, "packs/feats/LOCK": "" });
  const hold = `new (require("classic-level").ClassicLevel)(process.argv[1]).open()
    .then(() => { console.log("open"); process.stdin.resume(); })`;
  const pack = join(foundry, TARGET, "packs/feats");
  const holder = spawn(process.execPath, ["-e", hold, pack], { cwd: ROOT });
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, "data");

  const before = contentsOf(foundry);
  await expect(install(foundry)).rejects.toThrow(/^Foundry has the packs of .* open/);
  expect(contentsOf(foundry)).toEqual(before);

  holder.kill();
  await once(holder, "exit");
  await install(foundry);
  expect(contentsOf(join(foundry, TARGET))).toEqual(NEW);
}, 30_000);
