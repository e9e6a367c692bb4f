import { expect, test } from "vitest";
import { withHiddenNames } from "../../../src/rules/core/secrets.ts";
import {
  button,
  expectState,
  macro,
  openFromSidebar,
  posting,
  textOf,
  acting,
  untilStatus,
} from "../support/play.ts";
import {
  aimAt,
  applying,
  begin,
  expectTurn,
  handOver,
  listed,
  passTurn,
  row,
  timedOn,
  order,
} from "../support/round.ts";
import { openTable } from "../support/table.ts";

const answer = (card, label) => button(card, label).click();

test("two players crew one ship through a round of a dogfight", async () => {
  const table = await openTable({ adventure: "starfighter-duel" });
  const [gm, pilot, gunner] = await Promise.all(
    ["gm", "player", "player2"].map((user) => table.join(user)),
  );
  await handOver(gm, "Soldier", "Player 2");
  await begin(gm, { "Strike fighter": 20, "TIE fighter 1": 10 });

  await pilot.drag("Strike fighter", [7, 5]);
  await aimAt(pilot, "TIE fighter 1");
  const cockpit = await openFromSidebar(pilot, "Scoundrel");
  await pilot.dice({ 20: [20, 1] });
  await textOf(await applying(pilot, listed(cockpit, "dogfight"))).toMatch(
    /TIE fighter 1\s+outflown[^]*locked in a dogfight/i,
  );
  await textOf(row(gm, "TIE fighter 1")).toContain("Dogfight with Strike fighter");

  // The gunner has actions of their own, and none of the pilot's.
  await aimAt(gunner, "TIE fighter 1");
  const turret = await openFromSidebar(gunner, "Soldier");
  expect(await listed(turret, "dogfightAttack").count()).toBe(0);
  await gunner.dice({ 20: [18], 10: [3, 3, 3, 3] });
  await applying(gunner, button(turret, "Attack with Turret"));
  // (4d10 + half of level 3 + Point Blank Shot) x 2, less DR 10.
  await expectState([gm, gunner], "TIE fighter 1", { hp: 60 - 18 });
  await applying(gunner, listed(turret, "endTurn"));
  await expectTurn([gm, pilot], "TIE fighter 1");

  const tie = await gm.openSheet("TIE fighter 1");
  // It has a crew of one, so nobody to aid the pilot.
  await listed(tie, "dogfightAttack").waitFor();
  expect(await listed(tie, "assistPilot").count()).toBe(0);
  await gm.dice({ 20: [20, 1, 15, 1], 10: [5, 5, 5, 5] });
  await answer(await posting(gm, () => listed(tie, "dogfightAttack").click()), "Laser cannons");

  await textOf(gm.lastCard()).toContain("Point-blank (1): 1 square away");
  await answer(pilot.lastCard(), "Vehicular Combat");
  // 40, less SR 20 and DR 10.
  await expectState([gm, pilot], "Strike fighter", { hp: 110, shield: { value: 15 } });
  await passTurn(gm);

  await pilot.dice({ 20: [20, 1] });
  await gm.dice({ 20: [18], 10: [9, 9, 9, 9, 9] });
  await answer(
    await posting(pilot, () => listed(cockpit, "dogfightAttack").click()),
    "Laser cannons",
  );
  await expectState(gm, "TIE fighter 1", { hp: 0, dead: true });
  await timedOn(pilot, "Strike fighter").not.toContain("dogfight");
});

test("a GM fills and empties seats on a vehicle's sheet, and it rolls with whoever is in them", async () => {
  const gm = await (await openTable({ adventure: "starfighter-duel" })).join("gm");
  const ship = await openFromSidebar(gm, "Strike fighter");
  await listed(ship, "assistPilot").waitFor();
  await ship.locator('[data-action=tab][data-tab="crew"]').click();
  const seat = ship.locator('[data-seat="pilot"]');
  await button(seat, "Take Scoundrel out of this seat: Pilot").click();
  // A skilled crew has +6, and the ship's size and Dexterity cancel out.
  await textOf(ship.locator('[data-skill="pilot"] .bb-number').first()).toBe("+6");
  await gm.page.locator("#actors-popout .directory-item", { hasText: "Soldier" }).dragTo(seat);
  await textOf(seat.locator(".bb-seated")).toContain("Soldier");
  const own = await macro(gm, () => game.actors.getName("Soldier").system.stats.skills.pilot.total);
  await textOf(ship.locator('[data-skill="pilot"] .bb-number').first()).toBe(`+${own}`);
  await ship.locator('[data-action=tab][data-tab="details"]').click();
  await ship.locator('[data-action=tab][data-tab="gear"]').click();
  const gear = ship.locator('.tab[data-tab="gear"]');
  await textOf(gear).toMatch(/Turret\s+Heavy\s+4d10×2/);
  await textOf(gear).not.toContain("Armor");
});

test("a vehicle's numbers mark the name of a hidden pilot, so that players do not read it", async () => {
  const gm = await (await openTable({ adventure: "starfighter-duel" })).join("gm");
  const numbers = () => macro(gm, () => JSON.stringify(token("Strike fighter").actor.stats));
  const forPlayers = async () => withHiddenNames(await numbers(), () => "Someone");
  // The Scoundrel's class has that name too.
  await macro(
    gm,
    async () => void (await game.actors.getName("Scoundrel").update({ name: "Spy" })),
  );
  expect(await forPlayers()).toContain('"Spy"');
  await macro(gm, async () => {
    const pilot = await game.actors.getName("Spy").getTokenDocument({ hidden: true });
    await game.scenes.active.createEmbeddedDocuments("Token", [pilot.toObject()]);
  });
  expect(await forPlayers()).not.toContain("Spy");
});

test("a player flies a ship that the GM placed, and is on the map and in the fight when it is destroyed", async () => {
  const table = await openTable({ adventure: "starfighter-duel", generation: 14 });
  const [gm, player] = await Promise.all(["gm", "player"].map((user) => table.join(user)));
  const TIE = "TIE fighter 2";
  const owned = () =>
    macro(player, () => [1, 2].map((number) => token(`TIE fighter ${number}`).actor.isOwner));
  const stock = await openFromSidebar(gm, "TIE fighter");
  await stock.locator('[data-action=tab][data-tab="crew"]').click();
  await stock.locator('[data-seat="pilot"] select').selectOption({ label: "Scoundrel" });
  await gm.page.getByLabel("Seat Scoundrel in").selectOption({ index: 1 });
  await button(gm.page, "Confirm").click();
  await expect.poll(owned).toEqual([false, true]);
  await player.drag(TIE, [9, 8]);
  await expect
    .poll(() => macro(gm, (name) => token(name).x / game.scenes.active.grid.size, TIE))
    .toBe(9);

  await begin(gm, { "Strike fighter": 20, [TIE]: 10 });
  // 60 hit points, and 10 of damage reduction.
  const card = await acting(gm, TIE, "harmOrHeal", { at: TIE, choices: { amount: "70" } });
  await order(player).toEqual(["Strike fighter", "Scoundrel", TIE]);
  await expectState(player, "Scoundrel", { riding: "", hazards: [{ name: "Vacuum" }] });
  await expect.poll(owned).toEqual([false, false]);
  await gm.dice({ 20: [1] });
  const turn = await passTurn(gm);
  await expectTurn(player, "Scoundrel");

  for (const each of [turn, card]) {
    await button(each, "Undo").click();
    await untilStatus(each, "undone");
  }
  await order(player).toEqual(["Strike fighter", TIE]);
  await expect.poll(() => macro(player, () => !!token("Scoundrel"))).toBe(false);
  await expect.poll(owned).toEqual([false, true]);
});
