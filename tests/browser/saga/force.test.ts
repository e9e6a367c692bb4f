import { expect, test } from "vitest";
import {
  button,
  expectState,
  macro,
  posting,
  starterFight,
  textOf,
  untilStatus,
} from "../support/play.ts";
import { begin, handOver, pips, row } from "../support/round.ts";

// The Jedi has +12 in Use the Force. A trooper has Fortitude 12 and 10 HP, the Officer 17 and 35.
test("a player slams a group with the Force from the sheet, and one Undo takes it all back", async () => {
  const { gm, player } = await starterFight(14, { map: true });
  await handOver(gm, "Jedi", await macro(player, () => game.user.name));
  await macro(gm, async () => {
    const squares = { Jedi: [7, 5], "Trooper 1": [9, 5], "Trooper 2": [10, 6], Officer: [11, 5] };
    for (const [name, [x, y]] of Object.entries(squares))
      await token(name).update({ x: x * 100, y: y * 100 });
  });
  await begin(gm, { Jedi: 20, Officer: 10 });

  const sheet = await player.openSheet("Jedi");
  await button(sheet, "Force").click();
  const power = sheet.locator(".bb-power", { hasText: "Force Slam" });
  const usesLeft = () => expect.poll(() => power.locator("[data-left]").count());
  await usesLeft().toBe(1);

  await player.dice({ 20: [3], 6: [2, 2, 2, 2] });
  await power.click();
  await player.page.locator(".application.minimized").waitFor();
  await player.hoverSquare([10, 5]);
  const card = await posting(player, () => player.clickPoint([10.5, 5.5]));
  await untilStatus(card, "applied");

  // Each roll shows its dice, then its total.
  await textOf(card).toMatch(/Use the Force\s+3\s+15\s[^]*Damage(\s+2){4}\s+8\s/);
  for (const verdict of [/Trooper 1\s+hit/i, /Trooper 2\s+hit/i, /Officer\s+miss/i])
    await textOf(card).toMatch(verdict);
  await expectState(gm, "Trooper 1", { hp: 2, prone: true });
  await expectState(gm, "Trooper 2", { hp: 2, prone: true });
  await expectState(gm, "Officer", { hp: 31, prone: false });
  await usesLeft().toBe(0);
  await pips(row(player, "Jedi")).toEqual(["Mov", "Swf"]);

  await button(card, "Undo").click();
  for (const name of ["Trooper 1", "Trooper 2"])
    await expectState(gm, name, { hp: 10, prone: false });
  await expectState(gm, "Officer", { hp: 35 });
  await usesLeft().toBe(1);
  await pips(row(player, "Jedi")).toEqual(["Std", "Mov", "Swf"]);
});
