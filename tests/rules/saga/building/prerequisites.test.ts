import { expect, test } from "vitest";
import { classOffering } from "../../../../src/rules/saga/building/drops.ts";
import { offersFor } from "../../../../src/rules/saga/building/offers.ts";
import { said } from "../../support/texts.ts";
import { entry } from "../content.ts";
import {
  barsOn,
  character,
  faults,
  itemOf,
  level,
  library,
  listed,
  owned,
  plan,
  statsOf,
} from "./workshop.ts";

const planned = (choices) => plan(character(), { class: "soldier", ...choices });
const made = (key, levels, { items = [], ...stored } = {}) =>
  character({ ...stored, items: [entry(`classes/${key}`, { levels }), ...items] });

test.each([
  [
    "dual-weapon-mastery-ii",
    [
      said("Barred.baseAttack", { baseAttack: 6 }),
      said("ability", { ability: "dex", score: 15 }),
      said("has", { name: "Dual Weapon Mastery I" }),
    ],
  ],
  [
    "shake-it-off",
    [
      said("ability", { ability: "con", score: 13 }),
      said("Barred.trained", { skill: "endurance" }),
    ],
  ],
  ["burst-fire", [said("proficiency", { name: "heavy" })]],
  ["force-boon", [said("Barred.forceSensitive")]],
  ["extra-rage", [said("Barred.rage")]],
  ["armor-proficiency-light", [said("taken")]],
  ["armor-proficiency-heavy", []],
  ["weapon-focus:lightsabers", [said("proficientWithIt")]],
  ["weapon-focus:rifles", []],
  ["weapon-proficiency:rifles", [said("taken")]],
  ["skill-focus:climb", [said("trainedInIt")]],
  ["skill-training:stealth", [said("Barred.classSkill")]],
  [
    "force-training",
    [said("Barred.trained", { skill: "useTheForce" }), said("Barred.forceSensitive")],
  ],
])("a new soldier is told of %s: %j", (feat, reasons) => {
  expect(barsOn(planned(), "feat", feat)).toEqual(reasons);
});

test("a species can qualify a character, or bar one", () => {
  expect(barsOn(planned({ species: "wookiee" }), "feat", "extra-rage")).toEqual([]);
  expect(barsOn(planned({ species: "wookiee" }), "feat", "power-attack")).toEqual([]);
  expect(barsOn(planned({ species: "wookiee" }), "feat", "weapon-focus:bowcaster")).toEqual([]);
  expect(barsOn(planned({ species: "ewok" }), "feat", "powerful-charge")).toEqual([
    said("Barred.size", { size: "medium" }),
  ]);
});

test("a pick counts the level's other picks, but not the one that it would replace", () => {
  const strong = { scores: { str: 13 }, picks: { feat: ["power-attack"] } };
  expect(barsOn(planned({ ...strong, species: "human" }), "feat", "cleave")).toEqual([]);
  expect(barsOn(planned(strong), "feat", "cleave")).toEqual([
    said("has", { name: "Power Attack" }),
  ]);
  const third = made("soldier", 3, { abilities: { str: 12 } });
  expect(barsOn(plan(third, { increases: ["str", "dex"] }), "bonusFeat", "power-attack")).toEqual(
    [],
  );
  expect(barsOn(plan(third, { increases: ["con", "dex"] }), "bonusFeat", "power-attack")).toEqual([
    said("ability", { ability: "str", score: 13 }),
  ]);
});

test("Use the Force is trained only with Force Sensitivity, which opens the Force trees", () => {
  const sensitive = planned({
    skills: ["useTheForce", "climb", "swim"],
    picks: { feat: ["force-sensitivity"] },
  });
  expect(faults(sensitive, "skills")).toEqual([]);
  expect(barsOn(sensitive, "talent", "equilibrium")).toEqual([]);
  expect(barsOn(sensitive, "talent", "power-of-the-dark-side")).toEqual([
    said("Barred.darkSide", { score: 1 }),
  ]);
  const deaf = planned({ skills: ["useTheForce", "climb", "swim"] });
  expect(faults(deaf, "skills")).toEqual([
    said("about", { name: "useTheForce", reason: "forceSensitive" }),
  ]);
  expect(barsOn(deaf, "talent", "equilibrium")).toEqual([said("Barred.forceSensitive")]);
});

test("talents and bonus feats come from the class's own lists, and what qualifies is listed first", () => {
  expect(barsOn(planned(), "talent", "evasion")).toEqual([
    said("Barred.tree", { name: "Soldier" }),
  ]);
  const second = plan(made("soldier", 1));
  expect(barsOn(second, "bonusFeat", "improved-defenses")).toEqual([
    said("Barred.bonusFeat", { name: "Soldier" }),
  ]);
  expect(barsOn(second, "bonusFeat", "weapon-proficiency:heavy")).toEqual([]);
  expect(barsOn(second, "bonusFeat", "weapon-proficiency:lightsabers")).toHaveLength(1);
  const barred = offersFor("bonusFeat", second).map(({ bars }) => bars.length > 0);
  expect(barred.indexOf(true)).toBe(barred.lastIndexOf(false) + 1);
});

test("open talents stand tree by tree, the class's before the Force's and a tradition's last", () => {
  const open = offersFor("talent", planned({ class: "jedi" })).filter(
    ({ bars }) => bars.length === 0,
  );
  const trees = open.map(({ item }) => item.system.tree);
  expect(trees.filter((tree, at) => tree !== trees[at - 1])).toEqual([
    "jedi-consular",
    "jedi-guardian",
    "jedi-sentinel",
    "lightsaber-combat",
    "alter",
    "control",
    "sense",
    "dathomiri-witch",
    "jensaarai-defender",
  ]);
});

test("Weapon Specialization needs Weapon Focus for the same weapons", () => {
  const focused = plan(
    made("soldier", 2, { items: [entry("feats/weapon-focus", { weaponGroup: "rifles" })] }),
  );
  expect(barsOn(focused, "talent", "weapon-specialization:rifles")).toEqual([]);
  expect(barsOn(focused, "talent", "weapon-specialization:pistols")).toEqual([
    said("hasForSame", { name: "Weapon Focus" }),
  ]);
});

test("Skill Training and Exotic Weapon Proficiency teach what they are taken for", () => {
  const picks = {
    feat: [
      `${entry("feats/skill-training").id}:swim`,
      `${entry("feats/exotic-weapon-proficiency").id}:flamethrower`,
    ],
  };
  const stats = statsOf(level(character(), { species: "human", class: "soldier", picks }));
  expect(stats.skills.swim.total).toBe(5);
  expect(stats.proficiencies).toContain("flamethrower");
});

test("Force Power Mastery is taken for a power that the character has", () => {
  const knight = (items) => plan(made("jedi-knight", 1, { items }));
  expect(barsOn(knight([]), "technique", "force-power-mastery")).toEqual([said("nothingToChoose")]);
  expect(barsOn(knight([entry("powers/surge")]), "technique", "force-power-mastery:surge")).toEqual(
    [],
  );
});

test("Lightsaber Defense can be taken three times and no more", () => {
  const having = (count) => {
    const items = Array.from({ length: count }, (_, id) =>
      entry("talents/lightsaber-defense", { id: `${id}` }),
    );
    return barsOn(plan(made("jedi", 6, { items })), "talent", "lightsaber-defense");
  };
  expect(having(2)).toEqual([]);
  expect(having(3)).toEqual([said("Barred.mostPicks", { mostPicks: 3 })]);
});

test("a prestige class is judged by the character before the level, and ends at its last level", () => {
  const hunter = (levels, talents) => {
    const items = talents.map((key) => entry(`talents/${key}`));
    return barsOn(
      plan(made("scout", levels, { items, skills: { survival: { trained: true } } })),
      "class",
      "bounty-hunter",
    );
  };
  expect(hunter(6, ["acute-senses", "evasion"])).toEqual([
    said("Barred.level", { level: 7 }),
    said("Barred.talents", { count: 2, trees: "Awareness" }),
  ]);
  expect(hunter(7, ["acute-senses", "keen-shot"])).toEqual([]);
  expect(barsOn(plan(made("jedi", 7)), "class", "sith-apprentice")).toContainEqual(
    said("Barred.darkSide", { score: 10 }),
  );
  expect(barsOn(plan(made("jedi", 12)), "class", "jedi-master")).toContainEqual(
    said("Barred.techniques", { count: 1 }),
  );
  expect(barsOn(plan(made("jedi-master", 5)), "class", "jedi-master")).toEqual([
    said("Barred.mostLevels", { mostLevels: 5 }),
  ]);
});

test("a waiver changes what may be chosen, and no number", () => {
  const sniper = { class: "soldier", picks: { feat: ["sniper"] } };
  expect(() => level(character(), sniper)).toThrow("about");
  const waived = level(character(), { ...sniper, waived: true });
  expect(owned(waived, "feat")).toContain("sniper");
  expect(statsOf(waived).threshold.total).toBe(10 + 1 + 2 + 1);
  expect(planned({ waived: true }).owed).toEqual(planned().owed);
});

test("a homebrew tree can name the class that offers it, and renaming a prerequisite changes nothing", () => {
  const entries = [
    ...library.entries.map((each) =>
      each.system.key === "melee-smash" ? { ...each, name: "Wuchtschlag" } : each,
    ),
    itemOf({ type: "tree", id: "sapper", classes: ["soldier"] }),
    itemOf({ type: "talent", id: "breach", tree: "sapper", requires: { has: ["melee-smash"] } }),
  ];
  const breach = (who) => barsOn(plan(who, {}, { ...library, entries }), "talent", "breach");
  expect(breach(made("soldier", 2))).toEqual([said("has", { name: "Wuchtschlag" })]);
  expect(breach(made("soldier", 2, { items: [entry("talents/melee-smash")] }))).toEqual([]);
  expect(breach(made("scout", 2))).toContainEqual(said("Barred.tree", { name: "Scout" }));
});

test("a dropped talent counts as taken in the class that offers it", () => {
  const items = [entry("classes/noble")];
  const who = made("soldier", 2, { items });
  expect(classOffering(listed("talent", "wealth"), who, library)).toBe("noble");
});
