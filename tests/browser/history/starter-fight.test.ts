import { expect, test } from "vitest";
import {
  button,
  cards,
  changeToken,
  dialogOf,
  expectState,
  macro,
  shoot,
  starterFight,
  textOf,
  type,
  untilStatus,
} from "../support/play.ts";
import {
  applying,
  expectTurn,
  inTracker,
  order,
  passTurn,
  seat,
  tracker,
} from "../support/round.ts";

const TROOPERS = ["Trooper 1", "Trooper 2", "Trooper 3", "Trooper 4"];

// The Scoundrel's pistol is +5 for 3d6+2, the Soldier's rifle +7 for 3d8+2, and the lightsaber +6 for 2d8+5.
// A trooper has 10 HP. The Officer has 35, threshold 17, and a pistol at +7 for 3d6+3.
test("the starter fight is played to its end, with an Undo out of order, a correction and a hidden foe", async () => {
  const { gm, player } = await starterFight(14);
  await changeToken(gm, "Officer", { hidden: true });
  await seat(gm, {
    Scoundrel: 20,
    Soldier: 19,
    Officer: 18,
    Jedi: 17,
    "Scout Droid": 16,
    ...Object.fromEntries(TROOPERS.map((name, index) => [name, 4 - index])),
  });
  await applying(gm, inTracker(gm, "Begin combat"));
  await order(player).toEqual(["Scoundrel", "Soldier", "Jedi", "Scout Droid", ...TROOPERS]);
  const pistol = (at, faces) => shoot(player, { at, dice: { 20: [19], 6: faces } });
  const rifle = (at, faces) =>
    shoot(player, { by: "Soldier", weapon: "Blaster rifle", at, dice: { 20: [19], 8: faces } });
  const saber = (at, faces) =>
    shoot(player, { by: "Jedi", weapon: "Lightsaber", at, dice: { 20: [19], 8: faces } });
  const pass = async (tab, next) => {
    await passTurn(tab);
    await expectTurn(gm, next);
  };

  // Round 1: hits of 8 and 5 drop a trooper, who gets up when the first is undone.
  const first = await pistol("Trooper 1", [2, 2, 2]);
  await pass(player, "Soldier");
  await rifle("Trooper 1", [1, 1, 1]);
  await expectState(gm, "Trooper 1", { hp: 0, step: 5 });
  await button(first, "Undo").click();
  await expectState([gm, player], "Trooper 1", { hp: 5, step: 0, prone: false });
  await textOf(gm.lastCard()).toMatch(/10 → 5[^]*worked out again/);
  await pass(player, "Officer");

  await shoot(gm, { by: "Officer", at: "Scoundrel", dice: { 20: [19], 6: [1, 1, 1] } });
  await textOf(player.lastCard()).toContain("29 → 23");
  await pass(gm, "Jedi");
  expect(await player.page.locator("#chat, #combat-popout").allInnerTexts()).not.toContainEqual(
    expect.stringContaining("Officer"),
  );

  // The GM had promised the Jedi 3 more damage, and that drops the trooper.
  const slash = await saber("Trooper 2", [1, 1]);
  await expectState(gm, "Trooper 2", { hp: 3 });
  await button(gm.lastCard(), "Correct").click();
  await type(dialogOf(gm).getByLabel("Damage modifier"), "3");
  await dialogOf(gm).locator("[type=submit]").click();
  await expectState(player, "Trooper 2", { hp: 0, step: 5 });
  await textOf(slash).toContain("corrected");
  await pass(player, "Scout Droid");
  await pass(player, "Trooper 1");
  await shoot(gm, {
    by: "Trooper 1",
    weapon: "Blaster rifle",
    at: "Soldier",
    dice: { 20: [19], 8: [2, 2, 2] },
  });
  await applying(gm, inTracker(gm, "Next round"));

  // Round 2: the other troopers fall.
  await expectTurn(player, "Scoundrel");
  await pistol("Trooper 1", [1, 1, 1]);
  await pass(player, "Soldier");
  await rifle("Trooper 3", [3, 3, 2]);
  await pass(player, "Officer");
  await changeToken(gm, "Officer", { hidden: false });
  await pass(gm, "Jedi");
  await saber("Trooper 4", [3, 2]);
  await applying(gm, inTracker(gm, "Next round"));

  // Round 3: 14, 14 and 7, each under the Officer's threshold.
  await expectTurn(player, "Scoundrel");
  await pistol("Officer", [4, 4, 4]);
  await pass(player, "Soldier");
  await rifle("Officer", [4, 4, 4]);
  await pass(player, "Officer");
  await pass(gm, "Jedi");
  await untilStatus(await saber("Officer", [1, 1]), "applied");

  for (const foe of ["Officer", ...TROOPERS])
    await expectState(player, foe, { hp: 0, dead: false });
  await inTracker(gm, "End encounter").click();
  await button(gm.page, "Yes").click();
  await textOf(tracker(player)).toContain("No encounter");
  await expectState(player, "Scoundrel", { hp: 23 });
  await expectState(player, "Soldier", { hp: 42 });
  expect(
    await cards(gm)
      .filter({ hasText: /Failed|Against the rules/ })
      .count(),
  ).toBe(0);
  // Of the Scoundrel's three shots, one was undone.
  expect(
    await macro(
      gm,
      () => token("Scoundrel").actor.items.getName("Blaster pistol").system.shots.value,
    ),
  ).toBe(98);
}, 180_000);
