import { describe, expect, test } from "vitest";
import { checked, said } from "../support/texts.ts";
import { afterHit, attack, ION, LIGHTSABER, STUN, toHit, victim } from "./blows.ts";
import { dummy, levels, pistol, sagaFight, scores, sword } from "./cast.ts";

const wielder = (level, str, weapon) => ({
  abilities: scores({ str, dex: 2 }),
  items: [levels(level), weapon],
});
const dealt = (hero, faces, choices = {}) =>
  attack(hero, { with: choices, dice: [18, ...faces] }).lost;
const through = (reductions, amount, weapon) => 100 - afterHit({ reductions }, amount, weapon)[0];
const shield = (value) => ({ shield: { value, max: value } });
const withShield = (foe) => [...foe.vitals, foe.state.shield.value];

describe("the damage roll", () => {
  test.each([false, true])(
    "SAGA-DMG-01 a melee weapon adds half level and Strength (thrown: %s)",
    (thrown) => {
      expect(dealt(wielder(5, 3, sword({ throwable: true })), [7], { thrown })).toBe(12);
    },
  );

  test("SAGA-DMG-02 a blaster adds half heroic level and no ability", () => {
    expect(dealt(wielder(7, 3, pistol()), [4, 4, 3])).toBe(14);
    expect(dealt({ items: [levels(7, { heroic: false }), pistol()] }, [4, 4, 3])).toBe(11);
  });

  test.each([
    [3, 16],
    [-1, 9],
  ])("SAGA-DMG-03 two hands with Strength %i turn a roll of 9 into %i", (str, damage) => {
    expect(dealt(wielder(2, str, sword()), [9], { twoHands: true })).toBe(damage);
  });

  test("SAGA-DMG-04 a light weapon gains nothing from a second hand", () => {
    expect(dealt(wielder(1, 3, sword({ size: "small" })), [4], { twoHands: true })).toBe(7);
  });

  test("SAGA-DMG-05 a hit deals at least 1", () => {
    expect(dealt(wielder(1, -3, sword()), [1])).toBe(1);
  });

  test("SAGA-RUL-03 reduction, shields and halving can still bring that 1 to nothing", () => {
    expect(afterHit({ reductions: [{ value: 1 }] }, 1)).toEqual([100, 0]);
    expect(afterHit(shield(5), 1)).toEqual([100, 0]);
    expect(afterHit({}, 1, STUN)).toEqual([100, 0]);
  });

  test("SAGA-RUL-03 each halving rounds down", () => {
    const foe = victim({});
    foe.act("takeDamage", { amount: "15", half: true, stun: true });
    expect(foe.state.hp.value).toBe(97);
  });
});

describe("shields and damage reduction", () => {
  const guarded = { ...shield(10), reductions: [{ value: 5 }], threshold: 16 };

  test("SAGA-DMG-06 shields and reduction come off before the threshold is tried", () => {
    const foe = victim(guarded);
    foe.hit(30);
    expect(withShield(foe)).toEqual([85, 0, 5]);
  });

  test("SAGA-DMG-06 a critical is doubled before anything comes off", () => {
    const foe = victim(guarded);
    foe.hit(16, {}, 20);
    expect(withShield(foe)).toEqual([83, 1, 5]);
  });

  test.each([
    [30, [93, 0]],
    [31, [92, 2]],
  ])(
    "SAGA-RUL-02 the threshold sees what is left of %i stun or ion, unhalved",
    (amount, vitals) => {
      expect(afterHit(guarded, amount, STUN)).toEqual(vitals);
      expect(afterHit({ ...guarded, nature: "droid" }, amount, ION)).toEqual(vitals);
    },
  );

  test("SAGA-DMG-07 reduction comes off each hit, and never heals", () => {
    const foe = victim({ reductions: [{ value: 10 }] });
    foe.hit(14);
    expect(foe.state.hp.value).toBe(96);
    foe.hit(8);
    expect(foe.state.hp.value).toBe(96);
  });

  test.each([
    ["slashing", 12],
    ["piercing", 12],
    ["energy", 2],
  ])("SAGA-DMG-08 of 12 %s, DR 10/piercing or slashing lets %i through", (type, left) => {
    expect(
      through([{ value: 10, bypassedBy: ["piercing", "slashing"] }], 12, { types: [type] }),
    ).toBe(left);
  });

  test.each([
    ["energy", 14],
    ["bludgeoning", 5],
  ])("SAGA-DMG-09 of 15 %s, DR 1 and DR 10/energy let %i through", (type, left) => {
    expect(
      through([{ value: 1 }, { value: 10, bypassedBy: ["energy"] }], 15, { types: [type] }),
    ).toBe(left);
  });

  test.each(["living", "object"])(
    "SAGA-DMG-10 a lightsaber ignores a %s target's reduction, unless it is marked",
    (nature) => {
      const cut = (stopsLightsabers) =>
        afterHit({ nature, reductions: [{ value: 10, stopsLightsabers }] }, 16, LIGHTSABER)[0];
      expect([cut(false), cut(true)]).toEqual([84, 94]);
    },
  );

  test.each([
    [18, 94],
    [11, 100],
  ])("SAGA-DMG-11 a hit of %i meets shields first and reduction second", (amount, hp) => {
    const foe = victim({ ...shield(10), reductions: [{ value: 2 }] });
    foe.hit(amount);
    expect(withShield(foe)).toEqual([hp, 0, 5]);
  });

  test("SAGA-DMG-12 each hit above the shield rating lowers it by 5", () => {
    const foe = victim(shield(15));
    const after = (amount) => {
      foe.hit(amount);
      return withShield(foe);
    };
    expect([15, 16, 11].map(after)).toEqual([
      [100, 0, 15],
      [99, 0, 10],
      [98, 0, 5],
    ]);
  });

  test("SAGA-DMG-12 a shield rating stops at 0", () => {
    const foe = victim(shield(3));
    foe.hit(4);
    expect(withShield(foe)).toEqual([99, 0, 0]);
  });

  test.each([
    ["a critical, once doubled", (foe) => foe.hit(6, {}, 20), [98, 0, 5]],
    [
      "half damage, once halved",
      (foe) => foe.act("takeDamage", { amount: "20", half: true }),
      [100, 0, 10],
    ],
    ["stun, before it is halved", (foe) => foe.hit(14, STUN), [98, 0, 5]],
    ["a lightsaber, like any other weapon", (foe) => foe.hit(16, LIGHTSABER), [94, 0, 5]],
  ])("SAGA-RUL-29 a shield meets %s", (_, harm, wanted) => {
    const foe = victim(shield(10));
    harm(foe);
    expect(withShield(foe)).toEqual(wanted);
  });
});

describe("stun", () => {
  test("SAGA-DMG-15 a weapon stays on stun once it is switched", () => {
    const fight = sagaFight({ hero: { items: [pistol()] }, foe: dummy() });
    fight.act("hero", "switchMode", { using: "pistol", with: { mode: "stun" } });
    fight.act("hero", "attack", { using: "pistol", at: "foe", dice: [15, 4, 4, 4] });
    expect(fight.state("foe").hp.value).toBe(94);
  });

  test.each([
    ["only", "lethal", 6],
    ["none", "stun", 12],
  ])("SAGA-DMG-15 a weapon whose stun is %s has no %s mode", (stun, mode, damage) => {
    expect(dealt({ items: [pistol({ stun })] }, [4, 4, 4], { mode })).toBe(damage);
  });

  test("SAGA-DMG-16 a stun shot reaches 6 squares, with no penalty", () => {
    const hero = { items: [pistol({ mode: "stun" })] };
    const plan = sagaFight({ hero, foe: dummy() }).plan("hero", "attack", {
      using: "pistol",
      at: "foe",
      with: { range: "beyond" },
    });
    const { options } = plan.targets[0].choices.find(({ id }) => id === "range");
    expect(options.map(({ label }) => checked(label))).toEqual([
      said("band", { name: "pointBlank", from: 1, to: 6 }),
      said("beyond", { to: 6 }),
    ]);
    expect(plan.violations.map(checked)).toEqual([
      said("Objection.outOfRange", { name: "foe", squares: 6 }),
    ]);
    expect(toHit(hero)).toBe(0);
  });

  test("SAGA-DMG-16 a weapon may keep its usual bands on stun", () => {
    expect(toHit({ items: [pistol({ mode: "stun", stunRange: 0 })] }, { range: "medium" })).toBe(
      -5,
    );
  });

  test("SAGA-DMG-17 stun costs half as many hit points", () => {
    expect(afterHit({ hp: 30 }, 15, STUN)).toEqual([23, 0]);
  });

  test("SAGA-DMG-18 stun that meets the threshold costs two steps", () => {
    expect(afterHit({ threshold: 16 }, 16, STUN)).toEqual([92, 2]);
    expect(afterHit({ threshold: 16 }, 15, STUN)).toEqual([93, 0]);
  });

  test("SAGA-DMG-19 stun down to 0 hit points only knocks out", () => {
    const foe = victim({ hp: 9, threshold: 14 });
    foe.hit(22, STUN);
    expect([...foe.vitals, foe.state.dead]).toEqual([0, 5, false]);
  });

  test.each(["droid", "object"])("SAGA-DMG-20 stun does nothing to any %s", (nature) => {
    expect(afterHit({ nature, threshold: 10 }, 20, STUN)).toEqual([100, 0]);
  });

  test("SAGA-RUL-05 stun does not kill even the unconscious", () => {
    const foe = victim({ hp: 5, step: 5, threshold: 14 });
    foe.hit(40, STUN);
    expect([...foe.vitals, foe.state.dead]).toEqual([0, 5, false]);
  });
});

describe("ion", () => {
  test("SAGA-DMG-21 ion costs a creature half in hit points, and nothing more", () => {
    expect(afterHit({ threshold: 14 }, 19, ION)).toEqual([91, 0]);
  });

  test.each([{ nature: "droid" }, { nature: "object" }, { cybernetic: true }])(
    "SAGA-DMG-22 ion that meets the threshold costs %j two steps",
    (body) => {
      expect(afterHit({ ...body, threshold: 14 }, 19, ION)).toEqual([91, 2]);
      expect(afterHit({ ...body, threshold: 14 }, 13, ION)).toEqual([94, 0]);
    },
  );

  test("SAGA-DMG-23 ion down to 0 hit points disables a droid and does not destroy it", () => {
    const foe = victim({ nature: "droid", hp: 10, threshold: 12 });
    expect(foe.hit(20, ION).texts).toContainEqual(said("Line.track", { after: "disabled" }));
    expect([...foe.vitals, foe.state.dead]).toEqual([0, 5, false]);
  });

  test("SAGA-RUL-06 ion can knock a creature out, and never kills it", () => {
    const foe = victim({ hp: 10, threshold: 12 });
    foe.hit(20, ION);
    expect(foe.vitals).toEqual([0, 5]);
    foe.hit(40, ION);
    expect(foe.state.dead).toBe(false);
  });
});
