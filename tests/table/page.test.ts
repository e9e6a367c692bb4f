import { expect, test } from "vitest";
import { openTable } from "../browser/support/table.ts";
import { run, writeSystem } from "./fixture.ts";

const system = await writeSystem();

test("the mouse selects, targets, moves and edits tokens", async () => {
  const gm = await (await openTable({ system })).join("gm");
  await gm.select("Hero", "Thug A");
  await gm.target("Thug A", "Thug B");
  const chosen = `return [canvas.tokens.controlled, [...game.user.targets]].map((l) => l.map((t) => t.name))`;
  expect(await run(gm, chosen)).toEqual([
    ["Hero", "Thug A"],
    ["Thug A", "Thug B"],
  ]);

  const sheet = await gm.openSheet("Thug B");
  await sheet.locator("input").fill("8");
  await sheet.locator("input").press("Tab");
  await expect.poll(() => run(gm, "return thugB.system.hp.value")).toBe(8);

  await gm.token("Thug B").click({ button: "right" });
  await gm.page.locator("#token-hud [name=bar1]").fill("-5");
  await gm.page.keyboard.press("Enter");
  await expect.poll(() => sheet.locator("input").inputValue()).toBe("3");

  await gm.select();
  await gm.token("Hero").dragTo(gm.token("Thug A"));
  await expect.poll(() => run(gm, "return canvas.scene.tokens.getName('Hero').x")).toBe(800);
});

test("the tracker orders the fight, and keeps the turn when the order changes", async () => {
  const table = await openTable({ system });
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  await gm.dice({ 20: [18, 4, 11] });
  await gm.page.getByRole("button", { name: "Roll all" }).click();
  const names = player.page.locator(".combatant .name");
  await expect.poll(() => names.allTextContents()).toEqual(["Hero", "Thug B", "Thug A"]);
  await gm.page.getByRole("button", { name: "Begin combat" }).click();
  await player.page.getByRole("button", { name: "End turn" }).click();
  await expect.poll(() => gm.page.locator(".combatant.active .name").textContent()).toBe("Thug B");
  const script = `await thugA.token.combatant.update({ initiative: 30 });
    return [game.combat.turn, game.combat.combatant.name]`;
  expect(await run(gm, script)).toEqual([2, "Thug B"]);
});

test("a blind roll is listed for its player but shown only to the GM", async () => {
  const table = await openTable({ system, generation: 14 });
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  await player.page.getByLabel("Who sees rolls").selectOption("blind");
  await player.dice({ 6: [2, 5] });
  await run(player, `await new Roll("2d6 - 1").toMessage()`);
  expect(await gm.lastCard().locator(".dice-total").textContent()).toBe("6");
  expect(await player.lastCard().locator(".message-content").textContent()).toBe("???");
});

test("a dialog's text is cleaned of scripts", async () => {
  const gm = await (await openTable({ system })).join("gm");
  const content = `<p onclick="alert(1)">Sure?</p><script>alert(2)</script>`;
  await run(gm, `void foundry.applications.api.DialogV2.confirm({ content: '${content}' })`);
  const shown = await gm.page.locator(".application", { hasText: "Sure?" }).innerHTML();
  expect(shown).toContain("<p>Sure?</p>");
  expect(shown).not.toContain("alert");
});

test("an actor made in the sidebar can be dragged onto the map", async () => {
  const gm = await (await openTable({ system })).join("gm");
  await gm.page.getByRole("button", { name: "Create actor" }).click();
  await gm.page.getByLabel("Name").fill("<b>Scout</b>");
  await gm.page.getByRole("button", { name: "Create", exact: true }).click();
  await gm.page.locator(".sheet [data-action=close]").click();
  await gm.page.locator(".directory-item", { hasText: "Scout" }).dragTo(gm.page.locator("#map"));
  expect(await gm.token("<b>Scout</b>").textContent()).toBe("<b>Scout</b>");
});

test("an item travels from a compendium to a sheet, and on to the hotbar", async () => {
  const player = await (await openTable({ system })).join("player");
  const { page } = player;
  const sheet = await player.openSheet("Hero");
  await page.getByRole("button", { name: "Compendiums" }).click();
  await page.getByText("Tools").click();
  await page.locator(".directory-item", { hasText: "Rope" }).dragTo(sheet);
  await sheet.getByText("Rope").dragTo(page.locator("#hotbar [data-slot='2']"));
  await page.locator("#hotbar").getByAltText("Show").click();
  expect(await player.notifications().textContent()).toBe("Rope");
});

test("notes and settings are saved from their windows", async () => {
  const gm = await (await openTable({ system })).join("gm");
  const sheet = await gm.openSheet("Hero");
  await sheet.locator("a[data-tab=notes]").click();
  await sheet.getByRole("button", { name: "Edit" }).click();
  await sheet.getByRole("textbox").fill("Owes money");
  await sheet.getByRole("button", { name: "Save" }).click();
  await gm.page.getByRole("button", { name: "Settings" }).click();
  await gm.page.getByLabel("Mood").fill("wild");
  await gm.page.getByRole("button", { name: "Save changes" }).click();
  const script = `return [hero.system.notes, game.settings.get("tiny", "mood")]`;
  await expect.poll(() => run(gm, script)).toEqual(["Owes money", "wild"]);
});
