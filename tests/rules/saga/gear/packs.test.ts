import { expect, test } from "vitest";
import { entry } from "../content.ts";
import { addressesIn } from "./ready.ts";

const entries = (...packs) => packs.flatMap(addressesIn).map((address) => entry(address));
const keys = (...packs) => entries(...packs).map(({ key }) => key);

test.each([
  ["species", 17],
  ["droids", 5],
  ["classes", 19],
  ["feats", 64],
  ["powers", 16],
  ["techniques", 7],
  ["secrets", 5],
  ["armor", 11],
])("the %s pack holds %i entries", (pack, count) => {
  expect(addressesIn(pack)).toHaveLength(count);
});

test("there are 117 talents, and Ranged Disarm from the combat chapter", () => {
  expect(keys("talents").filter((key) => key !== "ranged-disarm")).toHaveLength(117);
});

test("all gear has a price and a mass, but for what the rules give none", () => {
  const gear = entries("weapons", "armor", "equipment").filter(({ group }) => group !== "natural");
  const lacking = (field) => gear.filter((item) => item[field] === 0).map(({ key }) => key);
  const unlisted = ["basic-processor", "clip", "heuristic-processor", "quiver"];
  unlisted.push("fuel-canister", "missile", "spare-concussion-missile", "spare-proton-torpedo");

  expect(lacking("price").sort()).toEqual(
    [
      ...unlisted,
      "amphistaff-spear",
      "amphistaff-staff",
      "amphistaff-whip",
      "vonduun-crabshell",
    ].sort(),
  );
  expect(lacking("mass").sort()).toEqual(
    [...unlisted, "detonite", "energy-cell", "explosive-charge"].sort(),
  );
});

test("every key that an entry names exists", () => {
  const picks = ["feats", "talents", "techniques", "secrets"];
  const all = entries("species", "droids", "classes", "trees", ...picks);
  const keysOf = (grants = []) => grants.map(({ key }) => key);
  const named = [
    [[...picks, "powers"], ({ requires }) => requires && [...requires.has, ...requires.hasForSame]],
    [["trees"], ({ tree, trees, requires }) => [tree, trees, requires?.talents.trees]],
    [["classes"], ({ bonusFor, classes }) => [bonusFor, classes]],
    [
      ["feats"],
      ({ feats, startingFeats, bonusFeats }) => [feats, startingFeats, bonusFeats].map(keysOf),
    ],
    [
      ["weapons", "armor", "equipment"],
      ({ startingGear, familiarWeapons }) => [startingGear, keysOf(familiarWeapons)],
    ],
  ];

  for (const [packs, namedBy] of named) {
    const known = keys(...packs);
    const wanted = all.map(namedBy).flat(2).filter(Boolean);
    expect(wanted.length, packs.join()).toBeGreaterThan(0);
    expect(wanted.filter((key) => !known.includes(key))).toEqual([]);
  }
});
