import { describe, expect, test } from "vitest";
import { sw5e } from "../../../src/rules/sw5e/index.ts";
import { swurpg } from "../../../src/rules/swurpg/index.ts";
import { Fight } from "../../rules/support/fight.ts";
import { cast, combatantsOf } from "./content.ts";

// Worked out from the rules and each entry's scores and gear, in this order: Armor Class,
// initiative, passive Perception, speed, attacks in an action, saves, weapons, and the DC of any
// power or grenade that allows a save.
// prettier-ignore
const SW5E = {
  "veteran":          [15 + 2,     3, 14, 30, 2, [5, 3, 5, 0, 1, -1],  ["+6 1d8+3", "+5 1d8+2"], [14]],
  "gunslinger":       [12 + 4,     4, 10, 30, 1, [-1, 7, 1, 4, 0, 2],  ["+7 1d4+4", "+7 1d4+4", "+7 1d4+4"], [13]],
  "consular":         [10 + 2,     2, 14, 30, 1, [-1, 2, 1, 0, 7, 4],  ["+5 1d6+2"], [15, 15, 15]],
  "engineer":         [13 + 2 + 1, 2, 11, 30, 1, [0, 2, 5, 7, 1, -1],  ["+5 1d6+2"], [15, 14]],
  "blade-dancer":     [12 + 4,     4, 11, 30, 2, [1, 4, 5, -1, 1, 3],  ["+7 1d6+4"], []],
  "trooper":          [13 + 2,     2, 12, 30, 1, [1, 2, 1, 0, 0, 0],   ["+4 1d6+2"], []],
  "garrison-captain": [16 + 1,     2, 14, 30, 2, [6, 2, 5, 1, 1, 2],   ["+6 1d8+3", "+5 1d8+2"], []],
  "dark-adept":       [10 + 2,     2, 11, 30, 1, [0, 2, 1, 1, 4, 6],   ["+5 1d6+2"], [14, 14]],
  "sentry-droid":     [14 + 1,     1, 12, 25, 1, [2, 1, 2, -1, 0, -2], ["+4 1d8+2"], []],
  "sharpshooter":     [11 + 3,     3, 14, 30, 1, [1, 3, 0, 0, 2, -1],  ["+5 1d12+3", "+5 1d4+3"], []],
  "ridge-stalker":    [10 + 2 + 2, 2, 14, 40, 2, [4, 2, 3, -4, 1, -2], ["+7 1d10+4", "+7 1d6+4"], [14]],
};

// Here initiative adds proficiency, armor is a bonus, and blasters add no Dexterity to damage.
// prettier-ignore
const SWURPG = {
  "vanguard":     [10 + 4 + 1,     4, 10, 30, 2, [7, 1, 6, -1, 0, 0],  ["+7 1d12+4", "+4 1d8+1"], [15]],
  "commando":     [10 + 5 + 3,     7, 14, 30, 1, [1, 7, 5, 0, 1, -1],  ["+7 1d10+0", "+4 1d8+1"], [15]],
  "smuggler":     [10 + 2 + 3,     6, 10, 30, 1, [-1, 6, 1, 2, 0, 5],  ["+6 1d6+1", "+6 1d4+3"], [14]],
  "mystic":       [10 + 3 + 2,     5, 17, 30, 1, [-1, 2, 1, 1, 7, 3],  ["+5 2d8+2"], [15, 15]],
  "field-medic":  [10 + 4 + 2,     5, 13, 30, 1, [0, 2, 1, 6, 6, -1],  ["+5 1d6+0", "+3 1d6+0"], [13]],
  "raider":       [10 + 2 + 2,     4, 12, 30, 1, [1, 2, 1, -1, 0, 0],  ["+4 1d8+0", "+4 1d4+2"], []],
  "raider-boss":  [10 + 4 + 2 + 1, 5, 11, 30, 2, [6, 2, 5, 0, 1, 2],   ["+6 1d8+3", "+5 1d8+0"], [13]],
  "dark-adept":   [10 + 1 + 2,     5, 13, 30, 1, [0, 2, 1, 1, 6, 4],   ["+5 2d8+2"], [14, 14, 14]],
  "sentry-droid": [10 + 6,         2, 12, 25, 1, [2, 0, 2, -1, 0, -2], ["+4 1d8+2"], []],
  "sharpshooter": [10 + 1 + 3,     5, 14, 30, 1, [0, 3, 0, 0, 2, -1],  ["+5 1d8+3", "+5 1d4+0"], []],
  "dune-lurker":  [10 + 1 + 3,     3, 13, 40, 2, [3, 1, 3, -4, 1, -3], ["+5 1d8+3", "+5 1d6+3"], [13]],
};

function statLine(stats) {
  return [
    stats.armorClass.total,
    stats.initiative.total,
    stats.passivePerception,
    stats.speeds.walk,
    stats.attackCount,
    Object.values(stats.saves).map(({ total }) => total),
    stats.attacks
      .filter(({ weapon }) => weapon.id !== "unarmed")
      .map(({ toHit, dice, damage }) => `+${toHit.total} ${dice}+${damage.total}`),
    stats.uses
      .filter(({ item }) => item.system.delivery === "save")
      .map(({ difficulty }) => difficulty.total),
  ];
}

describe.each([
  { ruleset: sw5e, lines: SW5E },
  { ruleset: swurpg, lines: SWURPG },
])("the combatants of $ruleset.id", ({ ruleset, lines }) => {
  const combatants = combatantsOf(ruleset);
  const slugs = Object.keys(combatants);
  const alone = (slug) => new Fight(ruleset, { it: cast(combatants[slug]) });

  test.each(slugs)("%s has the numbers that the rules give it", (slug) => {
    expect(statLine(alone(slug).stats("it"))).toEqual(lines[slug]);
  });

  test.each(slugs)("%s starts with the hit points of its Hit Dice", (slug) => {
    const { type, system } = combatants[slug];
    const { level, hitDice, abilities, hp } = system;
    const average = (hitDice.sides + 1) / 2;
    // A hero's first die is at its highest, and the others round up.
    const fromDice = ruleset.actorTypes[type].hero
      ? hitDice.sides + (level - 1) * Math.ceil(average)
      : Math.floor(level * average);
    const total = fromDice + level * Math.floor((abilities.con - 10) / 2);
    expect(hp).toEqual({ value: total, max: total });
  });

  test.each(slugs)("%s can use its weapon in hand and pay for each of its powers", (slug) => {
    const fight = alone(slug);
    fight.add("foe", { side: "neutral", hp: { value: 1, max: 10 } });
    const { attacks, uses } = fight.stats("it");
    const refusals = [
      fight.violations("it", "attack", { using: attacks[0].weapon.id, at: "foe" }),
      ...uses.map(({ item }) => fight.violations("it", "use", { using: item.id, at: "foe" })),
    ];
    expect(refusals.flat()).toEqual([]);
  });
});

/** What these actions deal in one turn, when every attack hits and each damage die shows 2. */
function damageOf(ruleset, slug, actions) {
  const foe = { side: "neutral", hp: { value: 100, max: 100 } };
  const fight = new Fight(ruleset, { it: cast(combatantsOf(ruleset)[slug]), foe });
  const options = { at: "foe", dice: (sides) => (sides === 20 ? 15 : 2) };
  fight.begin({ it: 20, foe: 10 });
  for (const action of actions) {
    expect(fight.violations("it", action, options)).toEqual([]);
    fight.act("it", action, options);
  }
  return 100 - fight.state("foe").hp.value;
}

test.each([
  { ruleset: sw5e, slug: "veteran", bonus: [], damage: 2 * (2 + 3) },
  { ruleset: sw5e, slug: "gunslinger", bonus: ["offHandAttack"], damage: 2 + 4 + 2 },
  { ruleset: sw5e, slug: "blade-dancer", bonus: ["otherEnd"], damage: 3 * (2 + 4) },
  { ruleset: sw5e, slug: "garrison-captain", bonus: [], damage: 2 * (2 + 3) },
  { ruleset: sw5e, slug: "ridge-stalker", bonus: [], damage: 2 * (2 + 4) },
  { ruleset: swurpg, slug: "vanguard", bonus: [], damage: 2 * (2 + 4) },
  { ruleset: swurpg, slug: "raider-boss", bonus: [], damage: 2 * (2 + 3) },
  { ruleset: swurpg, slug: "dune-lurker", bonus: [], damage: 2 * (2 + 3) + 2 },
])("$slug makes all its attacks in one turn", ({ ruleset, slug, bonus, damage }) => {
  expect(damageOf(ruleset, slug, ["multiattack", ...bonus])).toBe(damage);
});

test("a caster's token shows the points that it casts with", () => {
  const { consular, engineer } = combatantsOf(sw5e);
  expect(consular.prototypeToken.bar2).toEqual({ attribute: "forcePoints" });
  expect(engineer.prototypeToken.bar2).toEqual({ attribute: "techPoints" });
});
