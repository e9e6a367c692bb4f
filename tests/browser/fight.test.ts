import { expect, test } from "vitest";
import {
  button,
  dialogOf,
  expectIcons,
  expectState,
  posting,
  shoot,
  starterFight,
  textOf,
  type,
  untilStatus,
} from "./support/play.ts";
import {
  aimAt,
  applying,
  expectTurn,
  give,
  handOver,
  inTracker,
  listed,
  order,
  passTurn,
  pips,
  row,
  seat,
  submit,
  timedOn,
  tracker,
} from "./support/round.ts";

// Initiative: the heroes +8, the Officer +9, a trooper +2.
// Scoundrel: pistol +5 for 3d6+2. Soldier: unarmed +4, grapple +5.
// Jedi: Reflex 17, lightsaber +6 for 2d8+5, Use the Force +12.
// Officer: Reflex 18 (16 flat-footed), pistol +7, grapple +6, 35 HP. Trooper: Reflex 16, 10 HP.
test("a GM and two players fight three rounds on v14", async () => {
  const { table, gm, player } = await starterFight(14);
  await handOver(gm, "Jedi", "Player 2");
  await give(gm, "Scoundrel", ["weapons", "Blaster pistol"], ["feats", "Dual Weapon Mastery I"]);
  await give(gm, "Soldier", ["feats", "Pin"]);
  await seat(gm, {
    Scoundrel: null,
    Jedi: null,
    Soldier: null,
    Officer: null,
    "Trooper 1": null,
  });
  const jedi = await table.join("player2");
  const everyone = [gm, player, jedi];
  const pass = async (tab, next) => {
    await passTurn(tab);
    await expectTurn(everyone, next);
  };
  const expectRound = (round) => textOf(tracker(player)).toContain(`Round ${round}`);

  // The surprise round
  for (const name of ["Soldier", "Officer", "Trooper 1"]) {
    await button(row(gm, name), "Aware").click();
    await textOf(row(gm, name)).toContain("Unaware");
  }
  await player.dice({ 20: [14] });
  await applying(player, button(row(player, "Scoundrel"), "Roll initiative"));
  await jedi.dice({ 20: [10] });
  await applying(jedi, button(row(jedi, "Jedi"), "Roll initiative"));
  await applying(gm, inTracker(gm, "Begin combat"));
  await expectTurn(everyone, "Scoundrel");
  await textOf(tracker(jedi)).toContain("Surprise round");
  await expectIcons(player, "Officer", ["flatFooted"]);
  expect(await inTracker(jedi, "End turn").count()).toBe(0);

  await aimAt(player, "Officer");
  let sheet = await player.openSheet("Scoundrel");
  await player.dice({ 20: [11], 6: [1, 1, 1] });
  await applying(player, button(sheet, "Attack with Blaster pistol").first());
  await expectState(gm, "Officer", { hp: 30 });
  await pips(row(jedi, "Scoundrel")).toEqual([]);
  await pass(player, "Jedi");
  await jedi.dice({ 20: [5, 5, 5] });
  await pass(jedi, "Scoundrel");

  // Round 1: a Delay, a Ready, a Deflect and a full attack
  await order(player).toEqual(["Scoundrel", "Jedi", "Officer", "Soldier", "Trooper 1"]);
  await expectRound(1);
  await listed(sheet, "delay").click();
  await submit(player);
  await expectTurn(everyone, "Jedi");
  await textOf(row(gm, "Scoundrel")).toContain("Delaying");

  await listed(await jedi.openSheet("Jedi"), "ready").click();
  await type(dialogOf(jedi).getByLabel("Trigger"), "The trooper comes near");
  await untilStatus(await submit(jedi), "applied");
  await pass(jedi, "Officer");

  const shot = await shoot(gm, { by: "Officer", at: "Jedi", dice: { 20: [14, 9] } });
  await untilStatus(jedi.lastCard(), "waiting");
  expect(await button(player.lastCard(), "Deflect").count()).toBe(0);
  await jedi.reload();
  await button(jedi.lastCard(), "Deflect").click();
  await textOf(shot).toMatch(/turned aside/i);
  await expectState(everyone, "Jedi", { hp: 45 });

  await applying(player, button(row(player, "Scoundrel"), "Step in"));
  await order(jedi).toEqual(["Jedi", "Officer", "Scoundrel", "Soldier", "Trooper 1"]);
  await pass(gm, "Scoundrel");
  await listed(sheet, "fullAttack").click();
  await dialogOf(player)
    .getByLabel("Target", { exact: true })
    .nth(1)
    .selectOption({ label: "Trooper 1" });
  await player.dice({ 20: [18, 15], 6: [1, 1, 1] });
  await textOf(await submit(player)).toMatch(/Officer\s+hit[^]*Trooper 1\s+miss/i);
  await expectState(gm, "Officer", { hp: 25 });
  await pips(row(gm, "Scoundrel")).toEqual([]);
  await pass(player, "Soldier");
  await pass(player, "Trooper 1");

  await gm.dice({ 20: [12], 8: [1, 1] });
  await button(row(gm, "Jedi"), "Trigger").click();
  await inTracker(jedi, "Attack Trooper 1").click();
  await expectState(everyone, "Trooper 1", { hp: 3 });
  await order(player).toEqual(["Officer", "Scoundrel", "Soldier", "Jedi", "Trooper 1"]);
  await expectTurn(everyone, "Trooper 1");
  await pass(gm, "Officer");

  // Round 2: a grapple, and the trooper falls
  await expectRound(2);
  await timedOn(gm, "Scoundrel").toEqual(["fullAttack"]);
  await pass(gm, "Scoundrel");
  await timedOn(gm, "Scoundrel").toEqual([]);
  await pass(player, "Soldier");
  await player.page.keyboard.press("Escape");
  sheet = await player.openSheet("Soldier");
  await aimAt(player, "Officer");
  // What is rolled after an offer has been answered is rolled by the referee.
  await gm.dice({ 20: [14, 11, 10] });
  const grapple = await posting(player, () => listed(sheet, "grapple").click());
  await inTracker(gm, "Let it pass").click();
  await button(grapple, "Pin").click();
  await expectIcons(jedi, "Officer", ["grappled", "pinned"]);
  await pass(player, "Jedi");
  const dice = { 20: [10], 8: [1, 1] };
  await untilStatus(
    await shoot(jedi, { by: "Jedi", weapon: "Lightsaber", at: "Trooper 1", dice }),
    "applied",
  );
  await pass(jedi, "Officer");

  // Round 3: the pin lasts until the Soldier's turn
  await expectRound(3);
  await textOf(await gm.openSheet("Officer")).toContain("Officer cannot act (Pinned).");
  await pass(gm, "Scoundrel");
  await pass(player, "Soldier");
  await expectIcons(gm, "Officer", ["grappled"]);
  await pass(player, "Jedi");
  await textOf(gm.page.locator("#chat")).not.toContain("Against the rules");

  await inTracker(gm, "End encounter").click();
  await button(gm.page, "Yes").click();
  await expectIcons(player, "Officer", []);
  await timedOn(player, "Soldier").toEqual([]);
}, 180_000);
