import { expect, test, vi } from "vitest";
import {
  button,
  change,
  dialogOf,
  expectIcons,
  expectState,
  macro,
  posting,
  starterFight,
  starterTable,
  systemOf,
  textOf,
  type,
  untilStatus,
} from "./support/play.ts";
import { box, created, stat } from "./support/sheets.ts";

test("a number shows its making on hover and on focus, and follows the track", async () => {
  const player = await (await starterTable()).join("player");
  const sheet = await player.openSheet("Soldier");
  const shown = sheet.locator(".bb-breakdown:popover-open");
  await sheet.locator('[data-stat="reflex"]').hover();
  await textOf(shown).toMatch(/Heroic level \(armor counts instead\)[^]*Combat jumpsuit\s+\+4/);
  await sheet.locator('[data-stat="speed"]').focus();
  await textOf(shown).toContain("6 squares is 9 m");

  await button(sheet, "−10: −10, half speed").click();
  await textOf(stat(sheet, "reflex")).toBe("7");
  await textOf(stat(sheet, "speed")).toBe("3");
  await expectIcons(player, "Soldier", ["step4"]);
});

test("skills and abilities roll, with nothing for the referee to do", async () => {
  const player = await (await starterTable(14)).join("player");
  const sheet = await player.openSheet("Soldier");
  await player.dice({ 20: [11, 7] });
  const ability = await posting(player, () => button(sheet, "Dex 15 +2: Dexterity").click());
  await textOf(ability.locator(".bb-number")).toBe("13");
  await button(sheet, "Skills").click();
  // Half level 1 and Dexterity +2, untrained.
  const skill = await posting(player, () =>
    sheet.getByRole("button", { name: /^Stealth/ }).click(),
  );
  await textOf(skill.locator(".bb-number")).toBe("10");
  await untilStatus(skill, "posted");
});

test("hit points take arithmetic; second wind, healing and rest bring them back", async () => {
  const { gm, player } = await starterFight();
  const sheet = await player.openSheet("Soldier");
  for (const [typed, hp] of [
    ["-30", 18],
    ["+ 2", 20],
    ["=5", 5],
    ["−1", 4],
  ]) {
    await type(box(sheet, "Hit points"), typed);
    await expectState([gm, player], "Soldier", { hp });
  }
  await button(sheet, "Second wind").click();
  await expectState(gm, "Soldier", { hp: 18 });
  await sheet.getByText("Already used in this encounter.").waitFor();

  await player.dice({ 8: [4] });
  await button(sheet, "Heal").click();
  await type(dialogOf(player).getByLabel("Amount"), "1d8+2");
  await button(dialogOf(player), "Go ahead").click();
  await expectState(gm, "Soldier", { hp: 24 });

  await button(sheet, "−2: −2 penalty").click();
  await button(sheet, "Rest 8 hours").click();
  await button(dialogOf(player), "Go ahead").click();
  await expectState(gm, "Soldier", { hp: 27, step: 0 });
});

test("a GM types in an NPC from a book, quickly, and its numbers still answer to play", async () => {
  const gm = await (await starterTable()).join("gm");
  const sheet = await created(gm, "npc");
  await gm.setDelay(40);
  await box(sheet, "Maximum hit points").fill("42");
  await box(sheet, "Reflex").click();
  for (const number of ["19", "16", "14", "17", "21", "8"]) {
    await gm.page.keyboard.type(number, { delay: 25 });
    await gm.page.keyboard.press("Tab");
  }
  await type(box(sheet, "Strength"), "16");
  await button(sheet, "Add an attack").click();
  await type(box(sheet, "Weapon name"), "Cleaver");
  await sheet.getByLabel("Melee or ranged").selectOption("melee");
  await type(box(sheet, "Attack total"), "+9");
  await type(box(sheet, "Damage, bonuses included"), "2D6 + 5");
  await button(sheet, "Edit").click();
  await button(sheet, "−1: −1 penalty").click();

  const numbers = () => sheet.locator(".bb-stat .bb-number").allInnerTexts();
  await expect.poll(numbers).toEqual(["18", "15", "13", "16", "20", "8"]);
  await textOf(sheet.locator(".bb-attack").first()).toMatch(/Cleaver\s+\+8\s+2d6\+5/);
  expect(await box(sheet, "Hit points").inputValue()).toBe("42");
});

test("new actors get fitting tokens", async () => {
  const gm = await (await starterTable()).join("gm");
  const tokenOf = (type) =>
    macro(
      gm,
      (type) =>
        game.actors.find((a) => a.name === "New" && a.type === type).toObject().prototypeToken,
      type,
    );
  const bars = { bar1: { attribute: "hp" }, bar2: { attribute: "shield" } };

  await created(gm, "character");
  expect(await tokenOf("character")).toMatchObject({
    actorLink: true,
    disposition: 1,
    sight: { enabled: true },
    width: 1,
    ...bars,
  });
  const sheet = await created(gm, "npc");
  await button(sheet, "Details").click();
  await sheet.getByLabel("Size").selectOption("huge");
  await expect
    .poll(() => tokenOf("npc"))
    .toMatchObject({
      actorLink: false,
      disposition: -1,
      appendNumber: true,
      width: 3,
      height: 3,
      ...bars,
    });
});

test("an item's sheet edits what the actor derives, and its notes", async () => {
  const player = await (await starterTable(14)).join("player");
  const sheet = await player.openSheet("Jedi");
  await button(sheet, "Features").click();
  await button(sheet, "Add: Feat").click();
  const item = player.page.locator(".application:has(.bb-item-sheet)");
  await button(item, "Add: Effect").click();
  await item.getByLabel("Changes").selectOption("will");
  await type(box(item, "By"), "3");
  // 10, 3 levels, 1 each from class, Wisdom and Improved Defenses, and the 3.
  await textOf(stat(sheet, "will")).toBe("19");
  await item.getByRole("button", { name: "Close" }).click();

  await button(sheet, "Edit").click();
  await button(sheet, "Remove: Feat").click();
  await player.page.getByRole("button", { name: "Yes" }).click();
  await button(sheet, "Edit").click();
  await textOf(stat(sheet, "will")).toBe("16");
});

test("the token's bar and status menu go through the rules", async () => {
  const gm = await (await starterTable()).join("gm");
  const hud = gm.page.locator("#token-hud");
  // Two right clicks in quick succession are a double click, which targets instead.
  const openHud = () =>
    vi.waitFor(async () => {
      await gm.token("Trooper 1").click({ button: "right" });
      await hud.waitFor({ timeout: 500 });
    }, 10_000);
  const typeInBar = async (text) => {
    await openHud();
    await hud.locator('[name="bar1"]').fill(text);
    await gm.page.keyboard.press("Enter");
    await gm.select();
  };
  await typeInBar("-12");
  await expectIcons(gm, "Trooper 1", ["unconscious", "prone"]);
  await typeInBar("+3");
  await expectIcons(gm, "Trooper 1", ["step4", "prone"]);
  await expectState(gm, "Trooper 1", { hp: 3, step: 4, prone: true });

  await openHud();
  await hud.getByRole("button", { name: /status/i }).click();
  await hud.locator('[data-status-id="prone"]').click();
  await hud.locator('[data-status-id="step1"]').click();
  await expectState(gm, "Trooper 1", { step: 1, prone: false });
  await expectIcons(gm, "Trooper 1", ["step1"]);
});

test("a portrait and notes are saved", async () => {
  const { gm, player } = await starterFight();
  const sheet = await player.openSheet("Jedi");
  await button(sheet, "Edit").click();
  await button(sheet, "Change the picture").click();
  const img = "systems/blaster-blade/tokens/thug.svg";
  await player.page.getByLabel("Image path").fill(img);
  await player.page.keyboard.press("Enter");
  await expect.poll(() => macro(gm, () => token("Jedi").actor.img)).toBe(img);

  await button(sheet, "Notes").click();
  const editor = sheet.locator("prose-mirror");
  await editor.getByRole("button").click();
  await editor.getByRole("textbox").fill("Owes a debt.");
  await editor.getByRole("button").click();
  await expectState(gm, "Jedi", { notes: expect.stringContaining("Owes a debt.") });
});

test("notes that are being typed survive a hit, and are saved when the sheet closes", async () => {
  const { gm, player } = await starterFight();
  const sheet = await player.openSheet("Scoundrel");
  await sheet.locator('[data-action=tab][data-tab="notes"]').click();
  await button(sheet.locator("prose-mirror"), "Edit").click();
  await player.page.keyboard.type("Owes ");
  await change(gm, "Scoundrel", { "system.hp.value": 20 });
  await expectState(player, "Scoundrel", { hp: 20 });
  await player.page.keyboard.type("money. ", { delay: 30 });
  await sheet.locator("[data-action=close]").click();
  await expect.poll(async () => (await systemOf(gm, "Scoundrel")).notes).toMatch(/Owes\smoney\./);
});
