import { describe, expect, test } from "vitest";
import { turnKey } from "../../../src/rules/core/encounter.ts";
import { said } from "../support/texts.ts";
import { reasonFor } from "./blows.ts";
import { dummy, sagaFight, scores, sword, trait } from "./cast.ts";
import {
  armed,
  bonuses,
  countOf,
  gun,
  meeting,
  MISS,
  order,
  pass,
  reflex,
  SHOT,
  skilled,
  skirmish,
  spent,
  THREATENED,
  TOO_FEW,
  whoseTurn,
} from "./rounds.ts";

/** People with these Initiative modifiers, not yet seated. */
const crowd = (modifiers) =>
  sagaFight(
    Object.fromEntries(
      Object.entries(modifiers).map(([ref, by]) => [ref, skilled("initiative", by)]),
    ),
  );
const UNAWARE = { aware: false };

describe("initiative", () => {
  test("SAGA-TURN-01 everyone has one turn a round, in the same order", () => {
    const fight = skirmish();
    expect(pass(fight, 6)).toEqual(["foe", "ally", "hero", "foe", "ally", "hero"]);
    expect(fight.encounter.round).toBe(3);
  });

  test("SAGA-TURN-01 two requests to end one turn pass only that turn", () => {
    const fight = skirmish();
    const using = turnKey(fight.encounter);
    fight.act("hero", "endTurn", { using });
    expect(reasonFor(() => fight.track("nextTurn", { using }))).toBe("BB.Problem.turnOver");
    expect(whoseTurn(fight)).toBe("foe");
  });

  test("SAGA-TURN-01 nobody ends another's turn", () => {
    const fight = skirmish();
    expect(reasonFor(() => fight.act("ally", "endTurn", { using: turnKey(fight.encounter) }))).toBe(
      "BB.Turn.notYours",
    );
  });

  test("SAGA-TURN-01 the defeated and the unconscious are skipped", () => {
    const marked = meeting().begin({ hero: 20, foe: { initiative: 10, defeated: true }, ally: 5 });
    expect(pass(marked, 2)).toEqual(["ally", "hero"]);
    expect(pass(skirmish(undefined, dummy({ step: 5 })), 2)).toEqual(["ally", "hero"]);
  });

  test("SAGA-TURN-01 the turn comes to rest even when everyone is down", () => {
    const fight = sagaFight({ a: { step: 5 }, b: { step: 5 } }).begin({ a: 2, b: 1 });
    expect(pass(fight, 2)).toEqual(["b", "a"]);
  });

  test("SAGA-TURN-01 skipping to the next round still ends what the skipped turns would", () => {
    const fight = skirmish();
    fight.act("foe", "addEffect", { with: { effectTarget: "reflex" } });
    expect(reflex(fight, "foe")).toBe(8);
    fight.track("nextRound");
    expect([fight.encounter.round, whoseTurn(fight), reflex(fight, "foe")]).toEqual([
      2,
      "hero",
      10,
    ]);
  });

  test("SAGA-TURN-02 Initiative is rolled once, untrained or not, and the highest leads", () => {
    const fight = crowd({ a: 7 });
    fight.add("b", { abilities: scores({ dex: 1 }) });
    fight.begin({ a: {}, b: {} }, [12, 17]);
    expect([whoseTurn(fight), ...pass(fight, 2)]).toEqual(["a", "b", "a"]);
    expect([countOf(fight, "a"), countOf(fight, "b")]).toEqual([19, 18]);
  });

  test("SAGA-TURN-03 a tie goes to the higher modifier, then to as many roll-offs as it takes", () => {
    expect(order(crowd({ a: 3, b: 8 }).begin({ a: {}, b: {} }, [14, 9]))).toEqual(["b", "a"]);
    expect(order(crowd({ a: 3, b: 3 }).begin({ a: {}, b: {} }, [9, 9, 5, 5, 2, 11]))).toEqual([
      "b",
      "a",
    ]);
  });

  test("SAGA-TURN-05 a latecomer whose count has passed waits for the next round", () => {
    const fight = crowd({ a: 0, b: 0, late: 0 }).begin({ a: 12, b: 5 }).seat({ late: {} });
    fight.nextTurn([18]);
    expect([whoseTurn(fight), ...pass(fight, 2)]).toEqual(["b", "late", "a"]);
  });

  test("SAGA-TURN-05 a latecomer whose count is still to come acts this round", () => {
    const fight = crowd({ a: 0, b: 0, late: 0 }).begin({ a: 12, b: 5 }).seat({ late: {} });
    fight.nextTurn([8]);
    expect([whoseTurn(fight), fight.encounter.round]).toEqual(["late", 1]);
  });
});

describe("groups", () => {
  test("SAGA-TURN-04 a group rolls once at its lowest modifier and shares a turn", () => {
    const fight = crowd({ a: 7, b: 2, c: 4, d: 0 }).seat({ a: {}, b: {}, c: {}, d: 3 });
    fight.track("group", { at: ["a", "b", "c"] });
    fight.track("startCombat", { dice: [13] });
    expect(["a", "b", "c"].map((id) => countOf(fight, id))).toEqual([15, 15, 15]);
    expect([whoseTurn(fight), ...pass(fight, 2)]).toEqual(["a+b+c", "d", "a+b+c"]);
  });

  test("SAGA-TURN-04 copies group by themselves, keep their own actions, and can be parted", () => {
    const fight = crowd({ a: 0, b: 0, c: 0 }).seat({
      a: { kin: "x", initiative: 9 },
      b: { kin: "x" },
      c: 3,
    });
    fight.track("group");
    fight.track("startCombat");
    fight.act("a", "run");
    expect([fight.violations("a", "run"), fight.violations("b", "run")]).toEqual([TOO_FEW, []]);
    fight.track("group", { using: "apart", at: ["a", "b"] });
    expect([whoseTurn(fight), ...pass(fight, 2)]).toEqual(["a", "b", "c"]);
  });

  test("SAGA-TURN-04 grouping whoever is acting gives nobody else a second turn", () => {
    const fight = crowd({ a: 0, b: 0, c: 0, d: 0 }).begin({ a: 20, b: 15, c: 10, d: 5 });
    pass(fight, 2);
    fight.track("group", { at: ["a", "c"] });
    expect(pass(fight, 1)).toEqual(["d"]);
  });

  test("SAGA-TURN-04 one who has left its group has a turn that passes only once", () => {
    const fight = crowd({ a: 0, b: 0 }).begin({ a: 9, b: { initiative: 8, group: "a" } });
    const using = turnKey(fight.encounter);
    fight.nextTurn();
    expect(reasonFor(() => fight.track("nextTurn", { using }))).toBe("BB.Problem.turnOver");
  });
});

describe("surprise", () => {
  const nimble = (items) =>
    armed(0, items, { abilities: scores({ dex: 3 }), overrides: { reflex: 17 } });
  const ambush = (settings, foe = nimble([sword()])) =>
    meeting(nimble([gun()]), foe, settings).begin({
      hero: 15,
      foe: { initiative: 9, ...UNAWARE },
      ally: 5,
    });

  test.each([true, false])(
    "SAGA-TURN-06 with everyone's awareness %s there is no surprise",
    (aware) => {
      const fight = meeting().begin({
        hero: { initiative: 9, aware },
        foe: { initiative: 5, aware },
      });
      expect([fight.encounter.phase, whoseTurn(fight), fight.state("foe").flatFooted]).toEqual([
        "",
        "hero",
        false,
      ]);
    },
  );

  test("SAGA-TURN-07 two of five are aware, and the rest roll after their two turns", () => {
    const fight = crowd({ a: 0, b: 0, c: 0, d: 0, e: 0 }).begin(
      { a: {}, b: {}, c: UNAWARE, d: UNAWARE, e: UNAWARE },
      [10, 8],
    );
    expect(reasonFor(() => fight.track("rollInitiative", { at: "c" }))).toBe(
      "SAGA.Problem.unaware",
    );
    expect([whoseTurn(fight), ...pass(fight, 1), countOf(fight, "c")]).toEqual(["a", "b", null]);
    fight.nextTurn([20, 9, 2]);
    expect([fight.encounter.round, fight.encounter.phase, whoseTurn(fight)]).toEqual([1, "", "c"]);
    expect(order(fight)).toEqual(["c", "a", "d", "b", "e"]);
  });

  test("SAGA-TURN-07 the unaware do not act with the aware of their group", () => {
    const fight = crowd({ a: 0, b: 0 }).begin(
      { a: { group: "g" }, b: { group: "g", ...UNAWARE } },
      [10],
    );
    expect([whoseTurn(fight), fight.state("b").flatFooted]).toEqual(["a", true]);
  });

  test("SAGA-TURN-08 a surprise turn is one action, never a full-round one", () => {
    const fight = ambush();
    const refused = [said("surpriseTurn")];
    expect([fight.violations("hero", "run"), fight.violations("hero", "attack", SHOT)]).toEqual([
      refused,
      [],
    ]);
    fight.act("hero", "move");
    expect(fight.violations("hero", "attack", SHOT)).toEqual(refused);
    pass(fight, 2);
    expect(fight.violations("hero", "run")).toEqual([]);
  });

  test("SAGA-TURN-09 the unaware have no Dexterity bonus until their turn in round 1", () => {
    const fight = ambush();
    expect(pass(fight, 2)).toEqual(["ally", "hero"]);
    expect(fight.act("hero", "attack", MISS).total("against", { defense: "reflex" })).toBe(14);
    fight.nextTurn();
    expect(reflex(fight, "foe")).toBe(17);
  });

  test.each([
    [false, 17],
    [true, 14],
  ])(
    "SAGA-RUL-14 with the setting %s, Reflex in one's surprise turn is %i",
    (flatFootedUntilRegularTurn, expected) => {
      const fight = ambush({ flatFootedUntilRegularTurn });
      expect([reflex(fight), fight.state("ally").flatFooted]).toEqual([expected, true]);
      pass(fight, 2);
      expect(reflex(fight)).toBe(17);
    },
  );

  test("SAGA-TURN-10 the flat-footed take no free actions and no attacks of opportunity", () => {
    const fight = ambush();
    expect(fight.violations("foe", "freeAction")).toEqual([said("noFreeActions")]);
    expect(fight.act("hero", "move", { with: THREATENED }).offers).toEqual([]);
  });

  test("SAGA-TURN-10 Combat Reflexes lets the flat-footed make attacks of opportunity", () => {
    const fight = ambush({}, nimble([sword(), trait("combatReflexes")]));
    expect(fight.act("hero", "move", { with: THREATENED }).offers).toHaveLength(1);
  });

  test("SAGA-TURN-17 a delay in the surprise round does not start that round again", () => {
    const fight = meeting().begin({ hero: 15, foe: { initiative: 9, ...UNAWARE }, ally: 5 });
    fight.nextTurn();
    fight.act("ally", "delay", { with: { count: 2 } });
    expect([whoseTurn(fight), fight.encounter.phase]).toEqual(["ally", "surprise"]);
  });
});

describe("the actions of a turn", () => {
  const after = (actions, settings) => {
    const fight = skirmish(undefined, undefined, settings);
    for (const action of actions) {
      expect(fight.violations("hero", action)).toEqual([]);
      fight.act("hero", action);
    }
    return fight;
  };

  test("SAGA-TURN-11 one of each action in any order, and all of them again next turn", () => {
    expect(after(["fightDefensively"]).violations("hero", "attack", SHOT)).toEqual(TOO_FEW);
    const fight = after(["activate", "fightDefensively", "move"]);
    expect(fight.violations("hero", "activate")).toEqual(TOO_FEW);
    expect(fight.violations("ally", "move")).toEqual([said("notYourTurn", { name: "ally" })]);
    pass(fight, 3);
    expect(fight.violations("hero", "run")).toEqual([]);
  });

  test("SAGA-TURN-11 with counting off, nothing is spent or objected to", () => {
    const fight = after(["run", "run", "move"], { countActions: false });
    expect([spent(fight), fight.violations("ally", "move")]).toEqual([[], []]);
  });

  test.each([
    [["move", "move", "activate"], "activate"],
    [["activate", "activate", "activate"], "activate"],
    [["move", "move"], "move"],
    [["move", "move"], "fightDefensively"],
  ])("SAGA-TURN-12 %j fits a turn, and then %s does not", (actions, more) => {
    expect(after(actions).violations("hero", more)).toEqual(TOO_FEW);
  });

  test("SAGA-TURN-13 a full-round action shares its turn with nothing", () => {
    expect(after(["activate"]).violations("hero", "run")).toEqual(TOO_FEW);
    expect(after(["run"]).violations("hero", "activate")).toEqual(TOO_FEW);
  });

  test("SAGA-TURN-14 a free action costs nothing, on one's turn or off it", () => {
    const fight = after(["freeAction", "run", "freeAction"]);
    expect([spent(fight), fight.violations("ally", "freeAction")]).toEqual([["full"], []]);
  });
});

describe("timed effects", () => {
  const add = (fight, duration, more) =>
    fight.act("hero", "addEffect", {
      with: { effectTarget: "reflex", effectValue: 2, duration, ...more },
    });
  const overTurns = (fight, turns) =>
    Array.from({ length: turns }, () => fight.nextTurn() && reflex(fight));

  test("SAGA-TURN-16 two rounds from count 10 of round 1 end just before 10 in round 3", () => {
    const fight = skirmish();
    fight.nextTurn();
    add(fight, "count", { rounds: 2 });
    expect(overTurns(fight, 6)).toEqual([12, 12, 12, 12, 12, 10]);
    expect([fight.encounter.round, whoseTurn(fight)]).toEqual([3, "foe"]);
  });

  test.each([
    ["turnStart", [12, 12, 10, 10], 10],
    ["turnEnd", [12, 12, 12, 10], 10],
    ["encounter", [12, 12, 12, 12], 10],
    ["removed", [12, 12, 12, 12], 12],
  ])("SAGA-TURN-16 a user's effect that lasts to %s", (duration, byTurn, afterwards) => {
    const fight = skirmish();
    add(fight, duration);
    expect(overTurns(fight, 4)).toEqual(byTurn);
    fight.act("hero", "endEncounter");
    expect(reflex(fight)).toBe(afterwards);
  });

  test("SAGA-TURN-16 any effect can be removed by hand", () => {
    const fight = meeting();
    add(fight, "removed");
    fight.act("hero", "removeEffect", { using: "0" });
    expect(reflex(fight)).toBe(10);
  });

  test.each([
    ["nextAttack", [2, 0]],
    ["turnStart", [0, 0]],
    ["turnEnd", [2, 0]],
    ["count", [2, 2]],
  ])(
    "SAGA-TURN-16 with no tracker each attack is a turn, for an effect that lasts to %s",
    (duration, expected) => {
      const fight = meeting();
      add(fight, duration, { effectTarget: "attack" });
      expect([1, 2].flatMap(() => bonuses(fight.act("hero", "attack", MISS)))).toEqual(expected);
    },
  );

  test("SAGA-TURN-16 with no tracker, a defense outlasts a move but not the next attack", () => {
    const fight = meeting();
    fight.act("hero", "totalDefense");
    fight.act("hero", "move");
    expect([reflex(fight), fight.violations("hero", "attack", SHOT)]).toEqual([15, []]);
    fight.act("hero", "attack", MISS);
    expect(reflex(fight)).toBe(10);
  });
});

test("grouping in the middle of a turn does not begin that turn again", () => {
  const fight = sagaFight({ a: { type: "npc" }, b: { type: "npc" }, c: {} }).begin({
    a: 20,
    b: 15,
    c: 10,
  });
  fight.act("a", "fightDefensively");
  fight.track("group", { at: ["a", "b"] });
  fight.track("beginTurn");
  expect(fight.stats("a").reflex.total).toBe(12);
});
