import { expect, test } from "vitest";
import {
  button,
  dialogOf,
  expectState,
  macro,
  shoot,
  starterFight,
  starterTable,
  textOf,
  untilStatus,
} from "./support/play.ts";
import { aimAt, inTracker, itemOf, listed, submit, tracker } from "./support/round.ts";

// The Officer: Reflex 18, 35 HP, a pistol at +7 for 3d6+3. The Jedi: 45 HP, Use the Force +12.
const AT_THE_JEDI = { by: "Officer", at: "Jedi" };

test("the tracker lists waiting offers, and answers them all at once", async () => {
  const { gm, player } = await starterFight();
  await listed(await gm.openSheet("Officer"), "move").click();
  await dialogOf(gm).getByText("More").click();
  await dialogOf(gm).getByLabel("Threatened by Jedi").check();
  await dialogOf(gm).getByLabel("Threatened by Scoundrel").check();
  const card = await submit(gm);
  await expect.poll(() => tracker(player).locator(".bb-offer").count()).toBe(2);
  await textOf(tracker(player)).toContain("Jedi may make an attack of opportunity on Officer.");

  // The lightsaber deals 2d8+5, and the pistol 3d6+2.
  await gm.dice({ 20: [19, 19], 8: [1, 1], 6: [1, 1, 1] });
  await inTracker(player, "Accept all").click();
  await untilStatus(card, "applied");
  await expectState(player, "Officer", { hp: 23 });
  await textOf(card).toContain("Officer moves 6 squares.");
  await expect.poll(() => tracker(player).locator(".bb-offer").count()).toBe(0);
});

test("an offer takes the GM's default when its owner is offline or too slow", async () => {
  const table = await starterTable(14);
  const gm = await table.join("gm");
  const offline = await shoot(gm, { ...AT_THE_JEDI, dice: { 20: [14, 9] } });
  await textOf(offline).toMatch(/turned aside[^]*By default: Deflect/i);

  await button(gm.page, "Settings").click();
  const seconds = gm.page.getByLabel("Seconds to answer an offer");
  await seconds.fill("-5");
  expect(await seconds.evaluate((input) => input.checkValidity())).toBe(false);
  await button(gm.page, "Always or never").click();
  await dialogOf(gm).getByLabel("Deflect, when nobody answers").selectOption("never");
  await gm.select();
  const player = await table.join("player");
  const slow = await shoot(gm, { ...AT_THE_JEDI, dice: { 20: [14], 6: [1, 1, 1] } });
  await inTracker(player, "Deflect").waitFor();
  await expectState(player, "Jedi", { hp: 45 });
  await gm.setting("offerSeconds", 1);
  await textOf(slow).toContain("By default: Take the hit.");
  await expectState(player, "Jedi", { hp: 39 });
});

test("a Force Point added from the card turns a miss into a hit", async () => {
  const { gm, player } = await starterFight();
  const card = await shoot(player, { at: "Officer", dice: { 20: [10] } });
  await untilStatus(card, "applied");
  await textOf(card).toMatch(/miss/i);
  await gm.dice({ 6: [3, 1, 1, 1] });
  await button(card, "Add a Force Point").click();
  await textOf(card).toMatch(/hit[^]*\+3 Force Point/i);
  await expectState([gm, player], "Officer", { hp: 30 });
  await expectState(gm, "Scoundrel", { forcePoints: 5 });
  expect((await itemOf(gm, "Scoundrel", "Blaster pistol")).shots.value).toBe(99);
});

test("a disarmed weapon is taken, and Undo gives it back", async () => {
  const { gm, player } = await starterFight(14);
  const rifles = () =>
    macro(gm, () =>
      ["Jedi", "Trooper 1", "Trooper 2"].map(
        (name) => !!token(name).actor.items.getName("Blaster rifle"),
      ),
    );
  const original = await itemOf(gm, "Trooper 1", "Blaster rifle");
  await aimAt(player, "Trooper 1");
  await listed(await player.openSheet("Jedi"), "disarm").click();
  await dialogOf(player).getByLabel("Weapon", { exact: true }).selectOption({ label: "Unarmed" });
  await player.dice({ 20: [20] });
  const card = await submit(player);
  await button(card, "Take it").click();
  await untilStatus(card, "applied");
  await expect.poll(rifles).toEqual([true, false, true]);

  await button(card, "Undo").click();
  await expect.poll(rifles).toEqual([false, true, true]);
  const { shots, equipped } = original;
  await expect
    .poll(() => itemOf(player, "Trooper 1", "Blaster rifle"))
    .toMatchObject({ shots, equipped });
});
