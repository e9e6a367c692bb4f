import { GENERATIONS } from "./support/table.ts";
import { macro, button, starterTable, textOf, acting } from "./support/play.ts";
import { test, expect } from "vitest";

const COUNTED = ["actors", "items", "scenes", "combats", "messages"];
const census = (gm) =>
  macro(gm, (kinds) => kinds.map((kind) => game[kind].map((each) => each.toObject())), COUNTED);

async function selfTest(gm) {
  await button(gm.page, "Settings").click();
  await button(gm.page, "Test this installation").click();
  const window = gm.page.locator("#bb-self-test");
  await button(window, "Run the self-test").click();
  await window.getByRole("status").waitFor({ timeout: 80_000 });
  return { window, report: await window.getByLabel("Report").inputValue() };
}

test.each(GENERATIONS)(
  "the self-test passes on v%i, and leaves the world as it found it",
  async (generation) => {
    // It plays Saga whatever the world's ruleset.
    const gm = await (
      await starterTable(generation, { ruleset: generation === 13 ? "saga" : "d6" })
    ).join("gm");
    await macro(gm, () => {
      game.modules.set("on", { id: "on", version: "2.1", active: true });
      game.modules.set("off", { id: "off", version: "1.0", active: false });
    });
    if (generation === 13) await acting(gm, "Soldier", "totalDefense");
    const before = await census(gm);
    const { window, report } = await selfTest(gm);

    expect(report).not.toMatch(/FAILED.*|Skipped.*/);
    expect(report).toContain("Passed: a hit lands on one token alone");
    expect(report).toMatch(new RegExp(`^Blaster & Blade \\d.* on Foundry ${generation}`));
    expect(report).toContain("Active modules: on 2.1\n");
    expect(await census(gm)).toEqual(before);

    await gm.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await button(window, "Copy the report").click();
    await expect.poll(() => macro(gm, () => navigator.clipboard.readText())).toBe(report);
  },
  120_000,
);

test("the self-test names each way in which the host misbehaves, and still cleans up", async () => {
  const gm = await (await starterTable()).join("gm");
  const before = await census(gm);
  await macro(gm, () => {
    const find = fromUuid;
    globalThis.fromUuid = async (uuid) => (await find(uuid)) ?? undefined;
    // A token's actor that writes through to the actor in the sidebar.
    Hooks.on("preUpdateActor", (actor, { system }) => {
      if (actor.isToken && system?.languages) game.actors.get(actor.id).updateSource({ system });
    });
    Hooks.on("preCreateWall", () => false);
    Hooks.on(
      "preCreateChatMessage",
      (message) => void message.updateSource({ whisper: [], blind: false }),
    );
  });
  const { window, report } = await selfTest(gm);

  expect(report.match(/^FAILED: [^.]+/gm)).toEqual([
    "FAILED: an unlinked token's data lies over its actor's",
    "FAILED: a UUID of nothing finds null",
    "FAILED: a whisper keeps its author and its readers",
    "FAILED: a new wall blocks movement and sight",
  ]);
  expect(report).toContain("Found undefined, where null was expected.");
  await textOf(window.getByRole("status")).toMatch(/^4 of \d+ checks failed/);
  expect(await census(gm)).toEqual(before);
}, 120_000);

test("a self-test that a reload cuts short is cleared away, and has touched nothing else", async () => {
  const gm = await (await starterTable()).join("gm");
  await acting(gm, "Soldier", "totalDefense");
  const before = await census(gm);
  await button(gm.page, "Settings").click();
  await button(gm.page, "Test this installation").click();
  await button(gm.page, "Run the self-test").click();
  await gm.page.waitForFunction(() =>
    game.combats.some(({ turn, round }) => round > 0 && turn > 0),
  );
  await gm.reload();
  await expect.poll(() => census(gm)).toEqual(before);
});
