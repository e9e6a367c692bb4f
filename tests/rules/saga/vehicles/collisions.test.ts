import { describe, expect, test } from "vitest";
import { sagaFight } from "../cast.ts";
import { hp } from "../rounds.ts";
import { faces, seat, ship, sortie, spacer } from "./hangar.ts";

// The strike fighter deals 6d6+16, and has SR 20, DR 10 and threshold 46. A TIE deals 4d6+12.
const BARE = { own: { shield: { value: 0, max: 0 } }, tie: { hp: { value: 200, max: 200 } } };
const CRASH = [...faces(4, 5), ...faces(6, 4)];
const lost = (fight) => [120 - hp(fight, "ship"), 200 - hp(fight, "tie"), 100 - hp(fight, "ace")];

test("a ram is Pilot -10 against Reflex, and each side takes the other's dice and Strength", () => {
  const fight = sortie(BARE);
  const card = fight.act("ace", "ram", { at: "tie", dice: [15] }).answer("decline", CRASH);
  expect(card.total("pilot")).toBe(15);
  expect(lost(fight)).toEqual([32 - 10, 40 - 10, 0]);
});

test("a ram that misses does half", () => {
  const fight = sortie(BARE);
  fight.act("ace", "ram", { at: "tie", dice: [14] }).answer("decline", CRASH);
  expect(lost(fight)).toEqual([16 - 10, 20 - 10, 0]);
});

test.each([
  ["halves a hit", 15, [7, ...CRASH], [6, 10, 0]],
  ["cancels a miss", 14, [7], [0, 0, 0]],
  ["fails below 15", 15, [6, ...CRASH], [22, 30, 0]],
])("a Pilot check to avoid it %s", (_, die, dice, losses) => {
  const fight = sortie(BARE);
  fight.act("ace", "ram", { at: "tie", dice: [die] }).answer("avoid", dice);
  expect(lost(fight)).toEqual(losses);
});

test("all-out speed doubles it, and those with cover take what passes the threshold", () => {
  const fight = sortie(BARE);
  fight.act("ship", "collision", { at: "tie", with: { atAllOut: true }, dice: CRASH });
  expect(lost(fight)).toEqual([64 - 10, 80 - 10, 64 - 46]);
});

test("a rider with no cover takes all of it", () => {
  const fight = sagaFight({ ship: ship("74-z-speeder-bike"), ace: spacer("pilot") });
  seat(fight, "ace", "pilot");
  fight.act("ship", "collision", { with: { obstacleSize: "large" } }).answer("decline", [5, 5]);
  expect([hp(fight, "ship"), hp(fight, "ace")]).toEqual([35, 90]);
});

test.each([
  [12, "hit"],
  [11, "miss"],
])("a Gargantuan hulk drifts in at +5: a %i is a %s", (die, verdict) => {
  const choices = { obstacleSize: "gargantuan", drifting: true };
  expect(sortie().act("ship", "collision", { with: choices, dice: [die] }).verdict).toBe(verdict);
});

describe("at 0 hit points", () => {
  function struck(amount) {
    const fight = sortie({ own: { ...BARE.own, hp: { value: 5, max: 120 } } });
    const card = fight.act("ship", "takeDamage", { with: { amount: String(amount + 10) } });
    return { fight, card };
  }

  test("a hit below the threshold disables a vehicle, and spares its crew", () => {
    const { fight } = struck(45);
    expect(fight.state("ship")).toMatchObject({ dead: false, step: 5 });
    expect([hp(fight, "ace"), fight.state("ace").riding]).toEqual([100, "ship"]);
  });

  test("one that reaches it destroys the vehicle, and those aboard take half the excess", () => {
    const { fight, card } = struck(46 + 21);
    expect(fight.state("ship")).toMatchObject({ dead: true, vehicle: { seats: [] } });
    expect(["ace", "gunner", "tech"].map((ref) => hp(fight, ref))).toEqual([90, 90, 90]);
    card.undo();
    expect([hp(fight, "ace"), fight.stats("ace").crewPosition.roles]).toEqual([100, ["pilot"]]);
  });
});
