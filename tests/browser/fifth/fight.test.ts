import { expect, test } from "vitest";
import {
  button,
  expectIcons,
  expectState,
  macro,
  posting,
  starterFight,
  textOf,
  untilStatus,
} from "../support/play.ts";
import {
  aimAt,
  applying,
  begin,
  closeSheet,
  expectTurn,
  itemOf,
  listed,
  pips,
  row,
  tracker,
} from "../support/round.ts";

async function fightOf(generation, ruleset, initiatives) {
  const { gm, player } = await starterFight(generation, { ruleset, map: true });
  const both = [gm, player];
  await begin(gm, initiatives);

  /** Plays a turn from its sheet, and ends it. `before` happens with the map still in view. */
  async function turn(tab, name, play, before = () => null) {
    await expectTurn(both, name);
    await before();
    await play(await tab.openSheet(name));
    await closeSheet(tab, name);
    const end = tracker(tab).getByRole("button", { name: /^(End|Next) turn$/ });
    await posting(tab, () => end.click());
  }

  async function press(tab, control, at, dice) {
    await aimAt(tab, at);
    await tab.dice(dice);
    return posting(tab, () => control.click());
  }

  /** Whoever clicks Roll, it is the referee's dice that fall. */
  async function roll(tab, face) {
    await gm.dice({ 20: [face] });
    await button(tab.lastCard(), "Roll").click();
    await untilStatus(tab.lastCard(), "applied");
  }

  const round = () => expect.poll(() => macro(player, () => game.combat.round));
  return { gm, player, both, turn, press, roll, round };
}

// Veteran: rifle +6 for 1d8+3, twice. Consular: 27 HP, 24 Force points, DC 15, Constitution +1.
// Troopers: AC 15, 11 HP, carbine +4 for 1d6+2. Captain: Strength save +6.
test("a GM and a player fight two rounds of SW5e in the reactor hall", async () => {
  const order = { Veteran: 20, "Trooper 1": 15, Consular: 10, "Trooper 2": 5 };
  const { gm, player, both, turn, press, roll, round } = await fightOf(13, "sw5e", order);
  const carbine = (sheet, dice) =>
    press(gm, button(sheet, "Attack with Blaster carbine"), "Consular", dice);

  await turn(player, "Veteran", async (sheet) => {
    const rifle = button(sheet, "Attack with Blaster rifle");
    await press(player, rifle, "Trooper 1", { 20: [9], 8: [2] });
    await expectState(both, "Trooper 1", { hp: 6 });
    const second = await press(player, rifle, "Trooper 1", { 20: [8] });
    await untilStatus(second, "applied");
    await textOf(second).toMatch(/Miss/i);
    await textOf(second).not.toContain("Against the rules");
    await pips(row(player, "Veteran")).toEqual(["B", "R"]);
    await applying(player, button(sheet, "Reload Blaster rifle (10 of 12 shots left)"));
    await pips(row(player, "Veteran")).toEqual(["R"]);
    expect((await itemOf(gm, "Veteran", "Blaster rifle")).shots.value).toBe(12);
  });
  await turn(gm, "Trooper 1", async (sheet) => {
    await carbine(sheet, { 20: [20], 6: [6, 6] });
    await expectState(both, "Consular", { hp: 13 });
  });
  await turn(player, "Consular", async (sheet) => {
    const card = await press(player, button(sheet, "Use Binding grip"), "Garrison captain", {});
    await untilStatus(card, "waiting");
    await roll(gm, 8);
    await expectIcons(player, "Garrison captain", ["restrained"]);
    await expectState(both, "Consular", { forcePoints: { value: 21 } });
    await textOf(sheet.locator(".bb-timed")).toMatch(/Concentrating\s+Binding grip/);
  });
  await turn(gm, "Trooper 2", async (sheet) => {
    await carbine(sheet, { 20: [19], 6: [4] });
    await expectState(both, "Consular", { hp: 7 });
    await textOf(player.lastCard()).toContain("DC 10, to keep concentrating");
    await roll(player, 8);
    await expectIcons(player, "Garrison captain", []);
  });

  await round().toBe(2);
  await turn(player, "Veteran", async (sheet) => {
    await applying(player, listed(sheet, "dodge"));
    await expectIcons(gm, "Veteran", ["dodging"]);
  });
  await turn(gm, "Trooper 1", async (sheet) => {
    await carbine(sheet, { 20: [19], 6: [6] });
    await expectState(both, "Consular", { hp: 0, dead: false });
  });
  await turn(
    player,
    "Consular",
    async (sheet) => {
      const marked = sheet.getByRole("button", { name: /^(Successes|Failures)/, pressed: true });
      await expect
        .poll(() => marked.evaluateAll((all) => all.map((each) => each.ariaLabel)))
        .toEqual(["Failures: 1"]);
      expect(await button(sheet.locator(".bb-side"), "Death save").count()).toBe(0);
    },
    () => roll(player, 9),
  );
  await turn(gm, "Trooper 2", async (sheet) => {
    // She is unconscious but prone and far off, so advantage and disadvantage cancel.
    const card = await carbine(sheet, { 20: [19], 6: [1] });
    await expectState(both, "Consular", { deathSaves: { failures: 2 } });
    await button(card, "Undo").click();
    await expectState(both, "Consular", { deathSaves: { failures: 1 } });
  });
  await round().toBe(3);
}, 120_000);

// Commando: rifle +7 for 1d10. Mystic: 33 HP, 12 Force points, +7. Vanguard: axe +7 for 1d12+4.
// Raider: AC 14, 11 HP, carbine +4 for 1d8. Boss: 37 HP, vibroblade +6 for 1d8+3, twice.
test("a GM and a player fight two rounds of SWURPG at the outpost", async () => {
  const BOSS = "Raider boss";
  const order = { Commando: 20, [BOSS]: 15, Mystic: 10, "Raider 1": 5 };
  const { gm, player, both, turn, press, roll, round } = await fightOf(14, "swurpg", order);
  const carbine = (sheet, dice) =>
    press(gm, button(sheet, "Attack with Blaster carbine"), "Mystic", dice);

  await turn(player, "Commando", async (sheet) => {
    await applying(player, listed(sheet, "aim"));
    const rifle = button(sheet, "Attack with Blaster rifle");
    await press(player, rifle, "Raider 1", { 20: [6], 10: [4] });
    await expectState(both, "Raider 1", { hp: 7 });
  });
  await turn(
    gm,
    BOSS,
    (sheet) => textOf(sheet).toMatch(/\b0 ft left/),
    async () => untilStatus(await posting(gm, () => gm.drag(BOSS, [11, 7], [6, 7])), "applied"),
  );
  await turn(player, "Mystic", async (sheet) => {
    await press(player, button(sheet, "Use Hurl debris"), BOSS, { 20: [19], 10: [3, 4] });
    await expectState(both, BOSS, { hp: 30 });
    await expectState(both, "Mystic", { forcePoints: { value: 11 } });
  });
  await turn(gm, "Raider 1", async (sheet) => {
    await carbine(sheet, { 20: [19], 8: [8] });
    await expectState(both, "Mystic", { hp: 25 });
  });

  await round().toBe(2);
  await turn(player, "Commando", (sheet) => applying(player, listed(sheet, "dodge")));
  await turn(
    gm,
    BOSS,
    async (sheet) => {
      await press(gm, listed(sheet, "multiattack"), "Mystic", { 20: [20, 19], 8: [8, 8, 8] });
      await expectState(both, "Mystic", { hp: 0, dead: false });
    },
    async () => {
      await untilStatus(await posting(gm, () => gm.drag(BOSS, [5, 8])), "waiting");
      await textOf(player.lastCard()).toContain("is leaving the reach of Vanguard");
      await gm.dice({ 20: [19], 12: [5] });
      await button(player.lastCard(), "Vibro-axe").click();
      await expectState(both, BOSS, { hp: 21 });
      await untilStatus(gm.lastCard(), "applied");
    },
  );
  await turn(
    player,
    "Mystic",
    // Here a natural 20 is one success, and no more.
    () => expectState(both, "Mystic", { hp: 0, deathSaves: { successes: 1, failures: 0 } }),
    () => roll(player, 20),
  );
  await turn(gm, "Raider 1", async (sheet) => {
    const card = await carbine(sheet, { 20: [19, 2], 8: [1] });
    await expectState(both, "Mystic", { deathSaves: { successes: 1, failures: 1 } });
    await button(card, "Undo").click();
    await expectState(both, "Mystic", { deathSaves: { successes: 1, failures: 0 } });
  });
  await round().toBe(3);
}, 120_000);
