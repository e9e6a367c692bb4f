import { describe, expect, test } from "vitest";
import { dummy, sagaFight } from "../cast.ts";
import { defensesOf } from "./owner.ts";
import { addressesIn, ready } from "./ready.ts";

const OPPONENTS = addressesIn("opponents");

/** Every total in the statistics, by its place. Labels and terms hold names, so they are left out. */
function numbersOf(value) {
  if (value === null || typeof value !== "object") return value;
  if ("total" in value) return value.total;
  const kept = Object.entries(value).filter(([key]) => !["name", "label"].includes(key));
  return Object.fromEntries(kept.map(([key, inner]) => [key, numbersOf(inner)]));
}

test("there are opponents of every kind, at each challenge level from 0 to 15", () => {
  const all = OPPONENTS.map(ready);
  const levels = new Set(all.map(({ overrides }) => overrides.challengeLevel));

  expect([...levels].sort((a, b) => a - b)).toEqual(
    Array.from({ length: 16 }, (_, level) => level),
  );
  expect([...new Set(all.map(({ kind }) => kind))].sort()).toEqual([
    "beast",
    "droid",
    "forceUser",
    "hunter",
    "leader",
    "thug",
    "trooper",
  ]);
});

describe.each(OPPONENTS)("%s", (address) => {
  const opponent = ready(address);
  const statsOf = (more) => sagaFight({ opponent: { ...opponent, ...more } }).stats("opponent");

  test("has the challenge level that its classes come to", () => {
    expect(statsOf({ overrides: {} }).challengeLevel.total).toBe(opponent.overrides.challengeLevel);
  });

  test("hurts someone with the weapon in its hand", () => {
    const fight = sagaFight({ opponent, foe: dummy({ hp: 500, reflex: 1, threshold: 999 }) });
    const { weapon } = fight
      .stats("opponent")
      .attacks.find((attack) => attack.weapon.system.equipped);
    const options = { using: weapon.id, at: "foe" };

    expect(fight.violations("opponent", "attack", options)).toEqual([]);
    fight.act("opponent", "attack", { ...options, dice: (sides) => (sides === 20 ? 19 : sides) });

    expect(fight.state("foe").hp.value).toBeLessThan(500);
  });

  test("has the same numbers when every item is renamed", () => {
    const items = opponent.items.map((item, index) => ({ ...item, name: `Ding ${index}` }));

    expect(numbersOf(statsOf({ items }))).toEqual(numbersOf(statsOf({})));
  });
});

test.each([
  // Level 9: armor 5 is halved and added; Elite Trooper +2/+4; Zabrak +1; Martial Arts +1; Dex 17, Con 16.
  [
    "opponents/commando",
    [10 + 9 + 2 + 2 + 3 + 1 + 1, 10 + 9 + 4 + 3 + 2 + 1, 10 + 9 + 1 + 1],
    9 + 3 + 1,
    "3d10",
    4 + 2,
  ],
  // Beast 9, Huge: Str 24, Dex 12, Con 18, Wis 12, natural armor 9.
  ["opponents/sand-stinger", [10 + 1 - 2 + 9, 10 + 4, 10 + 1], 6 + 7, "1d8", 7 + 4],
  // Soldier 7, Large, fourth degree: Str 15 + 8, Dex 16 + 2 − 2, Wis 12.
  [
    "opponents/gun-walker",
    [10 + 7 + 1 + 3 - 1, 10 + 7 + 2 + 6, 10 + 7 + 1],
    7 + 3 + 1,
    "3d8",
    3 + 2,
  ],
])("%s, worked out by the rules", (address, defenses, toHit, dice, damage) => {
  const stats = sagaFight({ opponent: ready(address) }).stats("opponent");

  expect(defensesOf(stats)).toEqual(defenses);
  expect(stats.attacks[0]).toMatchObject({
    toHit: { total: toHit },
    dice,
    damage: { total: damage },
  });
});
