import { describe, expect, test } from "vitest";
import { armed, gun, hp, meeting } from "../rules/saga/rounds.ts";
import { CUTTER, SKIFF, WARDEN } from "./blocks.ts";
import { namesOf, read } from "./reading.ts";

const skiff = (from, to) => read(SKIFF.replace(from, to));
const LINES = /Ranged[^]*(?=\nFighting)/;

describe("guns", () => {
  test("one that is on several lines is one gun", () => {
    const { values, warnings } = read(SKIFF);
    expect([values.attacks.map(({ damage }) => damage), warnings]).toEqual([
      ["3d10x2", "2d10x2", "8d10x2"],
      [],
    ]);
  });

  test.each([
    ["cannon +4 (3d8) and blaster +4 (3d6) or cannon +4 (3d8) and launcher +4 (6d6)", 3],
    ["cannon +4 (3d8) or cannon +4 (3d8) and launcher +4 (6d6)", 2],
    ["cannon +4 (3d8) and cannon +4 (3d8) or cannon +4 (3d8) and launcher +4 (6d6)", 3],
    ["cannon +4 (3d8)\nRanged cannon +4 (3d8)", 2],
  ])("%j are %i", (lines, count) => {
    const block = SKIFF.replace(LINES, `Ranged ${lines}`).replace(/\nPayload[^]*/, "");
    const { draft, warnings } = read(block);
    expect([namesOf(draft, "weapon").length, warnings]).toEqual([count, []]);
  });

  test("a second way to fire one is quoted, and makes no second gun", () => {
    const { values, warnings } = skiff(
      "\nFighting",
      " or\nRanged laser cannon +2 (see below) with Rapid Shot$&",
    );
    expect([values.attacks.length, warnings]).toEqual([3, [expect.stringContaining("Rapid Shot")]]);
  });

  test("a tractor beam has a grapple in place of damage", () => {
    expect(skiff("Dmg 2d10x2", "Grapple: +30").warnings).toEqual([]);
  });

  test("a splash is read past a note in brackets", () => {
    const { items } = skiff("2d10x2", "2d10x2 (3d10x2 fire-linked), 2-square burst").draft;
    expect(items.find(({ name }) => name === "Blaster cannon").system).toMatchObject({
      area: "burst",
      areaSize: 2,
    });
  });

  test("each gets the rounds that are named most like it", () => {
    const { draft, warnings } = skiff("Payload 6", "Payload 2 homing missiles, 6");
    expect([draft.items.at(-1).system.shots.max, warnings]).toEqual([
      6,
      [expect.stringContaining("“2 homing missiles” was not carried over")],
    ]);
  });
});

test.each([
  ["Cargo 2 tons", "Cargo 2 (1 hidden) tons", { cargo: 2000 }],
  ["41,000 (19,000 used)", "19,000 used", { price: 0, usedPrice: 19_000 }],
  ["Crew 3", "Vehicle Statistics\nCrew 3", { crewSize: 3 }],
])("%s printed as %j is read", (from, to, vehicle) => {
  const { draft, warnings } = skiff(from, to);
  expect([draft.creature.vehicle, warnings]).toMatchObject([vehicle, []]);
});

test.each([
  ["Passengers 4", "Passengers 4 (troops), 9 (prisoners)"],
  ["Crew 3", "Crew: l3"],
  ["Cargo 2", "Cargo 2O"],
  ["Space 3x3", "Space 3x6"],
  ["Space 3x3", "Space 3x3 or 2x2 (starship scale)"],
  ["Space 3x3", "Space Sx3"],
  ["2d10x2", "2d10x2 or 4d6 stun"],
  ["Crew 3", "Possessions flares\nCrew 3"],
])("%s printed as %j cannot all be stored, and draws a warning", (from, to) => {
  expect(skiff(from, to).warnings).toHaveLength(1);
});

test("a creature's crew draws a warning", () => {
  expect(read(`${WARDEN}\nCrew 1 (normal)`).warnings).toEqual([expect.stringContaining("Crew 1")]);
});

describe("SAGA-ATK-07 a printed Vehicular Combat", () => {
  /** "hero" has +10 for 25 damage. The skiff has Reflex 15, Pilot +7, DR 10 and 70 hit points. */
  function underFire(block) {
    const { creature, items } = read(block).draft;
    const owned = items.map(({ system, type, id, name }) => ({ ...system, type, id, name }));
    const fight = meeting(armed(10, [gun({ damage: "25" })]), {
      ...creature,
      type: "vehicle",
      items: owned,
    }).begin({ foe: 20, hero: 10 });
    fight.nextTurn();
    const shoot = () => fight.act("hero", "attack", { using: "pistol", at: "foe", dice: [8] });
    return { fight, shoot };
  }

  test("lets the unnamed pilot cancel one hit a round", () => {
    const { fight, shoot } = underFire(SKIFF);
    expect([shoot().answer("jink", [11]).verdict, hp(fight)]).toEqual(["negated", 70]);
    expect([shoot().offers, hp(fight)]).toEqual([[], 55]);
  });

  test("fails by the printed Pilot bonus", () => {
    const { fight, shoot } = underFire(SKIFF);
    shoot().answer("jink", [10]);
    expect(hp(fight)).toBe(55);
  });

  test("is not given to a ship that prints none", () => {
    const { fight, shoot } = underFire(SKIFF.replace(",\nVehicular Combat", ""));
    expect([shoot().offers, hp(fight)]).toEqual([[], 55]);
  });

  test("is read in the wiki's layout too", () => {
    const { draft } = read(CUTTER.replace("+12 Armor", "+12 Armor, Vehicular Combat"));
    expect(draft.derive().traits.has("vehicularCombat")).toBe(true);
  });
});
