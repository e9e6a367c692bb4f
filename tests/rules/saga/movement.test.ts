import { describe, expect, test } from "vitest";
import { said } from "../support/texts.ts";
import { armor, sword } from "./cast.ts";
import { entry } from "./content.ts";
import {
  armed,
  bonuses,
  gun,
  pass,
  reflex,
  skilled,
  skirmish,
  spent,
  THREATENED,
} from "./rounds.ts";

/** What an action takes out of a fresh turn. */
function cost(hero, action, options) {
  const fight = skirmish(hero);
  fight.act("hero", action, options);
  return spent(fight);
}
const violations = (action, choices, hero = armed(0, [sword()])) =>
  skirmish(hero).violations("hero", action, { at: "foe", with: choices });
const beyond = (squares) => [said("tooFar", { most: squares })];

describe("moving", () => {
  test("SAGA-ACT-05 a charge is at +2, and at -2 Reflex until the next turn", () => {
    const fight = skirmish(armed(5, [sword()], { overrides: { reflex: 16 } }));
    expect(bonuses(fight.act("hero", "charge", { at: "foe", dice: [1] }))).toEqual([7]);
    pass(fight, 2);
    expect(reflex(fight)).toBe(14);
    fight.nextTurn();
    expect(reflex(fight)).toBe(16);
  });

  test("SAGA-ACT-05 it covers from 2 squares up to one's speed", () => {
    expect([1, 2, 6, 7].map((squares) => violations("charge", { squares }))).toEqual([
      [said("chargeTooShort")],
      [],
      [],
      beyond(6),
    ]);
  });

  test("SAGA-ACT-06 difficult squares count twice, and an obstacle stops it", () => {
    expect([4, 5].map((squares) => violations("charge", { squares, difficultSquares: 2 }))).toEqual(
      [[], beyond(6)],
    );
    expect(violations("charge", { chargeBlocked: true })).toEqual([
      said("Objection.chargeBlocked"),
    ]);
  });

  test("SAGA-ACT-07 actions may come before a charge, but not after", () => {
    const fight = skirmish(armed(0, [sword()]));
    fight.act("hero", "move");
    expect(fight.violations("hero", "charge", { at: "foe" })).toEqual([]);
    fight.act("hero", "charge", { at: "foe", dice: [1] });
    expect(fight.violations("hero", "activate")).toEqual([said("chargeEndsTurn")]);
  });

  test("SAGA-ACT-23 at speed 6, 1 or 6 squares are one action and 7 are two", () => {
    expect([1, 6, 7].map((squares) => cost({}, "move", { with: { squares } }))).toEqual([
      ["move"],
      ["move"],
      ["move", "move"],
    ]);
  });

  test.each([
    ["SAGA-ACT-27", "standUp", true, "move", "swift"],
    ["SAGA-ACT-33", "fallProne", false, "swift", undefined],
  ])("%s %s is quicker with Acrobatics 15", (_, action, prone, usual, quick) => {
    const fight = skirmish({ prone });
    fight.act("hero", action);
    expect([spent(fight), fight.state("hero").prone]).toEqual([[usual], !prone]);
    expect(cost({ prone, ...skilled("acrobatics", 5) }, action, { dice: [10] })[0]).toBe(quick);
  });

  test.each([
    ["standUp", true, "move"],
    ["fallProne", false, "swift"],
  ])("SAGA-RUL-33 %s with Acrobatics 14 works, at the usual cost", (action, prone, usual) => {
    const fight = skirmish({ prone, ...skilled("acrobatics", 5) });
    fight.act("hero", action, { dice: [9] });
    expect([spent(fight), fight.state("hero").prone]).toEqual([[usual], !prone]);
  });

  const withdraw = (squares) =>
    skirmish({}, armed(0, [sword()])).act("hero", "withdraw", { with: { squares, ...THREATENED } });

  test("SAGA-ACT-28 a withdrawal's first square must get clear, and does not provoke", () => {
    expect(violations("withdraw", { clearInOne: false })).toEqual([said("cannotWithdraw")]);
    expect([withdraw(1).offers, cost({}, "withdraw")]).toEqual([[], ["move"]]);
  });

  test("SAGA-ACT-29 it covers half speed, and later squares can provoke", () => {
    expect([3, 4].map((squares) => violations("withdraw", { squares }))).toEqual([[], beyond(3)]);
    expect(withdraw(3).offers).toHaveLength(1);
  });

  test.each([
    [{}, 24],
    [{ items: [armor({ weight: "heavyArmor" })] }, 12],
    [{ heavyLoad: true }, 12],
  ])("SAGA-ACT-41 %j runs %i squares in a full round", (hero, most) => {
    expect([most, most + 1].map((squares) => violations("run", { squares }, hero))).toEqual([
      [],
      beyond(most),
    ]);
    expect(cost(hero, "run")).toEqual(["full"]);
  });
});

describe("handling things", () => {
  const stowed = (more, ...items) => armed(0, [sword({ equipped: false, ...more }), ...items]);

  test("SAGA-ACT-24 drawing and holstering are move actions, or swift with Quick Draw", () => {
    const fight = skirmish(stowed());
    const inHand = ["draw", "holster"].map(
      (action) => fight.act("hero", action) && fight.item("hero", "sword").equipped,
    );
    expect([inHand, spent(fight)]).toEqual([
      [true, false],
      ["move", "move"],
    ]);
    expect(cost(stowed({}, entry("feats/quick-draw")), "draw")).toEqual(["swift"]);
  });

  test("SAGA-ACT-24 only the proficient light a lightsaber as they draw it", () => {
    expect(
      [true, false].map((familiar) => cost(stowed({ group: "lightsabers", familiar }), "draw")),
    ).toEqual([["move"], ["move", "swift"]]);
  });

  test("SAGA-ACT-25 picking up and manipulating are move actions, Quick Draw or not", () => {
    expect([
      cost(stowed({ kept: "ground" }, entry("feats/quick-draw")), "draw"),
      cost({}, "manipulate"),
    ]).toEqual([["move"], ["move"]]);
  });

  test("SAGA-ACT-26 a closed container takes two move actions", () => {
    expect(cost(stowed({ kept: "container" }), "draw")).toEqual(["move", "move"]);
    expect(cost({}, "manipulate", { with: { fromContainer: true } })).toEqual(["move", "move"]);
  });

  test("SAGA-ACT-30 activating an item is a swift action", () => {
    expect(cost({}, "activate")).toEqual(["swift"]);
  });

  test("SAGA-ACT-31 to stun and back is two swift actions", () => {
    const fight = skirmish();
    const modes = [1, 2].map(
      () => fight.act("hero", "switchMode") && fight.item("hero", "pistol").mode,
    );
    expect([modes, spent(fight)]).toEqual([
      ["stun", "lethal"],
      ["swift", "swift"],
    ]);
  });

  test("SAGA-ACT-31 changing the mode in an attack's dialog costs the same", () => {
    expect(
      cost(armed(0, [gun()]), "attack", { using: "pistol", with: { mode: "stun" }, dice: [1] }),
    ).toEqual(["standard", "swift"]);
  });

  test("SAGA-ACT-32 dropping is a swift action, at most a square away", () => {
    expect([1, 2].map((squaresAway) => violations("drop", { squaresAway }))).toEqual([
      [],
      [said("dropTooFar")],
    ]);
    const fight = skirmish();
    fight.act("hero", "drop");
    expect([fight.item("hero", "pistol"), spent(fight)]).toMatchObject([
      { equipped: false, kept: "ground" },
      ["swift"],
    ]);
  });
});
