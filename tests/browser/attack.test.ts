import { describe, expect, test } from "vitest";
import {
  button,
  cards,
  change,
  dialogOf,
  expectIcons,
  expectState,
  macro,
  posting,
  shoot,
  starterFight,
  textOf,
  type,
  untilStatus,
} from "./support/play.ts";

// The Scoundrel's pistol is +5 for 3d6+2 at point-blank range.
// Trooper: Reflex 16, threshold 12, 10 HP. Officer: Reflex 18, threshold 17, 35 HP, a Force Point.
// Guard Droid: Reflex 14, threshold 16, 25 HP, shields 10, DR 2.
describe("an attack", () => {
  test("misses under the defense and hits when it meets it", async () => {
    const { gm, player } = await starterFight();
    const miss = await shoot(player, { at: "Trooper 1", dice: { 20: [10] } });
    await untilStatus(miss, "applied");
    await textOf(miss).toMatch(/miss/i);

    const hit = await shoot(player, { at: "Trooper 1", dice: { 20: [11], 6: [1, 2, 2] } });
    await textOf(hit).toMatch(/hit[^]*\+2 Base attack[^]*\+1 Point-Blank Shot/i);
    await expectState([gm, player], "Trooper 1", { hp: 3, step: 0 });
    await textOf(gm.lastCard()).toContain("Loses 7 HP: 10 → 3");
  });

  test("doubles on a critical, moves the track at the threshold, and is undone", async () => {
    const { gm, player } = await starterFight();
    await shoot(player, { at: "Officer", dice: { 20: [20], 6: [3, 3, 1] } });
    await expectState([gm, player], "Officer", { hp: 17, step: 1 });
    await expectIcons(player, "Officer", ["step1"]);
    await textOf(gm.lastCard()).toMatch(/critical[^]*18 meets threshold 17/i);

    await button(gm.lastCard(), "Undo").click();
    await untilStatus(player.lastCard(), "undone");
    await expectState([gm, player], "Officer", { hp: 35, step: 0 });
    await expectIcons(player, "Officer", []);
  });

  test("stuns for half the hit points and two steps", async () => {
    const { gm, player } = await starterFight();
    const sheet = await player.openSheet("Scoundrel");
    await untilStatus(await posting(player, () => button(sheet, "Stun").click()), "applied");
    await sheet.getByRole("button", { name: "Stun", pressed: true }).waitFor();
    await shoot(player, { at: "Trooper 1", dice: { 20: [15], 6: [4, 3, 3] } });
    await expectState([gm, player], "Trooper 1", { hp: 4, step: 2 });
  });

  test("wears down shields before damage reduction", async () => {
    const { gm, player } = await starterFight();
    await shoot(player, { at: "Guard Droid", dice: { 20: [19], 6: [6, 5, 5] } });
    await expectState([gm, player], "Guard Droid", { hp: 19, shield: { value: 5 }, step: 0 });
    await textOf(gm.lastCard()).toMatch(/Shields stop 10 and drop to 5[^]*reduction 2 leaves 6/);
  });

  test("kills, unless the victim's player spends a Force Point", async () => {
    const { gm, player } = await starterFight();
    await shoot(player, { at: "Trooper 1", dice: { 20: [15], 6: [4, 3, 3] } });
    await expectState([gm, player], "Trooper 1", { hp: 0, dead: true });
    await expectIcons(player, "Trooper 1", ["dead"]);

    await change(gm, "Scoundrel", { "system.hp.value": 5 });
    await shoot(gm, { by: "Officer", at: "Scoundrel", dice: { 20: [19], 6: [6, 6, 6] } });
    await untilStatus(player.lastCard(), "waiting");
    await player.reload();
    await button(player.lastCard(), "Spend a Force Point").click();
    await expectState([gm, player], "Scoundrel", { hp: 0, step: 5, dead: false, forcePoints: 5 });
    await expectIcons(gm, "Scoundrel", ["unconscious", "prone"]);
  });

  test("hurts one of three copies of a trooper, and not the actor they came from", async () => {
    const { gm, player } = await starterFight();
    await shoot(player, { at: "Trooper 2", dice: { 20: [19], 6: [1, 1, 2] } });
    await expectState([gm, player], "Trooper 2", { hp: 4 });
    await expectState(gm, "Trooper 1", { hp: 10 });
    await expectState(gm, "Trooper 3", { hp: 10 });
    expect(await macro(gm, () => game.actors.getName("Trooper").system.hp.value)).toBe(10);
  });

  test("is corrected with the same dice: a modifier, the damage, the target", async () => {
    const { gm, player } = await starterFight();
    await shoot(player, { at: "Trooper 1", dice: { 20: [10] } });
    await untilStatus(gm.lastCard(), "applied");
    const dialog = dialogOf(gm);
    const correct = async (edit) => {
      await button(gm.lastCard(), "Correct").click();
      await edit();
      await button(dialog, "Apply with the same dice").click();
    };

    await gm.dice({ 6: [1, 1, 1] });
    await correct(() => type(dialog.getByLabel("Attack modifier"), "+9"));
    await expectState(player, "Trooper 1", { hp: 5 });

    await correct(async () => {
      await dialog.locator(".bb-aim").getByText("More").click();
      await type(dialog.getByLabel("Set the damage to"), "8");
    });
    await expectState(player, "Trooper 1", { hp: 2 });

    await correct(async () => {
      await button(dialog, "Remove: Trooper 1").click();
      await dialog.getByLabel("Add a target…").selectOption({ label: "Officer" });
    });
    await expectState(player, "Officer", { hp: 30 });
    await expectState(player, "Trooper 1", { hp: 10 });

    await button(gm.lastCard(), "Negate").click();
    await expectState(player, "Officer", { hp: 35 });
    expect(await cards(gm).count()).toBe(1);
  });

  test("happens once for a double click", async () => {
    const { gm, player } = await starterFight();
    await player.target("Trooper 1");
    const sheet = await player.openSheet("Scoundrel");
    await player.dice({ 20: [19, 19], 6: [1, 1, 1, 1, 1, 1] });
    await button(sheet, "Attack with Blaster pistol").dblclick();
    await untilStatus(player.lastCard(), "applied");
    expect(await cards(gm).count()).toBe(1);
    await expectState(gm, "Trooper 1", { hp: 5 });
  });
});

test("the dialog shows each modifier with a switch, follows the targets, and rolls on Enter", async () => {
  const { gm, player } = await starterFight();
  const sheet = await player.openSheet("Scoundrel");
  await button(sheet, "Options for Blaster pistol").click();
  const dialog = dialogOf(player);
  await button(dialog, "Roll 1d20+5").waitFor();
  await macro(player, () => canvas.tokens.setTargets([token("Trooper 1").id]));
  await dialog.locator(".bb-aim").getByLabel("Range").selectOption("short");
  await button(dialog, "Roll 1d20+2").waitFor();
  await dialog.locator('[data-preview="attack"]').getByLabel("Dexterity").click();
  await button(dialog, "Roll 1d20").waitFor();
  expect(await dialog.locator('[data-preview="defense"]').count()).toBe(0);

  await player.dice({ 20: [16], 6: [1, 1, 1], 4: [2] });
  await dialog.getByLabel("Extra dice").fill(" D4 ");
  const card = await posting(player, () => player.page.keyboard.press("Enter"));
  await expectState(gm, "Trooper 1", { hp: 4 });
  await textOf(card).toContain("Dexterity (switched off)");
});

test("several targets get a section and a roll each", async () => {
  const { gm, player } = await starterFight(14);
  const dice = { 20: [19, 2], 6: [1, 1, 1] };
  const card = await shoot(player, { at: ["Trooper 1", "Officer"], dice });
  await untilStatus(card, "applied");
  await textOf(card).toMatch(/Trooper 1\s+hit[^]*Officer\s+miss/i);
  await expectState(gm, "Trooper 1", { hp: 5 });
});

test("with no target, the card is applied later at full, half or as healing", async () => {
  const { gm, player } = await starterFight();
  await shoot(player, { dice: { 20: [12], 6: [3, 2, 2] } });
  const card = cards(gm).first();
  await button(card, "Full").click();
  await textOf(gm.notifications()).toContain("Select the tokens");

  await gm.select("Trooper 1", "Officer");
  await button(card, "Full").click();
  await expectState(gm, "Trooper 1", { hp: 1 });
  await gm.select("Officer");
  await button(card, "Half").click();
  await expectState(gm, "Officer", { hp: 22 });
  await button(card, "Heal").click();
  await expectState(gm, "Officer", { hp: 31 });
});

test("a macro attacks and undoes with the same calls as the buttons", async () => {
  const { player } = await starterFight(14);
  await player.dice({ 20: [19], 6: [1, 1, 1] });
  const seen = await macro(player, async () => {
    const pistol = token("Scoundrel").actor.items.getName("Blaster pistol");
    const hp = () => token("Trooper 1").actor.system.hp.value;
    const card = await pistol.attack({ targets: [token("Trooper 1")], dialog: false });
    return [hp(), await card.undo(), hp()];
  });
  expect(seen).toEqual([5, true, 10]);
});
