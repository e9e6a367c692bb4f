import { describe, expect, test } from "vitest";
import { said } from "../support/texts.ts";
import { sagaFight } from "./cast.ts";
import { armed, countOf, gun, hp, order, pass, skilled, spent, whoseTurn } from "./rounds.ts";

/** Everyone has a gun, and "foe" alone is hostile. */
function lineUp(seats, modifiers = {}, settings = {}) {
  const cast = Object.keys(seats).map((ref) => [
    ref,
    armed(0, [gun()], {
      ...skilled("initiative", modifiers[ref] ?? 0),
      type: ref === "foe" ? "npc" : "character",
    }),
  ]);
  return sagaFight(Object.fromEntries(cast), settings).begin(seats);
}

describe("Delay", () => {
  test("SAGA-TURN-17 22 steps in after 14, takes a whole turn, and keeps 13", () => {
    const fight = lineUp({ a: 22, b: 14, c: 7 });
    fight.act("a", "delay");
    fight.act("b", "move");
    fight.act("a", "stepIn");
    expect([whoseTurn(fight), ...pass(fight, 1), fight.violations("a", "run")]).toEqual([
      "b",
      "a",
      [],
    ]);
    expect([countOf(fight, "a"), ...pass(fight, 3)]).toEqual([13, "c", "b", "a"]);
  });

  test("SAGA-RUL-15 a delayer goes at once if the current turn has seen no action", () => {
    const fight = lineUp({ a: 22, b: 14, c: 7 });
    fight.act("a", "delay");
    fight.nextTurn();
    fight.act("a", "stepIn");
    expect([countOf(fight, "a"), whoseTurn(fight), ...pass(fight, 2)]).toEqual([13, "a", "c", "b"]);
  });

  test("SAGA-RUL-15 with actions not counted, stepping in repeats nobody's turn", () => {
    const fight = lineUp({ a: 22, b: 14, c: 7 }, {}, { countActions: false });
    fight.act("a", "delay");
    fight.act("b", "move");
    fight.act("a", "stepIn");
    expect(pass(fight, 2)).toEqual(["a", "c"]);
  });

  test("SAGA-RUL-15 a delayer fits between two who share a count", () => {
    const fight = lineUp({ a: 22, b: { initiative: 14, rank: 5 }, c: { initiative: 14, rank: 2 } });
    fight.act("a", "delay");
    fight.act("a", "stepIn", { with: { now: false } });
    expect(pass(fight, 2)).toEqual(["a", "c"]);
  });

  test("SAGA-TURN-17 a count can be named at once, and nobody's turn is lost or repeated", () => {
    const fight = lineUp({ x: 25, a: 22, b: 14, c: 7 });
    fight.nextTurn();
    fight.act("a", "delay", { with: { count: 10 } });
    expect([whoseTurn(fight), ...pass(fight, 4)]).toEqual(["b", "a", "c", "x", "b"]);
  });

  test("SAGA-TURN-17 only a whole turn of one's own can be delayed", () => {
    const fight = lineUp({ a: 22, b: 14 });
    fight.act("a", "activate");
    expect(fight.violations("a", "delay")).toEqual([said("hasActed")]);
    expect(fight.violations("b", "delay")).toEqual([said("notYourTurn", { name: "b" })]);
  });

  test("SAGA-TURN-17 stepping in neither raises a count nor calls another delayer again", () => {
    const fight = lineUp({ x: 25, a: 22, b: 20, c: 14 });
    fight.nextTurn();
    fight.act("a", "delay");
    fight.act("b", "delay");
    fight.act("a", "stepIn");
    expect(countOf(fight, "a")).toBeLessThan(22);
    expect([whoseTurn(fight), ...pass(fight, 1), fight.violations("b", "stepIn")]).toEqual([
      "a",
      "c",
      [],
    ]);
  });

  test("SAGA-TURN-17 a group delays and steps in as one", () => {
    const together = { initiative: 22, group: "g" };
    const fight = lineUp({ a: together, b: together, c: 14, d: 7 });
    fight.act("b", "delay");
    fight.act("c", "move");
    fight.act("a", "stepIn");
    expect(pass(fight, 3)).toEqual(["a+b", "d", "c"]);
  });

  test("SAGA-RUL-15 a delay is lost when the next turn comes, and the count stays", () => {
    const fight = lineUp({ a: 22, b: 14 });
    fight.act("a", "delay");
    expect([...pass(fight, 2), countOf(fight, "a")]).toEqual(["a", "b", 22]);
    expect(fight.violations("a", "stepIn")).toEqual([said("notDelaying", { name: "a" })]);
  });

  test("SAGA-RUL-15 stepping in early in the next round is that round's turn", () => {
    const fight = lineUp({ a: 22, b: 14, c: 7 });
    pass(fight, 2);
    fight.act("c", "delay");
    fight.act("a", "move");
    fight.act("c", "stepIn");
    expect([...pass(fight, 3), fight.encounter.round]).toEqual(["c", "b", "a", 3]);
  });

  const twoDelay = (choices) => {
    const fight = lineUp({ slow: 22, quick: 20, b: 14, c: 7 }, { slow: 4, quick: 9 });
    for (const ref of ["slow", "quick"]) fight.act(ref, "delay", { with: choices });
    return fight;
  };

  test("SAGA-TURN-18 of two who name one count, +9 goes before +4", () => {
    expect(pass(twoDelay({ count: 10 }), 3)).toEqual(["quick", "slow", "c"]);
  });

  describe.each([
    ["slow", "quick"],
    ["quick", "slow"],
  ])("%s asks before %s", (...askers) => {
    test("SAGA-TURN-18 +9 goes before +4 when both step in during a turn", () => {
      const fight = twoDelay();
      fight.act("b", "move");
      for (const ref of askers) fight.act(ref, "stepIn");
      expect(pass(fight, 3)).toEqual(["quick", "slow", "c"]);
    });

    test("SAGA-TURN-18 +9 goes before +4 when both step in between turns", () => {
      const fight = twoDelay();
      fight.nextTurn();
      for (const ref of askers) fight.act(ref, "stepIn");
      expect([whoseTurn(fight), ...pass(fight, 3)]).toEqual(["quick", "slow", "c", "b"]);
    });
  });
});

describe("Ready", () => {
  const readied = (choices, seats = { a: 14, b: 10, foe: 7 }) => {
    const fight = lineUp(seats);
    fight.act("a", "ready", { with: choices });
    pass(fight, 2);
    return fight;
  };

  test("SAGA-TURN-19 readying is a standard action, and not for a full-round one", () => {
    const fight = lineUp({ a: 14, foe: 7 });
    expect(fight.violations("a", "ready", { with: { readied: "full" } })).toEqual([
      said("readiesFull"),
    ]);
    fight.act("a", "ready");
    expect(spent(fight, "a")).toEqual(["standard"]);
  });

  test("SAGA-TURN-19 a readied move pays for one move off turn, and nothing bigger", () => {
    const fight = readied({ readied: "move" });
    const notNow = [said("notYourTurn", { name: "a" })];
    expect(fight.violations("a", "move")).toEqual(notNow);
    fight.act("a", "trigger").answer("take");
    expect([fight.violations("a", "move"), fight.violations("a", "totalDefense")]).toEqual([
      [],
      notNow,
    ]);
    fight.act("a", "move");
    expect(fight.violations("a", "move")).toEqual(notNow);
  });

  test("SAGA-TURN-19 a readied attack may go to someone else, but stays an attack", () => {
    const fight = readied();
    fight.act("a", "trigger").answer("take");
    expect(fight.violations("a", "attack", { using: "pistol", at: "b" })).toEqual([]);
    expect(fight.violations("a", "move")).toEqual([said("notYourTurn", { name: "a" })]);
  });

  test("SAGA-TURN-19 a readied weapon that has left the hand does not fire", () => {
    const fight = readied();
    fight.item("a", "pistol").equipped = false;
    expect(fight.act("a", "trigger").answer("foe").totals("attack")).toEqual([]);
  });

  test("SAGA-TURN-20 14, triggered on 7, strikes at once and is on 7 ahead of the foe", () => {
    const fight = readied();
    fight.act("a", "trigger").answer("foe", [15]);
    expect([hp(fight), countOf(fight, "a"), whoseTurn(fight)]).toEqual([95, 7, "foe"]);
    expect(fight.violations("a", "trigger")).toEqual([said("nothingReadied", { name: "a" })]);
    expect(pass(fight, 3)).toEqual(["b", "a", "foe"]);
  });

  test("SAGA-RUL-15 two who are triggered by one foe stand ahead of it as they acted", () => {
    const fight = lineUp({ a: 14, b: 10, foe: 7 }, { b: 9 });
    for (const ref of ["a", "b"]) {
      fight.act(ref, "ready");
      fight.nextTurn();
    }
    for (const ref of ["a", "b"]) fight.act(ref, "trigger").answer("foe", [1]);
    expect([...order(fight), countOf(fight, "b")]).toEqual(["a", "b", "foe", 7]);
  });

  test("SAGA-TURN-20 one of a group who is triggered leaves the others where they were", () => {
    const together = { initiative: 14, group: "a" };
    const fight = readied({}, { a: together, z: together, b: 10, foe: 7 });
    fight.act("a", "trigger").answer("foe", [1]);
    expect(pass(fight, 4)).toEqual(["z", "b", "a", "foe"]);
  });

  test("SAGA-TURN-21 untaken, it lapses at the next turn, and 14 stays 14", () => {
    const fight = readied();
    fight.act("a", "trigger").answer("decline");
    expect(fight.violations("a", "trigger")).toEqual([]);
    fight.nextTurn();
    expect(fight.violations("a", "trigger")).toEqual([said("nothingReadied", { name: "a" })]);
    expect([countOf(fight, "a"), fight.violations("a", "ready")]).toEqual([14, []]);
  });

  test("SAGA-TURN-22 8, triggered on 19 of the next round, has no turn on 8", () => {
    const fight = lineUp({ foe: 19, a: 8, b: 3 });
    fight.nextTurn();
    fight.act("a", "ready");
    pass(fight, 2);
    fight.act("a", "trigger").answer("foe", [1]);
    expect([countOf(fight, "a"), ...pass(fight, 2), fight.encounter.round]).toEqual([
      19,
      "b",
      "a",
      3,
    ]);
  });
});
