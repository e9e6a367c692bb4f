import { describe, expect, test } from "vitest";
import { checked, idOf, said } from "../support/texts.ts";
import { attack, sheet, toHit } from "./blows.ts";
import { dummy, feat, levels, pistol, sagaFight, scores, sword } from "./cast.ts";
import { entry } from "./content.ts";

/** Someone with this base attack bonus and no heroic level, so that damage is just the dice. */
const armed = (baseAttack, weapon, more = {}) => ({
  overrides: { baseAttack },
  items: [weapon],
  ...more,
});
const able = { abilities: scores({ str: 2, dex: 3 }) };

describe("the attack roll", () => {
  test.each([
    ["with a sword", [sword()]],
    ["unarmed", []],
  ])("SAGA-ATK-01 melee %s adds base attack and Strength", (_, items) => {
    const { card } = attack({ ...able, items: [levels(4), ...items] }, { dice: [11, 1] });
    expect(card.total("attack")).toBe(17);
  });

  test("SAGA-ATK-02 a shot adds base attack, Dexterity and the range penalty", () => {
    const { card } = attack(armed(4, pistol(), able), {
      with: { range: "short" },
      dice: [11, 1, 1, 1],
    });
    expect(card.total("attack")).toBe(16);
  });

  test("SAGA-ATK-02 a throw is a ranged attack too", () => {
    expect(
      toHit(armed(4, sword({ throwable: true }), able), { thrown: true, range: "short" }),
    ).toBe(5);
  });

  test("SAGA-ATK-03 meeting the defense hits, and one short misses", () => {
    const swing = (dice) => attack(armed(6, sword()), { foe: dummy({ reflex: 17 }), dice });
    expect(swing([11, 4])).toMatchObject({ card: { verdict: "hit" }, lost: 4 });
    expect(swing([10])).toMatchObject({ card: { verdict: "miss" }, lost: 0 });
  });

  test.each([
    ["fortitude", 14],
    ["will", 12],
  ])("SAGA-ATK-03 an attack can go against %s", (defense, total) => {
    const foe = dummy({ reflex: 30, abilities: scores({ con: 4, wis: 2 }) });
    const { card } = attack(armed(0, sword()), { foe, with: { defense }, dice: [total, 1] });
    expect([card.total("against", { defense }), card.verdict]).toEqual([total, "hit"]);
  });

  test.each([
    ["pointBlank", 7],
    ["short", 5],
    ["medium", 2],
    ["long", -3],
  ])("SAGA-ATK-04 at %s range, +7 becomes %i", (range, bonus) => {
    expect(toHit(armed(7, pistol()), { range })).toBe(bonus);
  });

  test("SAGA-ATK-04 the bands are the weapon's own, and nothing lies beyond the last", () => {
    const range = { pointBlank: 20, short: 40, medium: 60, long: 80 };
    const fight = sagaFight({ hero: armed(7, pistol({ range })), foe: dummy() });
    const shot = (range) => ({ using: "pistol", at: "foe", with: { range } });
    const { options } = fight
      .plan("hero", "attack", shot("long"))
      .targets[0].choices.find(({ id }) => id === "range");
    expect(options.map(({ label }) => checked(label))).toEqual([
      said("band", { name: "pointBlank", from: 1, to: 20 }),
      said("band", { name: "short", from: 21, to: 40 }),
      said("band", { name: "medium", from: 41, to: 60 }),
      said("band", { name: "long", from: 61, to: 80 }),
      said("beyond", { to: 80 }),
    ]);
    expect(fight.violations("hero", "attack", shot("long"))).toEqual([]);
    expect(fight.violations("hero", "attack", shot("beyond"))).toEqual([
      said("Objection.outOfRange", { name: "foe", squares: 80 }),
    ]);
  });

  test.each(["living", "object"])(
    "SAGA-ATK-05 a natural 20 hits any %s target for double",
    (nature) => {
      const { card, lost } = attack(armed(2, sword({ damageBonus: 3 })), {
        foe: dummy({ reflex: 30, nature }),
        dice: [20, 9],
      });
      expect([card.total("attack"), card.verdict, lost]).toEqual([22, "critical", 24]);
    },
  );

  test.each([
    [false, [20, 9], 24],
    [true, [20, 9, 2], 17],
  ])(
    "SAGA-RUL-04 with criticalRollsTwice %s, dice %j and +3 deal %i",
    (criticalRollsTwice, dice, lost) => {
      expect(
        attack(armed(2, sword({ damageBonus: 3 })), { settings: { criticalRollsTwice }, dice })
          .lost,
      ).toBe(lost);
    },
  );

  test("SAGA-ATK-06 a natural 1 misses whatever the total", () => {
    const { card, lost } = attack(armed(18, sword()), { foe: dummy({ reflex: 12 }), dice: [1] });
    expect([card.total("attack"), card.verdict, lost]).toEqual([19, "miss", 0]);
  });

  test("SAGA-ATK-07 the Negate button cancels even a critical hit", () => {
    const { fight, card, lost } = attack(armed(2, sword({ damageBonus: 3 })), {
      foe: dummy({ threshold: 15 }),
      dice: [20, 9],
    });
    expect(lost).toBe(24);
    card.correct(card.buttons.find(({ label }) => idOf(label) === "negate").choices);
    expect(card.verdict).toBe("negated");
    expect(fight.state("foe")).toMatchObject({ hp: { value: 100 }, step: 0 });
  });
});

describe("weapons", () => {
  test("SAGA-ATK-08 a weapon costs 5 without proficiency, from the sheet or from a feat", () => {
    const strange = pistol({ familiar: false });
    expect(toHit(armed(6, strange, { proficiencies: ["rifles"] }))).toBe(1);
    expect(toHit(armed(6, strange, { proficiencies: ["pistols"] }))).toBe(6);
    expect(
      toHit(
        armed(6, strange, {
          items: [
            strange,
            feat("Pistols", { effects: [{ kind: "proficiency", proficiency: "pistols" }] }),
          ],
        }),
      ),
    ).toBe(6);
  });

  test.each([
    ["a chair, swung", { improvised: true }, false],
    ["a chair, thrown", { improvised: true, familiar: false }, true],
    ["a lightsaber, thrown", { group: "lightsabers" }, true],
  ])("SAGA-ATK-09 %s costs 5, once", (_, weapon, thrown) => {
    expect(toHit(armed(5, sword(weapon)), { thrown })).toBe(0);
  });

  test("SAGA-ATK-10 a punch is bludgeoning, and adds Strength and half level", () => {
    const foe = dummy({ reductions: [{ value: 5, bypassedBy: ["bludgeoning"] }] });
    expect(attack({ ...able, items: [levels(4)] }, { foe, dice: [15, 3] }).lost).toBe(7);
  });

  test("SAGA-ATK-10 the unarmed die goes by size, and a feat can raise it", () => {
    const items = [feat("Martial Arts I", { effects: [{ target: "unarmedDie", value: 1 }] })];
    const dice = [{}, { size: "small" }, { items }, { size: "small", items }].map(
      (each) => sheet(each).attacks[0].dice,
    );
    expect(dice).toEqual(["1d4", "1d3", "1d6", "1d4"]);
  });

  test("SAGA-RUL-26 another size punches with the die typed for it, plus half level", () => {
    const giant = { size: "huge", unarmedDamage: "2d8", items: [levels(5)] };
    expect(attack(giant, { dice: [15, 8, 7] }).lost).toBe(17);
  });
});

describe("position", () => {
  const both = (bonus, foe, more) =>
    [sword(), pistol()].map((weapon) => toHit(armed(bonus, weapon, more), {}, dummy(foe)));

  test("SAGA-ATK-18 shooting or throwing into a melee costs 5, unless with Precise Shot", () => {
    const intoMelee = true;
    expect(toHit(armed(7, pistol()), { intoMelee })).toBe(2);
    expect(toHit(armed(7, sword({ throwable: true })), { intoMelee, thrown: true })).toBe(2);
    expect(toHit(armed(7, sword()), { intoMelee })).toBe(7);
    expect(
      toHit({ items: [levels(7), pistol(), entry("feats/precise-shot")] }, { intoMelee }),
    ).toBe(7);
  });

  test("SAGA-ATK-19 lying prone hinders melee attacks and not shots", () => {
    expect(both(6, {}, { prone: true })).toEqual([1, 6]);
  });

  test("SAGA-ATK-20 a prone target is easier to strike and harder to shoot", () => {
    expect(both(6, { prone: true })).toEqual([11, 1]);
  });

  test("SAGA-ATK-21 a helpless target is easier to strike, and no easier to shoot", () => {
    expect(both(4, { helpless: true })).toEqual([9, 4]);
  });

  test("SAGA-RUL-24 prone and helpless together give +5 once, and still -5 to shots", () => {
    expect(both(4, { step: 5, prone: true })).toEqual([9, -1]);
  });
});
