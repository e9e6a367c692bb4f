import { describe, expect, test } from "vitest";
import { said, says } from "../../support/texts.ts";
import { dummy, sagaFight, scores } from "../cast.ts";
import { entry } from "../content.ts";
import { away, scene } from "../maps.ts";
import { armed, gun, MISS, pass, spent } from "../rounds.ts";
import { alone, press, rerollBy, trained } from "./rolling.ts";

/** Reflex 13 with its Dexterity and 10 without. */
const guard = (more) =>
  dummy({ type: "npc", abilities: scores({ dex: 3 }), overrides: { threshold: 99 }, ...more });
const post = (items = [], second = {}) =>
  sagaFight({ hero: armed(0, [gun(), ...items]), foe: guard(), other: guard(second) });
const sneak = (fight, dice, choices) => fight.act("hero", "sneak", { with: choices, dice });
const reflexMet = (fight, at) =>
  fight.act("hero", "attack", { ...MISS, at }).total("against", { defense: "reflex" });

describe("sneaking", () => {
  test("one check is set against each foe's Perception, and a tie is noticed", () => {
    expect(sneak(post(), [12, 11, 12]).verdicts).toEqual(["unnoticed", "noticed"]);
  });

  test("whoever has not noticed is off guard, until an attack on anyone", () => {
    const fight = post();
    sneak(fight, [12, 11, 12]);
    expect([reflexMet(fight, "foe"), reflexMet(fight, "foe")]).toEqual([10, 13]);
    sneak(fight, [12, 11, 12]);
    expect([reflexMet(fight, "other"), reflexMet(fight, "foe")]).toEqual([13, 13]);
  });

  test("a new check takes the place of the last", () => {
    const fight = post();
    sneak(fight, [12, 2, 2]);
    sneak(fight, [12, 19, 19]);
    expect(reflexMet(fight, "foe")).toBe(13);
  });

  test("a watcher rerolls their own check alone", () => {
    const card = sneak(post([], { items: [entry("talents/acute-senses")] }), [12, 3, 4]);
    expect(press(card, rerollBy("Acute Senses"), [15]).totals("perception")).toEqual([3, 15]);
    expect(card.verdicts).toEqual(["unnoticed", "noticed"]);
  });

  test("the map sets −5 for each 10 squares", () => {
    const seen = (squares) =>
      scene(away(squares))
        .act("H", "sneak", { dice: [10, 10] })
        .total("perception");
    expect([9, 10, 20].map(seen)).toEqual([10, 5, 0]);
  });

  test("an Ewok's scent undoes improved cover", () => {
    const card = sneak(post([], { items: [entry("species/ewok")] }), [10, 10, 10], {
      hiding: "improved",
    });
    expect([card.total("check"), card.verdicts]).toEqual([15, ["unnoticed", "noticed"]]);
  });

  test("haste is −5, but not with Hidden Movement", () => {
    const total = (items) => sneak(post(items), [10, 1, 1], { inHaste: true }).total("check");
    expect([[], [entry("talents/hidden-movement")]].map(total)).toEqual([5, 10]);
  });

  test("in plain view it takes a diversion that meets Will, and that lasts the turn", () => {
    const fight = scene(away(3));
    const open = () => says(fight.violations("H", "sneak"), "inTheOpen");
    fight.act("H", "diversion", { dice: [9] });
    expect(open()).toBe(true);
    fight.act("H", "diversion", { dice: [10] });
    expect(open()).toBe(false);
    pass(fight, 2);
    expect(open()).toBe(true);
  });
});

describe("sniping", () => {
  test("is a move action at −10 after a shot, and keeps the sniper unnoticed into the next round", () => {
    const fight = post().begin({ hero: 20, foe: 10 });
    expect(fight.violations("hero", "snipe", { at: "foe" })).toEqual([
      said("hasNotShot", { name: "hero" }),
    ]);
    fight.act("hero", "attack", MISS);
    expect(fight.violations("hero", "snipe", { at: "foe" })).toEqual([]);
    const card = fight.act("hero", "snipe", { at: "foe", dice: [18, 7] });
    expect([card.total("check"), card.verdict, spent(fight)]).toEqual([
      8,
      "unnoticed",
      ["standard", "move"],
    ]);
    pass(fight, 2);
    expect(reflexMet(fight, "foe")).toBe(10);
  });

  test("needs two squares between", () => {
    const refusals = (squares) => post().apart(squares).violations("hero", "snipe", { at: "foe" });
    expect([1, 2].map(refusals)).toEqual([
      [said("tooCloseToSnipe", { name: "foe", least: 2 })],
      [],
    ]);
  });
});

describe("tracking", () => {
  test("takes training", () => {
    expect(alone().violations("hero", "track")).toEqual([
      said("trainedUse", { skill: "survival" }),
    ]);
  });

  test("at full speed is −5, but not for an Expert Tracker", () => {
    const track = (items) =>
      alone(items, trained("survival")).act("hero", "track", {
        with: { inHaste: true, difficulty: 15 },
        dice: [10],
      });
    const [plain, expert] = [[], [entry("talents/expert-tracker")]].map(track);
    expect([plain.total("check"), expert.total("check")]).toEqual([10, 15]);
    expect([plain, expert].map((card) => card.says("followsTrail"))).toEqual([false, true]);
  });
});
