import { describe, expect, test } from "vitest";
import { said } from "../support/texts.ts";
import { sheet, toHit } from "./blows.ts";
import { levels, pistol, sagaFight, scores } from "./cast.ts";

const roll = (hero, action, using, die, choices = {}) =>
  sagaFight({ hero }).act("hero", action, { using, with: choices, dice: [die] });
const bonus = (hero, using, action = "skillCheck") =>
  roll(hero, action, using, 10).total("check") - 10;

/** Use Computer +9: half of level 4, Intelligence +2, and training. */
const slicer = (step, ...gear) => ({
  step,
  abilities: scores({ int: 2 }),
  skills: { useComputer: { trained: true } },
  items: [levels(4), ...gear],
});
const datapad = (step, more = {}) => ({
  type: "equipment",
  id: "datapad",
  equipped: true,
  usedFor: ["useComputer"],
  step,
  ...more,
});

describe("skill and ability checks", () => {
  test.each([
    [0, 0],
    [1, -1],
    [2, -2],
    [3, -5],
    [4, -10],
  ])("SAGA-CON-01 step %i gives %i to skill and ability checks", (step, penalty) => {
    expect(bonus(slicer(step), "useComputer")).toBe(9 + penalty);
    expect(bonus(slicer(step), "int", "abilityCheck")).toBe(2 + penalty);
  });

  test("SAGA-CON-01 the penalty can turn a check that just meets its DC into a failure", () => {
    const verdict = (step) =>
      roll(slicer(step), "skillCheck", "useComputer", 6, { difficulty: 15 }).verdict;
    expect([0, 1].map(verdict)).toEqual(["success", "failure"]);
  });

  test("SAGA-CON-06 a damaged device hinders the skill it is used for, on top of its user's step", () => {
    expect(bonus(slicer(0, datapad(2)), "useComputer")).toBe(7);
    expect(bonus(slicer(1, datapad(2)), "useComputer")).toBe(6);
  });

  test("SAGA-CON-06 it hinders no other skill, and nothing once put away", () => {
    expect(bonus(slicer(0, datapad(2)), "perception")).toBe(2);
    expect(bonus(slicer(0, datapad(2, { equipped: false })), "useComputer")).toBe(9);
  });

  test("SAGA-CON-12 a disabled device does not work", () => {
    const fight = sagaFight({ hero: slicer(0, datapad(5)) });
    expect(fight.violations("hero", "skillCheck", { using: "useComputer" })).toEqual([
      said("deviceDisabled", { name: "datapad" }),
    ]);
  });

  test("SAGA-DEF-05 a droid has no Constitution to check", () => {
    const fight = sagaFight({ droid: { nature: "droid" } });
    expect(fight.violations("droid", "abilityCheck", { using: "con" })).toEqual([
      said("Objection.noConstitution", { name: "droid" }),
    ]);
  });

  test("SAGA-DEF-07 skills go by character level, nonheroic levels included", () => {
    expect(
      bonus({ items: [levels(4, { heroic: false }), levels(4, { id: "scout" })] }, "perception"),
    ).toBe(4);
  });
});

describe("totals typed in by hand", () => {
  const typed = (more) => ({
    abilities: scores({ dex: 3 }),
    overrides: { reflex: 18, fortitude: 16, will: 14, speed: 8 },
    skills: { pilot: { override: 12 } },
    items: [levels(2), pistol({ overrides: { attack: 7 } })],
    ...more,
  });

  test.each([
    [0, [18, 16, 14, 12, 7]],
    [3, [13, 11, 9, 7, 2]],
  ])("SAGA-CON-01 at step %i, typed defenses, skill and attack come to %j", (step, wanted) => {
    const hero = typed({ step });
    const { reflex, fortitude, will } = sheet(hero);
    expect([reflex.total, fortitude.total, will.total, bonus(hero, "pilot"), toHit(hero)]).toEqual(
      wanted,
    );
  });

  test("SAGA-CON-02 a typed speed is halved at step 4", () => {
    expect(sheet(typed({ step: 4 })).speeds.land.total).toBe(4);
  });

  test("SAGA-DEF-09 a typed Reflex still loses Dexterity", () => {
    expect(sheet(typed({ flatFooted: true })).reflex.total).toBe(15);
  });

  test("SAGA-DEF-12 the threshold follows a typed Fortitude", () => {
    expect(sheet(typed({ size: "large" })).threshold.total).toBe(21);
  });
});
