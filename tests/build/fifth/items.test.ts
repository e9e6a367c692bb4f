import { describe, expect, test } from "vitest";
import { sw5e } from "../../../src/rules/sw5e/index.ts";
import { TERMS as SW5E_TERMS } from "../../../src/rules/sw5e/terms.ts";
import { swurpg } from "../../../src/rules/swurpg/index.ts";
import { TERMS as SWURPG_TERMS } from "../../../src/rules/swurpg/terms.ts";
import { Fight } from "../../rules/support/fight.ts";
import { said } from "../../rules/support/texts.ts";
import { carried, entriesOf } from "./content.ts";

// What each does when every d20 shows 10 and every other die 2. Its user is of level 5, with +3 in
// every ability. The target has 50 hit points of 100, Armor Class 10, and fails each save.
// In this order: the change in the target's hit points, the points spent, and its new conditions.
const SW5E = {
  "static-lash": [-4, 0],
  "mending-touch": [2 + 3, 2],
  "creeping-dread": [0, 2, "frightened"],
  "binding-grip": [0, 3, "restrained"],
  "crushing-wave": [-6, 3],
  "arc-storm": [-10, 4],
  "ion-spike": [-4, 0, "shocked"],
  "flame-jet": [-4, 2, "ignited"],
  "healing-mist": [2 + 3, 2],
  "hunting-roar": [0, 0, "frightened"],
  "fragmentation-grenade": [-4, 0],
  "ion-grenade": [-4, 0],
  "glue-grenade": [0, 0, "restrained"],
  medpac: [2, 0],
};

const SWURPG = {
  "hurl-debris": [-4, 1],
  "repelling-wave": [-4, 2],
  "ground-quake": [-6, 3, "prone"],
  "arc-storm": [-8, 3],
  "mending-touch": [4 + 3, 2],
  "cloud-the-mind": [0, 2, "confused"],
  "creeping-dread": [0, 2, "frightened"],
  "battle-cry": [0, 0, "shaken"],
  "venom-spit": [-4, 0, "poisoned"],
  "frag-grenade": [-8, 0],
  "ion-grenade": [-6, 0],
  "incendiary-grenade": [-4, 0, "burning"],
  "cryo-grenade": [-4, 0, "freezing"],
  medpac: [4 + 2, 0],
};

const dice = (sides) => (sides === 20 ? 10 : 2);
const pool = (value, max = value) => ({ value, max });

/** A user who has this one item, and someone to use it on. */
function holding(ruleset, slug) {
  const packs = ["weapons", "powers", "gear"].map((pack) => `${ruleset.id}-${pack}`);
  const item = carried(entriesOf(...packs)[slug]);
  const fight = new Fight(ruleset, {
    user: {
      level: 5,
      abilities: { str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16 },
      hp: pool(50, 100),
      forcePoints: pool(10),
      techPoints: pool(10),
      items: [item],
    },
    target: { hp: pool(50, 100), side: "hostile" },
  });
  const play = (action, options = {}) => {
    const card = fight.act("user", action, { using: item.id, at: "target", dice, ...options });
    while (card.offers.length > 0) card.answer(card.offers[0].options[0], dice);
    return card;
  };
  return { fight, item, play };
}

describe.each([
  { ruleset: sw5e, terms: SW5E_TERMS, effects: SW5E },
  { ruleset: swurpg, terms: SWURPG_TERMS, effects: SWURPG },
])("the items of $ruleset.id", ({ ruleset, terms, effects }) => {
  const weapons = entriesOf(`${ruleset.id}-weapons`);

  test("have a weapon for each property", () => {
    const found = Object.values(weapons).flatMap(({ system }) => system.properties);
    expect(new Set(found)).toEqual(new Set(terms.properties.values));
  });

  test.each(Object.keys(weapons))("%s hits and hurts", (slug) => {
    const { fight, play } = holding(ruleset, slug);
    expect(play("attack").verdict).toBe("hit");
    expect(fight.state("target").hp.value).toBeLessThan(50);
  });

  test.each(Object.entries(effects))("%s does what its notes say", (slug, expected) => {
    const { fight, play } = holding(ruleset, slug);
    play("use");
    const { hp, conditions } = fight.state("target");
    const { forcePoints, techPoints } = fight.state("user");
    const spent = 20 - forcePoints.value - techPoints.value;
    expect([hp.value - 50, spent, ...conditions.map(({ id }) => id)]).toEqual(expected);
  });

  test("catch-breath heals its user, once", () => {
    const { fight, item, play } = holding(ruleset, "catch-breath");
    play("use", { at: [] });
    expect(fight.state("user").hp.value).toBe(50 + 2 + 5);
    expect(fight.item("user", item.id).uses).toEqual(pool(0, 1));
  });

  test("turn-the-blow takes its die off a hit", () => {
    const { fight, item } = holding(ruleset, "turn-the-blow");
    fight.add("brute", { abilities: { str: 20 }, side: "hostile" });
    const card = fight.act("brute", "attack", { using: "unarmed", at: "user", dice });
    card.answer(card.offers[0].options[0], dice);
    expect(fight.state("user").hp.value).toBe(50 - (1 + 5 - 2));
    expect(fight.item("user", item.id).uses).toEqual(pool(1, 2));
  });
});

test.each([
  { ruleset: sw5e, slug: "deflector-screen", amount: 2 + 4 },
  { ruleset: sw5e, slug: "battle-stim", amount: 2 + 2 },
  { ruleset: swurpg, slug: "inner-ward", amount: 2 + 2 },
])("$slug gives temporary hit points", ({ ruleset, slug, amount }) => {
  const { fight, play } = holding(ruleset, slug);
  play("use", { at: [] });
  expect(fight.state("user").temporary.hp).toBe(amount);
});

test.each([
  { ruleset: sw5e, slug: "binding-grip" },
  { ruleset: sw5e, slug: "creeping-dread" },
  { ruleset: swurpg, slug: "cloud-the-mind" },
])("$slug takes concentration", ({ ruleset, slug }) => {
  const { fight, play } = holding(ruleset, slug);
  play("use");
  expect(fight.state("user").conditions.map(({ id }) => id)).toEqual(["concentrating"]);
});

test("crushing-wave, cast two levels higher, rolls two more dice for two more points", () => {
  const { fight, play } = holding(sw5e, "crushing-wave");
  play("use", { with: { level: 4 } });
  expect(fight.state("target").hp.value).toBe(50 - 5 * 2);
  expect(fight.state("user").forcePoints.value).toBe(10 - 5);
});

test("unseen-shove pushes its target 10 feet", () => {
  const { play } = holding(sw5e, "unseen-shove");
  expect(play("use").texts).toContainEqual(said("pushed", { feet: 10 }));
});

test("vault gives its user 15 feet", () => {
  const { play } = holding(sw5e, "vault");
  expect(play("use", { at: [] }).texts).toContainEqual(said("gainsMovement", { feet: 15 }));
});
