import { describe, expect, test } from "vitest";
import * as sw5e from "../sw5e/cast.ts";
import * as swurpg from "../swurpg/cast.ts";

describe.each([
  ["SW5e", sw5e, "ignited"],
  ["SWURPG", swurpg, "burning"],
])("%s", (_, game, fire) => {
  const { afflict, bout, duel, hp, icons, mark, suffer, unmark } = game;
  const rounds = (count, more) => ({ duration: "rounds", rounds: count, ...more });
  const shortRest = (fight, dice) => fight.act("H", "shortRest", { with: { hitDice: 0 }, dice });
  const longRest = (fight, dice) => fight.act("H", "longRest", { dice });

  test.each(["H", "F"])("Mark defeated, ticked and unticked, leaves %s as it was", (ref) => {
    const fight = afflict(bout({ [ref]: { hp: 38, temporary: { hp: 3 } } }), ref, "poisoned");
    fight.act(ref, "dodge");
    const before = structuredClone(fight.cast[ref]);
    mark(fight, ref, "dead");
    expect([icons(fight, ref), fight.stats(ref).stopped.action]).toEqual([
      ["dead"],
      "incapacitated",
    ]);
    expect(fight.ruleset.isReachable(fight.state(ref))).toBe(true);
    unmark(fight, ref, "dead");
    expect(fight.cast[ref]).toEqual(before);
  });

  test("the dying keep their death saves under the mark, and the killed are revived at 0", () => {
    const fight = duel({ H: { hp: 0, deathSaves: { successes: 1, failures: 2 } } });
    unmark(mark(fight, "H", "dead"), "H", "dead");
    suffer(fight, "F", 100);
    fight.act("F", "setCondition", { using: "dead", with: { active: false }, dice: () => 1 });
    expect([game.saves(fight), hp(fight), icons(fight)]).toEqual([
      [1, 2],
      0,
      ["unconscious", "stable"],
    ]);
  });

  test("a grappler who is marked defeated lets go", () => {
    const fight = duel();
    fight.act("H", "grapple", { at: "F", dice: [20, 1] });
    expect(icons(mark(fight, "H", "dead"))).toEqual([]);
  });

  test("a rest ends what lasts no longer than it does, and counts down the rest", () => {
    const fight = afflict(duel(), "H", "blinded", rounds(10));
    afflict(fight, "H", "frightened", rounds(1000));
    afflict(fight, "H", "charmed", { saveToEnd: "wis" });
    afflict(fight, "H", "poisoned").act("H", "dodge");
    shortRest(fight);
    expect(icons(fight, "H")).toEqual(["frightened", "poisoned"]);
    shortRest(fight);
    expect(icons(fight, "H")).toEqual(["poisoned"]);
  });

  test("time passes for someone at 0 hit points too", () => {
    const fight = duel({ H: { hp: 0, conditions: [{ id: "stable", level: 0, ends: "removed" }] } });
    longRest(afflict(fight, "H", "blinded", rounds(10)));
    expect(icons(fight, "H")).toEqual(["unconscious", "stable"]);
  });

  test("what is left from one fight does not run on into the next", () => {
    const fight = afflict(afflict(bout(), "H", "blinded", rounds(5)), "H", "poisoned");
    fight.encounter = null;
    expect(icons(fight.begin({ H: 20, F: 10 }), "H")).toEqual(["poisoned"]);
  });

  test("what begins just before a fight lasts its rounds in it", () => {
    const fight = afflict(duel(), "H", "blinded", rounds(1)).begin({ H: 20, F: 10 });
    expect(icons(fight, "H")).toEqual(["blinded"]);
    fight.nextTurn();
    expect(icons(fight, "H")).toEqual([]);
  });

  test("a fire burns for its rounds before a rest heals", () => {
    const fight = afflict(duel({ H: { hp: 50 } }), "H", fire, rounds(3));
    fight.act("H", "shortRest", { with: { hitDice: 1 }, dice: [1, 2, 3, 8] });
    expect([hp(fight, "H"), icons(fight, "H")]).toEqual([52, []]);
  });

  test("a fire burns until a save puts it out", () => {
    const fight = afflict(duel({ H: { hp: 50 } }), "H", fire, { saveToEnd: "dex" });
    shortRest(fight, [4, 12, 5, 13]);
    expect([hp(fight, "H"), icons(fight, "H")]).toEqual([41, []]);
  });

  test("a fire that nothing ends allows no rest, unless it does no harm", () => {
    const rested = (more) => {
      const fight = mark(duel({ H: { hp: 50, ...more } }), "H", fire);
      const card = longRest(fight);
      return [hp(fight, "H"), card.lines[0].text.key];
    };
    expect([rested(), rested({ immunities: ["fire"] })]).toEqual([
      [50, "FIFTH.Line.noRestWhile"],
      [100, "FIFTH.Line.longRest"],
    ]);
  });

  test("a fire can kill before the night heals", () => {
    const fight = afflict(duel({ H: { hp: 2 } }), "H", fire, rounds(3));
    // It drops H, and then each round brings a failed death save and damage at 0.
    longRest(fight, [6, 5, 1, 5, 1]);
    expect([hp(fight, "H"), icons(fight, "H")]).toEqual([0, ["dead"]]);
  });

  test("the dying make their death saves before any rest", () => {
    const fight = duel({ H: { hp: 0 } });
    longRest(fight, [5, 15, 5, 5]);
    expect(icons(fight, "H")).toEqual(["dead"]);
  });
});

test("in SWURPG, bleeding and a poison that hurts come before a rest too", () => {
  const { afflict, duel, hp, mark } = swurpg;
  const bleeding = mark(duel({ H: { hp: 50 } }), "H", "bleeding");
  bleeding.act("H", "longRest");
  const poisoned = afflict(duel({ H: { hp: 50 } }), "H", "poisoned", {
    ongoing: "3",
    duration: "rounds",
    rounds: 2,
  });
  poisoned.act("H", "shortRest", { with: { hitDice: 0 } });
  expect([hp(bleeding, "H"), hp(poisoned, "H")]).toEqual([50, 44]);
});
