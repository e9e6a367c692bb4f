import { expect, test } from "vitest";
import { said } from "../../support/texts.ts";
import { entry } from "../content.ts";
import { adept, duel, foe, hp, nextRound, plain, spent, started } from "./adepts.ts";

test.each([
  ["moveLightObject", 10, "move"],
  ["forceTrance", 10, "full"],
  ["searchFeelings", 15, "full"],
  ["senseForce", 15, "full"],
  ["senseSurroundings", 15, "swift"],
  ["telepathy", 15, "standard"],
])("%s is DC %i and a %s action", (action, difficulty, cost) => {
  const fight = started(duel([], { skills: { useTheForce: { trained: true, override: 0 } } }));
  expect(fight.act("H", action, { dice: [difficulty - 1] }).verdict).toBe("failure");
  expect(spent(fight)).toEqual([cost]);
  expect(fight.act("H", action, { dice: [difficulty] }).verdict).toBe("success");
});

test("four of the skill's uses take training", () => {
  const fight = duel([], { skills: {} });
  const barred = (action) => fight.violations("H", action, { at: "F" }).length;
  expect(["moveLightObject", "hurlLightObject", "forceTrance", "senseForce"].map(barred)).toEqual([
    1, 1, 1, 1,
  ]);
  expect(["searchFeelings", "senseSurroundings", "telepathy"].map(barred)).toEqual([0, 0, 0]);
});

test.each([
  [
    "Improved Move Light Object",
    entry("techniques/improved-move-light-object"),
    "moveLightObject",
    ["swift"],
  ],
  [
    "Improved Move Light Object",
    entry("techniques/improved-move-light-object"),
    "hurlLightObject",
    ["move"],
  ],
  ["Improved Sense Force", entry("techniques/improved-sense-force"), "senseForce", ["move"]],
  [
    "Improved Sense Surroundings",
    entry("techniques/improved-sense-surroundings"),
    "senseSurroundings",
    [],
  ],
])("%s takes less time (%#)", (_, technique, action, costs) => {
  const fight = started(duel([technique]));
  fight.act("H", action, { at: "F", dice: [1] });
  expect(spent(fight)).toEqual(costs);
});

test("a hurled light object must meet DC 15 and Reflex, and deals 1d6", () => {
  const fight = duel(
    [],
    {},
    { F: foe({ overrides: { reflex: 17 } }), G: foe({ overrides: { reflex: 10 } }) },
  );
  fight.act("H", "hurlLightObject", { at: "G", dice: [4] });
  fight.act("H", "hurlLightObject", { at: "F", dice: [6] });
  fight.act("H", "hurlLightObject", { at: "F", dice: [7, 6] });
  expect([hp(fight), hp(fight, "G")]).toEqual([94, 100]);
});

test("a trance heals the level each hour, twice that with Improved Force Trance, and four hours are a night's rest", () => {
  const after = (items, tranceHours) => {
    const fight = duel(items, { hp: 10, step: 2 });
    fight.act("H", "forceTrance", { with: { tranceHours }, dice: [10] });
    return [hp(fight, "H"), fight.state("H").step];
  };
  expect(after([], 3)).toEqual([22, 2]);
  expect(after([entry("techniques/improved-force-trance")], 3)).toEqual([34, 2]);
  expect(after([], 4)).toEqual([30, 0]);
});

test("telepathy is harder by 5 for each distance, and must meet an unwilling Will", () => {
  const fight = duel(
    [],
    {},
    { F: foe({ overrides: { will: 18 } }), A: plain({ overrides: { will: 18 } }) },
  );
  const verdict = (d20, options) =>
    fight.act("H", "telepathy", { ...options, dice: [d20] }).verdict;
  expect([14, 15].map((d20) => verdict(d20, { with: { telepathyDistance: "region" } }))).toEqual([
    "failure",
    "success",
  ]);
  expect([verdict(7, { at: "F" }), verdict(8, { at: "F" }), verdict(5, { at: "A" })]).toEqual([
    "failure",
    "success",
    "success",
  ]);
});

test.each([
  ["Improved Telepathy", entry("techniques/improved-telepathy"), "telepathy"],
  ["Kel Dor", entry("species/kel-dor"), "searchFeelings"],
  ["Kel Dor", entry("species/kel-dor"), "senseForce"],
])("%s rerolls and keeps the better (%#)", (_, item, action) => {
  const fight = duel([item]);
  const card = fight.act("H", action, { dice: [4] });
  expect(card.correct(card.buttons[0].choices, [2]).total("useTheForce")).toBe(14);
  expect(fight.act("H", "moveLightObject", { dice: [4] }).buttons).toEqual([]);
});

test("sense Force finds Force users who fail to hide, and Clear Mind rerolls the hiding", () => {
  const fight = duel([], {}, { F: adept([entry("talents/clear-mind")], { type: "npc" }) });
  const card = fight.act("H", "senseForce", { at: ["F", "G"], dice: [8, 7] });
  expect(card.textsOf("sensed", "notSensed")).toEqual([
    said("sensed", { name: "F" }),
    said("notSensed", { name: "G" }),
  ]);
  expect(card.buttons).toMatchObject([{ by: "F", target: 0 }]);
  expect(card.correct(card.buttons[0].choices, [8]).texts).toContainEqual(
    said("notSensed", { name: "F" }),
  );
});

test("Dark Side Sense rerolls a search for the dark side, which finds nobody else", () => {
  const others = { F: adept([], { type: "npc", darkSide: 1 }), G: adept([], { type: "npc" }) };
  const fight = duel([entry("talents/dark-side-sense")], {}, others);
  const card = fight.act("H", "senseForce", {
    at: ["F", "G"],
    with: { seeksDarkSide: true, hidesPresence: false },
    dice: [1],
  });
  expect(card.correct(card.buttons[0].choices, [5]).textsOf("sensed", "notSensed")).toEqual([
    said("sensed", { name: "F" }),
    said("notSensed", { name: "G" }),
  ]);
  expect(fight.act("H", "senseForce", { dice: [1] }).buttons).toEqual([]);
});

test("sense surroundings frees Perception from concealment until the next turn", () => {
  const fight = started(duel([]));
  const notice = () =>
    fight
      .act("H", "skillCheck", { using: "perception", with: { concealment: "total" }, dice: [10] })
      .total("check");
  expect(
    fight.act("H", "senseSurroundings", { with: { throughTotalCover: true }, dice: [9] }).verdict,
  ).toBe("failure");
  expect(notice()).toBe(2);
  fight.act("H", "senseSurroundings", { dice: [5] });
  expect(notice()).toBe(12);
  nextRound(fight);
  expect(notice()).toBe(2);
});
