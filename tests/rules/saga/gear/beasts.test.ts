import { describe, expect, test } from "vitest";
import { dummy, levels, sagaFight, scores, sword } from "../cast.ts";
import { entry } from "../content.ts";
import { attackWith, statsWith } from "./owner.ts";

const SIZES = [
  "fine",
  "diminutive",
  "tiny",
  "small",
  "medium",
  "large",
  "huge",
  "gargantuan",
  "colossal",
];
const JAWS = ["1", "1d2", "1d3", "1d4", "1d6", "1d8", "2d6", "3d6", "4d6"];
const LIMBS = ["1", "1", "1d2", "1d3", "1d4", "1d6", "1d8", "2d6", "3d6"];
const [BITE, CLAW] = [entry("weapons/bite"), entry("weapons/claw")];
const beast = (count) => entry("classes/beast", { levels: count });

test.each([
  ["Bite", BITE, "piercing", JAWS],
  ["Gore", entry("weapons/gore"), "piercing", JAWS],
  ["Claw", CLAW, "slashing", LIMBS],
  ["Slam", entry("weapons/slam"), "bludgeoning", LIMBS],
  ["Sting", entry("weapons/sting"), "piercing", LIMBS],
])("%s follows its owner's size", (_, weapon, type, dice) => {
  expect(SIZES.map((size) => attackWith(statsWith([weapon], { size }), weapon.id).dice)).toEqual(
    dice,
  );
  expect(weapon.types).toEqual([type]);
});

test("Beast: natural weapons add Strength and half its level, and other weapons only Strength", () => {
  const stats = statsWith([beast(7), BITE, sword()], { abilities: scores({ str: 2 }) });

  expect(attackWith(stats, "bite").damage.total).toBe(2 + 3);
  expect(attackWith(stats, "sword").damage.total).toBe(2);
});

test("Beast: a full attack uses every natural weapon, with no penalty", () => {
  const items = [beast(4), BITE, CLAW, { ...CLAW, id: "left" }];
  const fight = sagaFight({ cat: { size: "large", items }, prey: dummy() });

  const card = fight.act("cat", "fullAttack", {
    using: "bite",
    at: "prey",
    dice: [10, 8, 10, 6, 10, 6],
  });

  expect(card.totals("attack")).toEqual([13, 13, 13]);
  expect(fight.state("prey").hp.value).toBe(100 - (8 + 2) - (6 + 2) - (6 + 2));
});

describe("challenge level", () => {
  test.each([
    ["two nonheroic levels", [levels(2, { heroic: false })], 0],
    [
      "three heroic and seven nonheroic levels",
      [levels(3), levels(7, { id: "other", heroic: false })],
      5,
    ],
    ["one beast level", [beast(1)], 0],
    ["six beast levels", [beast(6)], 5],
  ])("of %s", (_, items, level) => {
    expect(statsWith(items).challengeLevel.total).toBe(level);
  });

  test("can be typed", () => {
    expect(statsWith([levels(3)], { overrides: { challengeLevel: 7 } }).challengeLevel.total).toBe(
      7,
    );
  });
});
