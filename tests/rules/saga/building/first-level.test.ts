import { expect, test } from "vitest";
import { finishLevel } from "../../../../src/rules/saga/building/finish.ts";
import { rollScores, withScore } from "../../../../src/rules/saga/building/scores.ts";
import { withSpecies } from "../../../../src/rules/saga/building/species.ts";
import { stagesOf, unusedIn } from "../../../../src/rules/saga/building/stages.ts";
import { checked, said } from "../../support/texts.ts";
import {
  barsOn,
  character,
  faults,
  first,
  level,
  library,
  listed,
  owned,
  plan,
  statsOf,
} from "./workshop.ts";

const planned = (choices) => plan(character(), choices);

test.each([
  ["jedi", 30, 2],
  ["noble", 18, 6],
  ["scoundrel", 18, 4],
  ["scout", 24, 5],
  ["soldier", 30, 3],
])(
  "a %s starts with %i hit points and %i skills, before Constitution and Intelligence",
  (key, hp, skills) => {
    const choices = { class: key, scores: { con: 14, int: 12 } };
    expect(planned(choices).owed).toMatchObject({
      skills: skills + 1,
      languages: 1,
      feat: 1,
      talent: 1,
      bonusFeat: 0,
    });
    expect(first(choices).creature).toMatchObject({
      hp: { value: hp + 2, max: hp + 2 },
      forcePoints: 5,
    });
  },
);

test("a Human has one more feat and skill, and even the dullest has one skill", () => {
  expect(planned({ species: "human", class: "soldier" }).owed).toMatchObject({
    feat: 2,
    skills: 4,
  });
  expect(planned({ class: "jedi", scores: { int: 4 } }).owed).toMatchObject({
    skills: 1,
    languages: 0,
  });
});

test("a Jedi gets the starting feats and a lightsaber, and a Kel Dor a mask and two languages", () => {
  const jedi = first({ species: "kel-dor", class: "jedi", credits: 700 });
  expect(owned(jedi, "feat")).toEqual([
    "force-sensitivity",
    "weapon-proficiency:lightsabers",
    "weapon-proficiency:simple",
  ]);
  expect(owned(jedi, "weapon")).toEqual(["lightsaber"]);
  expect(owned(jedi, "equipment")).toContain("breath-mask");
  expect(jedi.creature).toMatchObject({ credits: 700, languages: ["Basic", "Kel Dor"] });
});

test("Linguist and Shake It Off come only to those who qualify, waiver or not", () => {
  expect(owned(first({ class: "noble", scores: { int: 12 }, waived: true }), "feat")).not.toContain(
    "linguist",
  );
  // Two for Intelligence, and three for the feat.
  expect(planned({ class: "noble", scores: { int: 14 } }).owed.languages).toBe(5);
  const scout = (skills) => owned(first({ class: "scout", scores: { con: 13 }, skills }), "feat");
  expect(scout(["endurance"])).toContain("shake-it-off");
  expect(scout(["climb"])).not.toContain("shake-it-off");
});

test("waiving prerequisites changes what may be chosen, and no number", () => {
  const choices = { species: "human", class: "soldier", scores: { con: 10 } };
  const picks = { feat: ["toughness", "running-attack"] };
  const { fortitude, threshold } = statsOf(first({ ...choices, picks, waived: true }));
  expect([fortitude.total, threshold.total]).toEqual([13, 13]);
});

test("a primitive species starts without pistols and rifles, and keeps its own feat", () => {
  expect(owned(first({ species: "gamorrean", class: "soldier" }), "feat")).toEqual([
    "improved-damage-threshold",
    "armor-proficiency-light",
    "armor-proficiency-medium",
    "weapon-proficiency:simple",
  ]);
});

test("point buy allows 25 points, and the species counts afterwards", () => {
  const buying = (cha) => ({
    species: "wookiee",
    class: "soldier",
    method: "points",
    scores: { str: 18, dex: 14, con: 10, int: 8, wis: 8, cha },
  });
  expect(statsOf(first(buying(9))).scores.str.total).toBe(22);
  expect(faults(planned(buying(10)), "abilities")).toEqual([said("overspent", { count: 1 })]);
  expect(() => first(buying(10))).toThrow("overspent");
});

test("points and languages that are left over are pointed out, and do not stop the level", () => {
  const choices = { class: "soldier", method: "points", scores: { int: 14 } };
  const unused = (stage, more) => unusedIn(stage, planned({ ...choices, ...more })).map(checked);
  expect(unused("abilities")).toEqual([said("Unused.abilities", { count: 25 - 6 - 5 * 2 })]);
  expect(unused("abilities", { method: "typed" })).toEqual([]);
  expect(unused("languages")).toEqual([said("Unused.languages", { count: 2 })]);
  expect(unused("languages", { languages: ["Bocce", "Ryl"] })).toEqual([]);
  expect(statsOf(first(choices)).level.total).toBe(1);
});

test("the array is handed out once, and giving a score to one ability swaps it", () => {
  const { draft } = planned({ method: "array", scores: { wis: 18 } });
  expect(draft.scores).toEqual({ str: 14, dex: 13, con: 12, int: 10, wis: 15, cha: 8 });
  expect(withScore(draft, "cha", 14)).toEqual({
    str: 8,
    dex: 13,
    con: 12,
    int: 10,
    wis: 15,
    cha: 14,
  });
});

test("a rolled score is the best three of four dice", () => {
  const rolling = rollScores("");
  const faces = [
    [1, 2, 3, 4],
    [6, 6, 6, 6],
    [1, 1, 1, 1],
    [5, 1, 5, 1],
    [2, 6, 2, 6],
    [3, 3, 4, 3],
  ];
  expect(rolling.next().value).toMatchObject({ count: 4, sides: 6 });
  expect(faces.map((each) => rolling.next(each).value).at(-1)).toEqual([9, 18, 3, 11, 14, 10]);
  expect(faults(planned({ method: "rolled" }), "abilities")).toEqual([said("unrolled")]);
});

test("a level with something left to choose cannot be finished, even with a waiver", () => {
  const open = planned({ class: "soldier", waived: true });
  expect(faults(open, "skills")).toEqual([said("Barred.short", { count: 3 })]);
  expect(() => finishLevel(open)).toThrow("short");
});

test("a nonheroic character rolls a d4, picks three starting feats, and has no talent or Force Points", () => {
  const choices = { class: "nonheroic", hitPoints: 3, scores: { con: 12 }, destiny: "Glory" };
  expect(planned(choices).owed).toMatchObject({ startingFeat: 3, feat: 1, talent: 0, skills: 1 });
  expect(barsOn(planned(choices), "startingFeat", "weapon-proficiency:lightsabers")).toEqual([
    said("Barred.startingFeat", { name: "Nonheroic" }),
  ]);
  const thug = first({ ...choices, picks: { startingFeat: ["weapon-proficiency:heavy"] } });
  expect(owned(thug, "feat")).toEqual(["weapon-proficiency:heavy"]);
  expect(thug.creature).toMatchObject({ hp: { max: 4 }, forcePoints: 0, destinyPoints: 0 });
});

test("a droid has 21 points or five of the array, and cannot be a Jedi or Force-sensitive", () => {
  const droid = { species: "fourth-degree-droid", class: "soldier" };
  const scores = { str: 16, dex: 16, con: 18, int: 8, wis: 8 };
  expect(
    faults(planned({ ...droid, method: "points", scores: { ...scores, cha: 9 } }), "abilities"),
  ).toEqual([]);
  expect(
    faults(planned({ ...droid, method: "points", scores: { ...scores, cha: 11 } }), "abilities"),
  ).toEqual([said("overspent", { count: 2 })]);
  expect(planned({ ...droid, method: "array" }).draft.scores).toMatchObject({
    str: 15,
    dex: 14,
    int: 13,
    wis: 12,
    cha: 10,
  });
  expect(barsOn(planned(droid), "class", "jedi")).toEqual([said("Barred.living")]);
  expect(barsOn(planned(droid), "feat", "force-sensitivity")).toEqual([said("Barred.living")]);
  expect(first({ ...droid, scores }).creature.hp.max).toBe(30);
});

test.each([
  ["small", "walking", { land: 4, fly: 0 }],
  ["medium", "wheeled", { land: 8, fly: 0 }],
  ["small", "hovering", { land: 6, fly: 0 }],
  ["medium", "flying", { fly: 12 }],
])("a %s droid that is %s has its speed", (size, locomotion, speeds) => {
  const { creature } = first({
    species: "first-degree-droid",
    class: "noble",
    body: { size, locomotion, appendage: "claw" },
  });
  expect(creature).toMatchObject({ size, speeds, appendage: "claw", nature: "droid" });
});

test("only a droid that is no hero can be Large, which adds Strength and hit points", () => {
  const large = { species: "fifth-degree-droid", body: { size: "large" } };
  expect(faults(planned({ ...large, class: "soldier" }), "body")).toEqual([said("heroSize")]);
  const lifter = first({ ...large, class: "nonheroic", hitPoints: 2 });
  expect([statsOf(lifter).scores.str.total, lifter.creature.hp.max]).toEqual([10 + 4 + 8, 2 + 10]);
});

test("a beast needs no species, has Intelligence 2 at most, natural weapons, and armor up to its level", () => {
  const choices = {
    species: null,
    class: "beast",
    hitPoints: 8,
    scores: { str: 14 },
    picks: { naturalWeapon: ["bite", "claw", "claw"] },
  };
  expect(stagesOf(planned(choices))).toEqual([
    "species",
    "abilities",
    "class",
    "body",
    "skills",
    "feat",
    "naturalWeapon",
    "hitPoints",
    "summary",
  ]);
  expect(faults(planned({ ...choices, body: { naturalArmor: 2 } }), "body")).toEqual([
    said("Barred.naturalArmor", { most: 1 }),
  ]);
  const cub = first({ ...choices, body: { size: "large", speed: 8, naturalArmor: 1 } });
  expect(cub.creature).toMatchObject({
    abilities: { int: 2 },
    size: "large",
    speeds: { land: 8 },
    hp: { max: 8 },
  });
  expect(owned(cub, "weapon")).toEqual(["bite", "claw", "claw"]);
  expect(statsOf(level(cub, { body: { naturalArmor: 2 } })).reflex.total).toBe(10 - 1 + 2);
  expect(barsOn(plan(cub), "class", "scout")).toEqual([said("beastIntelligence", { score: 3 })]);
});

test("a species that was dropped on the sheet is kept, and gives its feat once", () => {
  const hatched = withSpecies(character(), listed("species", "trandoshan"), library);
  const hunter = level(hatched, { class: "scout" });
  expect(owned(hunter, "species")).toEqual(["trandoshan"]);
  expect(hunter.creature.hp.max).toBe(24 + 1);
});
