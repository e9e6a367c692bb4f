import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, watch, writeFileSync } from "node:fs";
import { get, Server } from "node:http";
import { basename, join } from "node:path";
import { expect, inject, onTestFinished, test, vi } from "vitest";
import { type ClientOptions, WebSocket } from "ws";
import { startTable } from "../../tools/table/server/index.ts";
import { writeSystem } from "./fixture.ts";

const system = await writeSystem();

async function start() {
  const table = await startTable({ system });
  onTestFinished(() => table.close());
  const statusOf = (path: string, headers = {}) =>
    new Promise((resolve) =>
      get(table.url, { path, headers }, (r) => resolve(r.resume().statusCode)),
    );
  return { url: table.url, statusOf };
}

/** Joins as the GM, and gives the socket and the world that the server sent. */
async function joinTable(url: string, options: ClientOptions = {}) {
  const tab = new WebSocket(`${url.replace("http", "ws")}table/socket?user=gm`, options);
  onTestFinished(() => tab.terminate());
  const [welcome] = await once(tab, "message");
  return { tab, world: JSON.parse(String(welcome)).world };
}

test("it serves the system under its prefix, and nothing else", async () => {
  const { statusOf } = await start();
  expect(await statusOf("/table/systems/tiny/main.js")).toBe(200);
  expect(await statusOf("/systems/tiny/main.js")).toBe(404);
  expect(await statusOf("/table/styles/..%2Fmain.ts")).toBe(404);
  expect(await statusOf("/table/game?user=nobody")).toBe(404);
});

test("no path climbs out of a folder that it serves", async () => {
  const { statusOf } = await start();
  // Each file exists, one level above a served folder. The second shares that folder's prefix.
  writeFileSync(join(system, "../private.txt"), "private");
  writeFileSync(`${system}-private.txt`, "private");
  const neighbours = [
    ["systems/tiny", "private.txt"],
    ["systems/tiny", `${basename(system)}-private.txt`],
    ["styles", "main.ts"],
    ["fontawesome", "../ws/package.json"],
  ];
  for (const [folder, file] of neighbours) {
    for (const up of ["../", "..%2F", "%2e%2e/", "%2e%2e%2f", "..%5C", "..\\", "%252e%252e%252f"]) {
      const path = `/table/${folder}/${up}${file}`;
      expect(await statusOf(path), path).toBe(404);
    }
  }
  for (const odd of [join(system, "../private.txt"), "%", "main.js%00", ""]) {
    expect(await statusOf(`/table/systems/tiny/${odd}`), odd).toBe(404);
  }
  expect(await statusOf("/table/systems/tiny/main.js")).toBe(200);
});

test("it listens on loopback alone", async () => {
  const listen = vi.spyOn(Server.prototype, "listen");
  onTestFinished(() => listen.mockRestore());
  await start();
  const addresses = listen.mock.contexts.map((server) => server.address());
  expect(addresses).toMatchObject([{ address: "127.0.0.1" }]);
});

test("it answers only its own pages, over HTTP and on the socket", async () => {
  const { url, statusOf } = await start();
  const { origin, port } = new URL(url);
  const foreign = [
    { host: "elsewhere.test" },
    { host: `elsewhere.test:${port}`, origin: `http://elsewhere.test:${port}` },
    { origin: "http://elsewhere.test" },
    { origin: `${origin}.elsewhere.test` },
    { origin: "http://127.0.0.1:1" },
    { origin: "null" },
  ];
  for (const headers of foreign) {
    expect(await statusOf("/table/game", headers), JSON.stringify(headers)).toBe(403);
    await expect(joinTable(url, { headers }), JSON.stringify(headers)).rejects.toThrow("403");
  }
  const own = [{ origin }, { host: `localhost:${port}`, origin: `http://localhost:${port}` }];
  for (const headers of own) {
    expect(await statusOf("/table/game", headers)).toBe(200);
    expect((await joinTable(url, { headers })).world.caption).toBe("Double-click the hero.");
  }
});

test("killed in the middle of a save, it keeps a whole world with every confirmed write", async () => {
  const folder = mkdtempSync(join(inject("scratch"), "world-"));
  const worldFile = join(folder, "world.json");
  const script = join(import.meta.dirname, "lone-server.ts");
  const server = spawn(process.execPath, ["--import", "tsx", script, system, worldFile]);
  onTestFinished(() => void server.kill("SIGKILL"));
  const exited = once(server, "exit");
  const { tab } = await joinTable(String(await once(server.stdout, "data")).trim());
  tab.on("error", () => tab.terminate());
  const set = (key: string, value: unknown): void =>
    tab.send(JSON.stringify({ is: "setting", request: key, key, value }));

  set("tiny.mood", "tense");
  await once(tab, "message");
  // The kill comes at the next save's first touch of the disk, and a large world makes it a long one.
  const watcher = watch(folder, () => server.kill("SIGKILL"));
  onTestFinished(() => watcher.close());
  const notes = "x".repeat(30_000_000);
  set("tiny.notes", notes);
  expect(await exited).toEqual([null, "SIGKILL"]);

  const table = await startTable({ system, worldFile });
  onTestFinished(() => table.close());
  const { world } = await joinTable(table.url);
  expect(world.settings["tiny.mood"]).toBe("tense");
  expect([undefined, notes.length]).toContain(world.settings["tiny.notes"]?.length);
  expect(world.documents.Actor).toMatchObject([{ name: "Hero" }, { name: "Thug" }]);
});

test("it neither starts on a damaged world nor overwrites it", async () => {
  const worldFile = join(mkdtempSync(join(inject("scratch"), "world-")), "world.json");
  writeFileSync(worldFile, '{"documents":');
  await expect(startTable({ system, worldFile })).rejects.toThrow("not a practice table world");
  expect(readFileSync(worldFile, "utf8")).toBe('{"documents":');
});

test("it refuses a package that Foundry would misread", async () => {
  const startWith = async (files: Record<string, string>) =>
    startTable({ system: await writeSystem(files) });
  const entry = (data: object) => ({
    "source/fights/x.json": JSON.stringify({ _key: "!adventures!x", ...data }),
  });
  await expect(startWith({ "template.json": "{}" })).rejects.toThrow(/template\.json/);
  await expect(startWith(entry({ _id: "x" }))).rejects.toThrow(/16 letters/);
  const tooNew = entry({ _id: "x".repeat(16), _stats: { coreVersion: "14.360" } });
  await expect(startWith(tooNew)).rejects.toThrow(/coreVersion/);
});
