import { expect, test } from "vitest";
import {
  button,
  dialogOf,
  expectState,
  macro,
  posting,
  starterFight,
  type,
  untilStatus,
} from "../support/play.ts";
import { aimAt, inTracker, submit } from "../support/round.ts";

const requestsOnLastCard = (gm) =>
  macro(gm, () => game.messages.contents.at(-1).system.replies.length);

// Crushing wave: Strength DC 15, and 4d6 for 4 points at level 3. Troopers +1, the Veteran +5.
test("in SW5e the GM rolls every NPC's save at once, and leaves the player's", async () => {
  const { gm, player } = await starterFight(14, { ruleset: "sw5e" });
  await aimAt(player, "Trooper 1", "Trooper 2", "Trooper 3", "Veteran");
  await button(await player.openSheet("Consular"), "Options for Crushing wave").click();
  await type(dialogOf(player).getByLabel("Level", { exact: true }), "3");
  await player.dice({ 6: [1, 2, 3, 3] });
  const card = await submit(player);
  await untilStatus(card, "waiting");
  expect(await button(card, "Roll for all NPCs").count()).toBe(0);

  await gm.dice({ 20: [13, 14, 2] });
  await button(gm.lastCard(), "Roll for all NPCs").click();
  for (const [name, hp] of [
    ["Trooper 1", 2],
    ["Trooper 2", 7],
    ["Trooper 3", 2],
  ]) {
    await expectState(gm, name, { hp });
  }
  await expect.poll(() => gm.lastCard().locator(".bb-offer").count()).toBe(1);
  expect(await requestsOnLastCard(gm)).toBe(1);
  expect(await button(gm.lastCard(), "Roll for all NPCs").count()).toBe(0);

  await gm.dice({ 20: [10] });
  await button(card, "Roll").click();
  await expectState(player, "Veteran", { hp: 40 });
  await expectState(player, "Consular", { forcePoints: { value: 20 } });

  await button(gm.lastCard(), "Undo").click();
  await expectState(gm, "Trooper 3", { hp: 11 });
  await expectState(gm, "Consular", { forcePoints: { value: 24 } });
});

// Frag grenade: Dexterity DC 8 + 3 + 4 for 4d6. Raiders +2, with 11 HP.
test("in SWURPG those in a blast save at once, from the card or from the tracker", async () => {
  const { gm, player } = await starterFight(13, { ruleset: "swurpg", map: true });
  const sheet = await player.openSheet("Commando");
  async function throwGrenade(dice, saves) {
    await player.dice({ 6: dice });
    await gm.dice({ 20: saves });
    await button(sheet, "Use Frag grenade").click();
    await player.page.locator(".application.minimized").waitFor();
    await untilStatus(await posting(player, () => player.clickPoint([9, 6])), "waiting");
  }

  await throwGrenade([1, 1, 1, 2], [12, 13]);
  await button(gm.lastCard(), "Roll for all NPCs").click();
  await untilStatus(gm.lastCard(), "applied");
  await expectState(player, "Raider 1", { hp: 6 });
  await expectState(player, "Raider 2", { hp: 9 });
  expect(await requestsOnLastCard(gm)).toBe(1);

  await throwGrenade([2, 2, 2, 2], [2, 19]);
  await inTracker(gm, "Accept all").click();
  await expectState(player, "Raider 1", { dead: true });
  await expectState(player, "Raider 2", { hp: 5 });
  expect(await requestsOnLastCard(gm)).toBe(1);
});
