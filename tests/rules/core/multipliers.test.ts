import { expect, test } from "vitest";
import * as d6 from "../d6/cast.ts";
import * as fantasy from "../saga-fantasy/cast.ts";
import { dummy, pistol, sagaFight, scores, sword } from "../saga/cast.ts";
import * as sw5e from "../sw5e/cast.ts";
import * as swurpg from "../swurpg/cast.ts";

function sagaLoss(hero, action, options) {
  const foe = dummy({ type: "npc", hp: 100, max: 100 });
  const fight = sagaFight({ hero, foe });
  fight.act(action === "attack" ? "hero" : "foe", action, options);
  return 100 - fight.state("foe").hp.value;
}

test("Saga: a weapon's multiplier multiplies its bonuses too, and replaces its mounting's", () => {
  const dealt = (weapon, more) =>
    sagaLoss({ items: [weapon], ...more }, "attack", {
      using: weapon.id,
      at: "foe",
      dice: [15, 3, 4],
    });
  expect([
    dealt(pistol({ damage: "2d6x2" })),
    dealt(sword({ damage: "(2d6+1)x2" }), { abilities: scores({ str: 2 }) }),
    dealt(pistol({ damage: "2d6x3", mounting: { multiplier: 2 } })),
    dealt(pistol({ damage: "2d6", mounting: { multiplier: 2 } })),
  ]).toEqual([14, 20, 21, 14]);
});

test("Saga: extra dice and Take damage read a multiplier", () => {
  const extra = { using: "pistol", at: "foe", with: { extraDice: "1d4x3" }, dice: [15, 5, 2] };
  expect(sagaLoss({ items: [pistol({ damage: "1d6" })] }, "attack", extra)).toBe(11);
  expect(sagaLoss({}, "takeDamage", { with: { amount: "(1d6+1)*2" }, dice: [3] })).toBe(8);
});

test("Saga fantasy: a weapon keeps its multiplier when it is made for another size", () => {
  const fight = fantasy.duel({
    size: "large",
    items: [fantasy.sword({ damage: "(1d8+1)x2", madeFor: "large" })],
  });
  fantasy.swing(fight, [15, 9]);
  expect(fantasy.hp(fight)).toBe(80);
});

test.each([
  ["SW5e", sw5e],
  ["SWURPG", swurpg],
])("%s: weapons, critical hits and powers multiply only what the formula says", (_, game) => {
  const { attack, cast, duel, hp, pistol, power } = game;
  const items = [pistol({ damage: "(1d6+1) × 2" }), power({ damage: "2d4X3" })];
  const dealt = (act) => {
    const fight = duel({ H: { items } });
    act(fight);
    return 100 - hp(fight);
  };
  expect([
    dealt((fight) => attack(fight, [15, 3])),
    dealt((fight) => attack(fight, [20, 3, 4])),
    dealt((fight) => attack(fight, [15, 3, 5], { extraDice: "1d6" })),
    dealt((fight) => cast(fight, [1, 2])),
  ]).toEqual([8, 16, 13, 9]);
});

test("a card's dice and terms add up to a multiplied total", () => {
  const [{ dice, terms, total }] = sw5e.suffer(sw5e.duel(), "F", "(2d6+1)x2", {
    dice: [3, 4],
  }).lines;
  expect([dice.map(({ face }) => face), terms.map(({ value }) => value), total]).toEqual([
    [3, 4],
    [7, 2],
    16,
  ]);
});

test("D6: the GM's damage reads a multiplier", () => {
  const fight = d6.fight({ F: d6.npc() });
  // 14 against a Strength of 6 is twice as much, which incapacitates.
  fight.act("F", "harmOrHeal", { at: "F", with: { amount: "2d6x2" }, dice: [3, 4, 2, 2, 2] });
  expect(fight.state("F").wound).toBe("incapacitated");
});
