import { once } from "node:events";
import { get } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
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

test("it serves the system under its prefix, and nothing else", async () => {
  const { statusOf } = await start();
  expect(await statusOf("/table/systems/tiny/main.js")).toBe(200);
  expect(await statusOf("/systems/tiny/main.js")).toBe(404);
  expect(await statusOf("/table/styles/..%2Fmain.ts")).toBe(404);
  expect(await statusOf("/table/game?user=nobody")).toBe(404);
});

test("it answers only its own pages", async () => {
  const { url, statusOf } = await start();
  expect(await statusOf("/table/game", { host: "elsewhere.test" })).toBe(403);
  const address = `${url.replace("http", "ws")}table/socket?user=gm`;
  const [error] = await once(new WebSocket(address, { origin: "http://elsewhere.test" }), "error");
  expect(String(error)).toContain("403");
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
