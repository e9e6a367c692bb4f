import { expect, test } from "vitest";
import {
  acting,
  button,
  cards,
  change,
  deleteToken,
  expectState,
  macro,
  shoot,
  starterFight,
  starterTable,
  textOf,
  type,
  untilStatus,
} from "../support/play.ts";
import { begin, expectTurn, passTurn, row } from "../support/round.ts";

const FIVE_DAMAGE = { 20: [19], 6: [1, 1, 1] };

test("with the GM away a shot can be withdrawn, and a deleted shooter's shot still lands", async () => {
  const table = await starterTable(14);
  const player = await table.join("player");
  const withdrawn = await shoot(player, { at: "Officer", dice: FIVE_DAMAGE });
  await button(withdrawn, "Withdraw").click();
  await untilStatus(withdrawn, "undone");
  const kept = await shoot(player, { at: "Officer", dice: FIVE_DAMAGE });

  const gm = await table.join("gm");
  await untilStatus(kept, "applied");
  await expectState(gm, "Officer", { hp: 30 });

  await gm.setting("automation", "confirm");
  await gm.dice({ 20: [19], 8: [1, 1, 1] });
  const held = await acting(gm, "Trooper 1", "attack", { using: "Blaster rifle", at: "Scoundrel" });
  await deleteToken(gm, "Trooper 1");
  await button(held, "Apply").click();
  await expectState(player, "Scoundrel", { hp: 26 });
});

test("a held hit on a flat-footed officer is still a hit once his turn has come", async () => {
  const { gm, player } = await starterFight();
  await button(row(gm, "Officer"), "Aware").click();
  await row(gm, "Officer").getByText("Unaware").waitFor();
  await begin(gm, { Officer: 20, Scoundrel: 10 });
  await gm.setting("automation", "confirm");
  // 11 + 5 meets his flat-footed Reflex of 16, and not his usual 18.
  const hit = await shoot(player, { at: "Officer", dice: { 20: [11], 6: [1, 1, 1] } });
  await untilStatus(hit, "held");
  await passTurn(player);
  await expectTurn(gm, "Officer");
  await button(cards(gm).nth(1), "Apply").click();
  await expectState(player, "Officer", { hp: 30 });
  expect(await hit.innerText()).not.toContain("turn");
});

test("a waiting card outlives a cleared chat, and its offer lapses when the Jedi falls", async () => {
  const { gm, player } = await starterFight(14);
  await gm.dice({ 20: [19], 6: [1, 1, 1] });
  await untilStatus(
    await acting(gm, "Officer", "attack", { using: "Blaster pistol", at: "Jedi" }),
    "waiting",
  );
  await macro(gm, async () => void (await game.messages.contents[0].delete()));
  await textOf(gm.notifications().last()).toContain("has been put back");
  await button(player.lastCard(), "Deflect").waitFor();

  await change(gm, "Jedi", { "system.step": 5 });
  await untilStatus(player.lastCard(), "applied");
  await textOf(player.lastCard()).toMatch(/The offer has lapsed\. Jedi/);
  await expectState(player, "Jedi", { hp: 39 });
});

test("an edit of hit points that crosses with a hit counts, and so does the hit", async () => {
  const { gm, player } = await starterFight();
  const sheet = await player.openSheet("Scoundrel");
  await player.setDelay(400);
  await gm.dice({ 20: [19], 6: [3, 2, 2] });
  await Promise.all([
    type(sheet.locator('input[data-pool="hp"]'), "-3"),
    macro(player, () => void token("Scoundrel").actor.modifyTokenAttribute("hp", -2, true, true)),
    acting(gm, "Officer", "attack", { using: "Blaster pistol", at: "Scoundrel" }),
  ]);
  await expectState([gm, player], "Scoundrel", { hp: 29 - 10 - 3 - 2 });
  expect(await cards(gm).count()).toBe(1);
});
