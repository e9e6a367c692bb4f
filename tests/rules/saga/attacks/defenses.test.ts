import { describe, expect, test } from "vitest";
import { entry } from "../content.ts";
import { attempt, scene } from "../maps.ts";
import { gun, pass } from "../rounds.ts";
import { battle, bout, dealt, defense, having, lost, swing } from "./bouts.ts";

test("Uncanny Dodge I keeps Dexterity when flat-footed or unaware, but not when helpless", () => {
  const nimble = { abilities: { dex: 16 } };
  const H = { ...nimble, items: [entry("talents/uncanny-dodge-i")] };
  const met = (H, choices) => defense(bout({ H }), "pistol", choices);
  expect(met({ ...nimble, flatFooted: true })).toBe(12);
  expect([
    met({ ...H, flatFooted: true }),
    met(H, { unaware: true }),
    met({ ...H, helpless: true }),
  ]).toEqual([15, 15, 7]);
});

test("Uncanny Dodge II cannot be flanked", () => {
  const flanked = (F) => attempt(scene("H F A", { F }), "sword").bonus;
  expect([flanked({}), flanked(having(entry("talents/uncanny-dodge-ii")))]).toEqual([9, 7]);
});

test("Evasion halves an area attack that hits, and escapes one that misses", () => {
  const fight = bout({
    H: having(gun({ id: "w", area: "burst", damage: "12" })),
    F: having(entry("talents/evasion")),
  });
  expect([dealt(fight, "w", 8), dealt(fight, "w", 7), dealt(fight, "pistol", 8)]).toEqual([
    6, 0, 5,
  ]);
});

describe("Command Cover", () => {
  const GUARDED = `
    . . . . . G
    H . . . F J
    . . . . . K`;
  const met = (item, drawing, choices) =>
    attempt(scene(drawing, { F: having(item) }), "pistol", choices).reflex;

  test("is +1 Reflex for each adjacent ally of an Officer or a Crime Lord, up to half the class's levels", () => {
    expect(met(entry("classes/officer", { levels: 5 }), GUARDED)).toBe(17);
    expect(met(entry("classes/crime-lord", { levels: 10 }), GUARDED)).toBe(18);
    expect(met(entry("classes/crime-lord", { levels: 10 }), "H . . F . G")).toBe(15);
  });

  test("is cover, so it does not add to other cover, and an aim ignores it", () => {
    const officer = entry("classes/officer", { levels: 4 });
    expect([
      met(officer, GUARDED, { cover: "cover" }),
      met(officer, GUARDED, { aimed: true }),
    ]).toEqual([20, 15]);
  });
});

describe("the Elite Trooper's Delay Damage", () => {
  const F = { items: [entry("classes/elite-trooper", { levels: 1 })], overrides: { threshold: 5 } };
  function delayed() {
    const fight = battle({ F });
    swing(fight, "pistol", 15).answer("delay");
    return fight;
  }

  test("holds one hit back until the end of the next turn", () => {
    const fight = delayed();
    expect([pass(fight, 2), lost(fight)]).toEqual([["A", "F"], 0]);
    fight.nextTurn();
    expect([lost(fight), fight.state("F").step]).toEqual([5, 1]);
  });

  test("is there once in an encounter, and can be kept for a later hit", () => {
    expect(dealt(delayed(), "pistol", 15)).toBe(5);
    const fight = battle({ F });
    swing(fight, "pistol", 15).answer("decline");
    expect([lost(fight), swing(fight, "pistol", 15).offers.length]).toEqual([5, 1]);
  });

  test("does not lose the hit when the encounter ends first", () => {
    const fight = delayed();
    fight.act("F", "endEncounter");
    expect(lost(fight)).toBe(5);
  });
});
