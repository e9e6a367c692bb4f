import path from "node:path";
import { expect, test } from "vitest";
import { openTable } from "../browser/support/table.ts";
import { run, writeSystem } from "./fixture.ts";

const system = await writeSystem();

test("a player writes only to what is theirs", async () => {
  const table = await openTable({ system });
  const gm = await table.join("gm");
  await run(gm, `await ChatMessage.create({ content: "The GM's card" })`);
  const player = await table.join("player");
  for (const write of [
    `thugA.update({ "system.hp.value": 0 })`,
    `thugA.items.getName("Knife").delete()`,
    `thugA.token.update({ x: 0 })`,
    `game.messages.contents[0].update({ content: "Mine" })`,
    `ChatMessage.create({ content: "Forged", author: game.users.activeGM.id })`,
    `game.combat.setFlag("tiny", "clock", 1)`,
    `game.settings.set("tiny", "mood", "wild")`,
    `game.user.update({ role: 4 })`,
  ]) {
    await expect(run(player, `await ${write}`)).rejects.toThrow(/lacks permission/);
  }
  await run(
    player,
    `await hero.update({ "system.notes": "<b onclick='x()'>Hi</b><script></script>" })`,
  );
  await expect.poll(() => run(gm, "return hero.system.notes")).toBe("<b>Hi</b>");
});

test("unlinked tokens keep apart, and follow their base where they have not changed", async () => {
  const gm = await (await openTable({ system })).join("gm");
  const seen = await run(
    gm,
    `const base = game.actors.getName("Thug");
     await thugA.update({ "system.hp.value": 3 });
     await thugA.items.getName("Knife").delete();
     await thugB.toggleStatusEffect("dead");
     await base.update({ "system.hp": { value: 12, max: 12 } });
     return [thugA, thugB, base].map((a) => [a.system.hp.value, a.system.hp.max, a.items.size, a.statuses.size]);`,
  );
  expect(seen).toEqual([
    [3, 12, 0, 0],
    [12, 12, 1, 1],
    [12, 12, 1, 0],
  ]);
});

test("a socket message reaches every other tab, in order, with its sender", async () => {
  const table = await openTable({ system });
  const [gm, player] = [await table.join("gm"), await table.join("player", { delay: 200 })];
  const listen = `window.heard = []; game.socket.on("system.tiny", (n, id) => heard.push([n, game.users.get(id).name]))`;
  for (const tab of [gm, player]) await run(tab, listen);
  await run(
    player,
    `game.socket.emit("system.tiny", 1); practiceTable.setDelay(0); game.socket.emit("system.tiny", 2)`,
  );
  await expect
    .poll(() => run(gm, "return heard"))
    .toEqual([
      [1, "Player"],
      [2, "Player"],
    ]);
  expect(await run(player, "return heard")).toEqual([]);
});

test("the world outlives a restart", async () => {
  const worldFile = path.join(system, "saved/world.json");
  const first = await openTable({ system, worldFile });
  const gm = await first.join("gm");
  await gm.setting("mood", "wild");
  await run(gm, `await thugB.update({ "system.hp.value": 2 })`);
  await first.close();
  const again = await (await openTable({ system, worldFile })).join("gm");
  const script = `return [thugB.system.hp.value, game.settings.get("tiny", "mood")]`;
  expect(await run(again, script)).toEqual([2, "wild"]);
});
