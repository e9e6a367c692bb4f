import { expect, test } from "vitest";
import { takeBack } from "../../../../src/rules/saga/building/finish.ts";
import { planLevel } from "../../../../src/rules/saga/building/plan.ts";
import { withSpecies } from "../../../../src/rules/saga/building/species.ts";
import { hasEarnedLevel } from "../../../../src/rules/saga/model/experience.ts";
import { said } from "../../support/texts.ts";
import { entry } from "../content.ts";
import {
  barsOn,
  character,
  faults,
  first,
  level,
  levels,
  library,
  listed,
  owned,
  plan,
  statsOf,
} from "./workshop.ts";

const changed = ({ creature, items }, stored) => ({ creature: { ...creature, ...stored }, items });

/** The levels at which a class, taken this many times, owes each thing. */
function owedAt(key, count, start = character()) {
  const at = {};
  for (let who = start, each = 1; each <= count; each++) {
    const choices = { class: key, waived: true };
    for (const [what, owed] of Object.entries(plan(who, choices).owed))
      if (owed) (at[what] ??= []).push(each);
    who = level(who, choices);
  }
  return at;
}

test("twenty heroic levels give feats, talents, bonus feats and increases when the rules say", () => {
  expect(owedAt("soldier", 20)).toEqual({
    skills: [1],
    feat: [1, 3, 6, 9, 12, 15, 18],
    talent: [1, 3, 5, 7, 9, 11, 13, 15, 17, 19],
    bonusFeat: [2, 4, 6, 8, 10, 12, 14, 16, 18, 20],
    increases: [4, 8, 12, 16, 20],
  });
  const veteran = character({ items: [entry("classes/soldier", { levels: 20 })] });
  expect(barsOn(plan(veteran), "class", "scout")).toEqual([
    said("Barred.highestLevel", { level: 20 }),
  ]);
});

test("prestige classes give talents, techniques and secrets by their own levels", () => {
  const seventh = character({ items: [entry("classes/jedi", { levels: 7 })] });
  expect(owedAt("jedi-knight", 4, seventh)).toEqual({
    talent: [1, 3],
    technique: [2, 4],
    feat: [2],
    increases: [1],
  });
  expect(owedAt("jedi-master", 5, seventh).secret).toEqual([2, 3, 4, 5]);
  expect(owedAt("crime-lord", 3, seventh).talent).toEqual([1, 2, 3]);
});

test("a hero raises two different abilities, a nonheroic one, and a droid never Constitution", () => {
  const third = (choices) => levels(first(choices), 2);
  expect(plan(third({ class: "nonheroic" })).owed.increases).toBe(1);
  const droid = third({ species: "fourth-degree-droid", class: "soldier" });
  expect(faults(plan(droid, { increases: ["str", "str"] }), "increases")).toEqual([
    said("Barred.short", { count: 1 }),
  ]);
  expect(faults(plan(droid, { increases: ["str", "con"] }), "increases")).toEqual([
    said("Barred.noConstitution"),
  ]);
});

test("a level gives at least 1 hit point, keeps wounds, and a higher Constitution counts for past levels", () => {
  expect(
    level(first({ class: "noble", scores: { con: 4 } }), { hitPoints: 2 }).creature.hp.max,
  ).toBe(18 - 3 + 1);
  const third = levels(first({ class: "soldier", scores: { con: 13 } }), 2, { hitPoints: 5 });
  const hurt = changed(third, { hp: { value: 33, max: 43 } });
  const max = 30 + 5 + 5 + 7 + 4 * 2;
  expect(level(hurt, { hitPoints: 7, increases: ["con", "str"] }).creature.hp).toEqual({
    value: max - 10,
    max,
  });
  expect(faults(plan(third, { hitPoints: 11 }), "hitPoints")).toEqual([
    said("Barred.hitDie", { die: 10 }),
  ]);
});

test("Force Training gives 1 + Wisdom powers, and one more for each copy when Wisdom rises", () => {
  const training = { picks: { feat: ["force-training"] } };
  const start = {
    class: "jedi",
    scores: { wis: 15, int: 11 },
    skills: ["useTheForce"],
    ...training,
  };
  expect(plan(character(), start).owed.power).toBe(3);
  const twice = first({
    ...start,
    picks: { ...training.picks, power: ["surge", "surge", "rebuke"] },
  });
  expect(owned(twice, "power")).toEqual(["surge", "surge", "rebuke"]);
  const third = level(level(twice), training);
  expect(owned(third, "power")).toHaveLength(6);
  expect(plan(third, { increases: ["wis", "int"] }).owed).toMatchObject({
    power: 2,
    skills: 1,
    languages: 1,
  });
  expect(plan(third, { increases: ["str", "dex"] }).owed).toMatchObject({
    power: 0,
    skills: 0,
    languages: 0,
  });
});

test("powers go when the Force Training that gave them is unpicked", () => {
  const start = { class: "jedi", skills: ["useTheForce"] };
  const { picks } = plan(character(), {
    ...start,
    picks: { feat: ["force-training"], power: ["surge"] },
  }).draft;
  expect(picks.power).toHaveLength(1);
  const { before, draft } = plan(character(), start);
  const without = planLevel(before, { ...draft, picks: { ...picks, feat: [] } }, library);
  expect(owned(without.after, "power")).toEqual([]);
});

test("Force Boon adds 3 to Force Points, which start afresh at each level", () => {
  const boon = entry("feats/force-boon").id;
  const jedi = first({ class: "jedi", picks: { feat: [boon] } });
  expect(jedi.creature.forcePoints).toBe(5 + 3);
  expect(level(changed(jedi, { forcePoints: 2 })).creature.forcePoints).toBe(5 + 1 + 3);
});

test("Destiny Points come only with a destiny, and two at a time to a Force Disciple", () => {
  expect(level(first({ class: "jedi" })).creature.destinyPoints).toBe(0);
  const second = level(first({ class: "jedi", destiny: "Discovery" }));
  const disciple = level(second, { class: entry("classes/force-disciple").id, waived: true });
  expect(disciple.creature).toMatchObject({ destinyPoints: 2 + 2, forcePoints: 7 + 1 });
});

test("Wealth pays 5,000 credits for each noble level, at a level of any class", () => {
  const noble = first({
    class: "noble",
    credits: 400,
    picks: { talent: [entry("talents/wealth").id] },
  });
  expect(noble.creature.credits).toBe(400 + 5000);
  expect(level(level(noble), { class: "scout" }).creature.credits).toBe(5400 + 10_000 + 10_000);
});

test("Linguist, taken later, gives 1 + Intelligence languages", () => {
  const second = level(first({ class: "soldier", scores: { int: 14 } }));
  expect(plan(second, { picks: { feat: [entry("feats/linguist").id] } }).owed.languages).toBe(3);
});

test("a second class gives one of its starting feats, and no skills, gear or credits", () => {
  const soldier = first({ class: "soldier" });
  expect(plan(soldier, { class: "jedi" }).owed).toMatchObject({
    startingFeat: 1,
    skills: 0,
    talent: 1,
    feat: 0,
  });
  const jedi = level(soldier, {
    class: "jedi",
    credits: 900,
    picks: { startingFeat: ["force-sensitivity"] },
  });
  expect(owned(jedi, "feat").slice(5)).toEqual(["force-sensitivity"]);
  expect(owned(jedi, "weapon")).toEqual([]);
  expect(jedi.creature).toMatchObject({ credits: 0, hp: { max: 34 }, experience: 1000 });
  // A soldier has all of a scout's but Shake It Off, which this one does not qualify for.
  expect(plan(soldier, { class: "scout" }).owed.startingFeat).toBe(0);
});

test("a level is earned at 500 × level × (level − 1) experience", () => {
  expect([hasEarnedLevel(5999, 3), hasEarnedLevel(6000, 3), hasEarnedLevel(999_999, 20)]).toEqual([
    false,
    true,
    false,
  ]);
});

test("a character made by hand keeps its typed hit points as the base", () => {
  const items = [entry("classes/soldier", { levels: 3 }), entry("feats/toughness")];
  const typed = character({ items, abilities: { con: 13 }, hp: { value: 50, max: 50 } });
  // The die, Constitution and Toughness. Raising Constitution adds one for each of the four levels.
  expect(level(typed, { hitPoints: 6 }).creature.hp.max).toBe(50 + 6 + 1 + 1);
  const tougher = level(typed, { hitPoints: 6, increases: ["con", "dex"] });
  expect(statsOf(tougher).hitPoints.total).toBe(58 + 4);
  expect(takeBack(tougher)).toEqual(typed);
  expect(() => takeBack(typed)).toThrow("noHistory");
});

test("taking levels back retraces every step, down to the species that was replaced", () => {
  const path = [withSpecies(character({ credits: 50 }), listed("species", "trandoshan"), library)];
  const start = {
    species: "ewok",
    class: "noble",
    scores: { int: 15 },
    skills: ["ride"],
    languages: ["Basic"],
    credits: 800,
    destiny: "Rescue",
  };
  const choices = [
    { ...start, picks: { talent: ["wealth"] } },
    { class: "jedi" },
    {},
    { class: "noble", increases: ["int", "con"], skills: ["pilot"] },
  ];
  for (const each of choices) path.push(level(path.at(-1), each));
  expect(statsOf(path[4]).level.total).toBe(4);
  for (const at of [4, 3, 2, 1]) expect(takeBack(path[at])).toEqual(path[at - 1]);
});

test("what was spent or lost since a level stays so when it is taken back", () => {
  const second = level(first({ class: "noble", picks: { talent: ["wealth"] } }));
  const later = changed(second, { credits: 12_000, forcePoints: 0, hp: { value: 2, max: 22 } });
  expect(takeBack(later).creature).toMatchObject({
    credits: 2000,
    forcePoints: 0,
    hp: { value: 1, max: 18 },
  });
});
