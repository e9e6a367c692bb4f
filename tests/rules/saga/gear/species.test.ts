import { expect, test } from "vitest";
import { armor, levels, sagaFight } from "../cast.ts";
import { entry } from "../content.ts";
import { attackWith, changesTo, defensesOf, statsWith } from "./owner.ts";

// Defenses are 10, the ability modifier that the species changes, and its own bonus.
// prettier-ignore
const SPECIES = [
  ["Human",        entry("species/human"),        [0, 0, 0, 0, 0, 0],     [10, 10, 10], "normal"],
  ["Bothan",       entry("species/bothan"),       [0, 2, -2, 0, 0, 0],    [11, 9, 12],  "normal"],
  ["Cerean",       entry("species/cerean"),       [0, -2, 0, 2, 2, 0],    [9, 10, 11],  "normal"],
  ["Duros",        entry("species/duros"),        [0, 2, -2, 2, 0, 0],    [11, 9, 10],  "normal"],
  ["Ewok",         entry("species/ewok"),         [-2, 2, 0, 0, 0, 0],    [12, 10, 10], "normal"],
  ["Gamorrean",    entry("species/gamorrean"),    [2, -2, 0, -2, 0, 0],   [9, 12, 10],  "normal"],
  ["Gungan",       entry("species/gungan"),       [0, 2, 0, -2, 0, -2],   [13, 10, 10], "lowLight"],
  ["Ithorian",     entry("species/ithorian"),     [0, -2, 0, 0, 2, 2],    [9, 10, 13],  "normal"],
  ["Kel Dor",      entry("species/kel-dor"),      [0, 2, -2, 0, 2, 0],    [11, 9, 11],  "lowLight"],
  ["Mon Calamari", entry("species/mon-calamari"), [0, 0, -2, 2, 2, 0],    [10, 9, 11],  "lowLight"],
  ["Quarren",      entry("species/quarren"),      [0, 0, 2, 0, -2, -2],   [10, 11, 9],  "lowLight"],
  ["Rodian",       entry("species/rodian"),       [0, 2, 0, 0, -2, -2],   [11, 10, 9],  "lowLight"],
  ["Sullustan",    entry("species/sullustan"),    [0, 2, -2, 0, 0, 0],    [11, 9, 10],  "dark"],
  ["Trandoshan",   entry("species/trandoshan"),   [2, -2, 0, 0, 0, 0],    [10, 10, 10], "dark"],
  ["Twi'lek",      entry("species/twilek"),       [0, 0, 0, 0, -2, 2],    [10, 12, 9],  "lowLight"],
  ["Wookiee",      entry("species/wookiee"),      [4, -2, 2, 0, -2, -2],  [9, 11, 9],   "normal"],
  ["Zabrak",       entry("species/zabrak"),       [0, 0, 0, 0, 0, 0],     [11, 11, 11], "normal"],
];

const born = (species, items = [], more = {}) =>
  statsWith([species, ...items], { size: species.size, speeds: species.speeds, ...more });

test.each(SPECIES)(
  "%s: abilities, defenses, vision and body",
  (name, species, changes, defenses, vision) => {
    const stats = born(species);

    expect(changesTo(stats)).toEqual(changes);
    expect(defensesOf(stats)).toEqual(defenses);
    expect(stats.vision).toBe(vision);
    expect(stats.speeds.land.total).toBe(name === "Ewok" ? 4 : 6);
    expect(stats.speeds.swim.total).toBe(
      ["Gungan", "Mon Calamari", "Quarren"].includes(name) ? 4 : 0,
    );
  },
);

test("an Ewok is Small: +5 to Stealth, and a smaller fist", () => {
  const stats = born(entry("species/ewok"));

  expect(stats.skills.stealth.total).toBe(5 + 1);
  expect(attackWith(stats, "unarmed").dice).toBe("1d3");
});

test("a Trandoshan's hide counts on top of armor, and when flat-footed", () => {
  const stats = born(entry("species/trandoshan"), [armor({ reflex: 4 })]);

  expect(stats.flatFooted.total).toBe(10 + 4 - 1 + 1);
});

test.each([
  ["a Wookiee", entry("species/wookiee"), entry("weapons/bowcaster"), "rifles"],
  ["a Gungan", entry("species/gungan"), entry("weapons/atlatl"), "simple"],
  ["a Gungan", entry("species/gungan"), entry("weapons/cesta"), "simple"],
])("%s needs no exotic training for its people's weapon", (_, species, weapon, group) => {
  const toHit = (proficiencies) =>
    attackWith(born(species, [weapon], { proficiencies }), weapon.id).toHit.total;

  expect(toHit([group]) - toHit([])).toBe(5);
  expect(attackWith(statsWith([weapon], { proficiencies: [group] }), weapon.id).toHit.total).toBe(
    -5,
  );
});

test.each([
  ["Bothan", entry("species/bothan"), "gatherInformation"],
  ["Cerean", entry("species/cerean"), "initiative"],
  ["Ewok", entry("species/ewok"), "survival"],
  ["Ithorian", entry("species/ithorian"), "lifeSciences"],
  ["Mon Calamari", entry("species/mon-calamari"), "perception"],
  ["Quarren", entry("species/quarren"), "persuasion"],
  ["Rodian", entry("species/rodian"), "survival"],
])("%s: training in its own skill brings Skill Focus with it", (_, species, skill) => {
  const bonus = (trained) =>
    born(species, [], { skills: { [skill]: { trained } } }).skills[skill].total;

  expect(bonus(true) - bonus(false)).toBe(5 + 5);
});

test.each([
  ["Cerean", entry("species/cerean"), "initiative", "any"],
  ["Duros", entry("species/duros"), "pilot", "any"],
  ["Ewok", entry("species/ewok"), "stealth", "any"],
  ["Gungan", entry("species/gungan"), "swim", "any"],
  ["Ithorian", entry("species/ithorian"), "survival", "any"],
  ["Mon Calamari", entry("species/mon-calamari"), "swim", "any"],
  ["Quarren", entry("species/quarren"), "swim", "any"],
  ["Rodian", entry("species/rodian"), "perception", "any"],
  ["Sullustan", entry("species/sullustan"), "perception", "any"],
  ["Twi'lek", entry("species/twilek"), "deception", "any"],
  ["Wookiee", entry("species/wookiee"), "persuasion", "intimidate"],
  ["Zabrak", entry("species/zabrak"), "perception", "any"],
])("%s rerolls its own skill and no other, and keeps the second roll", (_, species, skill, use) => {
  const fight = sagaFight({ hero: { items: [species] } });
  const card = fight.act("hero", "skillCheck", {
    using: skill,
    with: { skillUse: use },
    dice: [15],
  });
  const first = card.total("check");

  card.correct(card.buttons.find(({ choices }) => choices?.reroll).choices, [4]);

  expect(card.total("check")).toBe(first - 15 + 4);
  expect(fight.act("hero", "skillCheck", { using: "jump", dice: [15] }).buttons).toEqual([]);
});

test.each([
  ["Gungan", entry("species/gungan"), "swim"],
  ["Mon Calamari", entry("species/mon-calamari"), "swim"],
  ["Quarren", entry("species/quarren"), "swim"],
  ["Sullustan", entry("species/sullustan"), "climb"],
  ["Wookiee", entry("species/wookiee"), "climb"],
])("%s may take 10 on its own skill even in a fight", (_, species, skill) => {
  const fight = sagaFight({ hero: { items: [species] }, foe: { type: "npc" } }).begin({
    hero: 20,
    foe: 10,
  });
  const violations = (using) =>
    fight.violations("hero", "skillCheck", { using, with: { take: "10" } });

  expect(violations(skill)).toEqual([]);
  expect(violations("jump")).toHaveLength(1);
});

test("a Wookiee heals twice its level in a night's rest", () => {
  const items = [entry("species/wookiee"), levels(3)];
  const fight = sagaFight({ hero: { items, hp: { value: 10, max: 40 } } });

  fight.act("hero", "rest");

  expect(fight.state("hero").hp.value).toBe(10 + 6);
});
