import { expect, test } from "vitest";
import {
  button,
  dialogOf,
  expectIcons,
  expectState,
  macro,
  posting,
  starterTable,
  textOf,
  type,
} from "../support/play.ts";
import { applying, begin, listed } from "../support/round.ts";
import { box, created, stat } from "../support/sheets.ts";

test("a player reads, rolls and keeps count on an SW5e sheet", async () => {
  const player = await (await starterTable(13, { ruleset: "sw5e" })).join("player");
  const sheet = await player.openSheet("Engineer");
  await sheet.locator('[data-stat="armorClass"]').hover();
  await textOf(sheet.locator(".bb-breakdown:popover-open")).toMatch(
    /16\s+Base\s+10\s+Mesh armor\s+\+3\s+Dexterity\s+\+2\s+Light shield\s+\+1/,
  );

  await player.dice({ 20: [11, 7] });
  const save = await posting(player, () => button(sheet, "Intelligence save +7").click());
  await textOf(save.locator(".bb-number")).toBe("18");
  await button(sheet, "Restrained").click();
  await expectIcons(player, "Engineer", ["restrained"]);
  await textOf(stat(sheet, "speed")).toBe("0");
  await button(sheet, "Remove: Restrained").click();
  await textOf(stat(sheet, "speed")).toBe("30");

  await button(sheet, "Skills").click();
  // Intelligence +4, and twice the proficiency of +3.
  const skill = sheet.getByRole("button", { name: /Technology/ });
  await textOf((await posting(player, () => skill.click())).locator(".bb-number")).toBe("17");

  await type(box(sheet, "Tech points"), "-3");
  await type(box(sheet, "Temporary hit points"), "5");
  await type(box(sheet, "Hit points"), "0");
  await expectState(player, "Engineer", { hp: 0, techPoints: { value: 11 }, temporary: { hp: 5 } });
  await button(sheet, "Failures: 2").click();
  await expectState(player, "Engineer", { deathSaves: { failures: 2 } });
  await button(sheet, "Failures: 2").and(sheet.locator("[aria-pressed=true]")).click();
  await expectState(player, "Engineer", { deathSaves: { failures: 1 } });
  await button(sheet, "Successes: 3").click();
  await textOf(sheet.locator(".bb-health")).toContain("Stable");
});

// The Consular: Strength −1, level 5, and only a shotosaber in hand.
test("an SW5e sheet writes damage plainly, and says once what stands against an action", async () => {
  const gm = await (await starterTable(14, { ruleset: "sw5e" })).join("gm");
  await begin(gm, { Veteran: 20, Consular: 10 });
  const sheet = await gm.openSheet("Consular");
  const damageOf = (name) =>
    sheet.locator(".bb-attack", { hasText: name }).locator('[data-figure="damage"] > b');
  await textOf(damageOf("Static lash")).toBe("2d8");
  await textOf(damageOf("Unarmed strike")).toBe("0 damage");
  await textOf(sheet.locator(".bb-attack", { hasText: "Binding grip" })).toContain("STR DC 15");
  await textOf(sheet.locator(".bb-attack", { hasText: "Mending touch" })).toContain("healing");
  await textOf(listed(sheet, "reload")).toContain("Nothing to reload.");
  await textOf(listed(sheet, "otherEnd")).toContain("No double weapon in hand.");
  // A target is no lack, since the dialog asks for one.
  await textOf(listed(sheet, "guard")).toBe("Guard");
  await listed(sheet, "otherEnd").click();
  await textOf(gm.notifications().last()).toContain("No double weapon in hand.");
  expect(await dialogOf(gm).count()).toBe(0);

  // Catch breath is a bonus action, so one button of the group stays open.
  const veteran = await gm.openSheet("Veteran");
  await applying(gm, listed(veteran, "dodge"));
  const heading = veteran.locator('.bb-action-group:has([data-act="dash"]) > summary small');
  await textOf(heading).toBe("Veteran has no action left.");
  await textOf(listed(veteran, "dash")).toBe("Dash");
});

test("a GM types in a SWURPG NPC, and sees only that game's fields", async () => {
  const gm = await (await starterTable(14, { ruleset: "swurpg" })).join("gm");
  const sheet = await created(gm, "swurpgNpc");
  await type(box(sheet, "Dexterity"), "16");
  await button(sheet, "Details").click();
  await type(box(sheet, "Level"), "9");
  await textOf(stat(sheet, "initiative")).toBe("+7");
  expect(await box(sheet, "Tech points").count()).toBe(0);
  expect(await box(sheet, "Critical range").count()).toBe(0);

  await button(sheet, "Add a weapon").click();
  const weapon = gm.page.locator(".bb-item-sheet");
  await type(box(weapon, "Damage"), "2D8 + 1");
  // Dexterity is not added to a blaster's damage.
  await textOf(sheet.locator(".bb-attack-figures").first()).toMatch(/^\+7\s+2d8\+1\s/);
  // A blade adds Strength to dice alone, and nothing to a stat block's total.
  await type(box(sheet, "Strength"), "18");
  await weapon.getByLabel("Kind").selectOption("melee");
  const damage = sheet.locator('[data-figure="damage"] > b').first();
  await type(box(weapon, "Damage"), "2d6");
  await textOf(damage).toBe("2d6+4");
  await type(box(weapon, "Damage"), "2d6 + 5");
  await textOf(damage).toBe("2d6+5");
  expect(await box(weapon, "Damage bonus").count()).toBe(0);
  await type(box(weapon, "Attack bonus"), "9");
  await textOf(sheet.locator('[data-figure="attack"]').first()).toBe("+9");
  expect(await box(weapon, "Shots left").count()).toBe(0);
  expect(await box(weapon, "Save DC").count()).toBe(0);
  await weapon.getByLabel("Stun").check();
  await box(weapon, "Save DC").waitFor();
});

test("every SW5e and SWURPG document in the compendiums opens, with all its words", async () => {
  const gm = await (await starterTable(14, { ruleset: "sw5e" })).join("gm");
  const shown = await macro(gm, async () => {
    const packs = game.packs.filter(({ collection }) => /\.(sw5e|swurpg)-/.test(collection));
    const documents = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const shown = [];
    for (const { name, sheet } of documents) {
      await sheet.render({ force: true });
      shown.push({
        name,
        raw: sheet.element.innerHTML.match(/>[^<]*(FIFTH\.|undefined|NaN)[^<]*/g),
      });
      await sheet.close({ animate: false });
    }
    return shown;
  });
  expect(shown.length).toBeGreaterThan(100);
  expect(shown.filter(({ raw }) => raw)).toEqual([]);
});
