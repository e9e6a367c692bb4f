import { describe, expect, test } from "vitest";
import { METRES_PER_SQUARE } from "../../../src/rules/saga/model/terms.ts";
import { attack, sheet, victim } from "./blows.ts";
import { armor, dummy, feat, levels, pistol, scores } from "./cast.ts";

const defenses = ({ reflex, fortitude, will }) => [reflex.total, fortitude.total, will.total];
const bonus = (id, target, value, type = "untyped") =>
  feat(id, { effects: [{ target, value, type }] });
const nimble = (more = {}) => ({ abilities: scores({ dex: 3 }), items: [levels(4)], ...more });
const sturdy = (more = {}) => ({ abilities: scores({ con: 2 }), items: [levels(6)], ...more });

describe("defenses", () => {
  test("SAGA-DEF-01 Reflex adds level, Dexterity, class and size to 10", () => {
    const items = [levels(4, { defenses: { reflex: 2 } })];
    expect(sheet(nimble({ size: "small", items })).reflex.total).toBe(20);
  });

  test("SAGA-DEF-02 worn armor stands in for level, even when it is worse", () => {
    const wearing = (equipped) => ({
      abilities: scores({ dex: 1 }),
      items: [levels(8, { defenses: { reflex: 1 } }), armor({ reflex: 5, equipped })],
    });
    expect(sheet(wearing(true)).reflex.total).toBe(17);
    expect(sheet(wearing(false)).reflex.total).toBe(20);
  });

  test("SAGA-DEF-02 armor is never added on top of level", () => {
    const items = [levels(3, { defenses: { reflex: 1 } }), armor({ reflex: 6, maxDexterity: 3 })];
    expect(sheet({ abilities: scores({ dex: 2 }), items }).reflex.total).toBe(19);
  });

  test.each([
    ["fine", 26],
    ["diminutive", 21],
    ["tiny", 18],
    ["small", 17],
    ["medium", 16],
    ["large", 15],
    ["huge", 14],
    ["gargantuan", 11],
    ["colossal", 6],
  ])(
    "SAGA-DEF-03 being %s makes Reflex 16 into %i, and changes no other defense",
    (size, reflex) => {
      expect(defenses(sheet({ size, items: [levels(6)] }))).toEqual([reflex, 16, 16]);
    },
  );

  test("SAGA-DEF-04 Fortitude adds level, Constitution, class and armor to 10", () => {
    const items = [levels(4, { defenses: { fortitude: 2 } }), armor({ fortitude: 2 })];
    expect(sheet(sturdy({ items, proficiencies: ["lightArmor"] })).fortitude.total).toBe(20);
  });

  test.each([
    ["untrained", [], [16, 10, -2, -2, 0]],
    ["trained", ["lightArmor"], [16, 12, 0, 0, 0]],
  ])(
    "SAGA-DEF-04 light armor on the %s: defenses, attack and skills",
    (_, proficiencies, wanted) => {
      const items = [armor({ reflex: 6, fortitude: 2 }), pistol()];
      const { reflex, fortitude, attacks, skills } = sheet({ proficiencies, items });
      const sums = [reflex, fortitude, attacks[0].toHit, skills.climb, skills.perception];
      expect(sums.map(({ total }) => total)).toEqual(wanted);
    },
  );

  test("SAGA-DEF-05 a droid's Fortitude rests on Strength", () => {
    const droid = { nature: "droid", abilities: scores({ str: 4, con: 1 }), items: [levels(3)] };
    expect(sheet(droid).fortitude.total).toBe(17);
  });

  test("SAGA-DEF-06 Will adds level, Wisdom and class to 10", () => {
    const items = [levels(4, { defenses: { will: 2 } })];
    expect(sheet({ abilities: scores({ wis: -1 }), items }).will.total).toBe(15);
  });

  test("SAGA-DEF-07 nonheroic levels count for character level alone", () => {
    const items = [
      levels(4, { heroic: false }),
      levels(3, { id: "soldier" }),
      levels(1, { id: "elite" }),
    ];
    const { heroicLevel, level, will } = sheet({ items });
    expect([heroicLevel.total, level.total, will.total]).toEqual([4, 8, 14]);
  });

  test("SAGA-DEF-08 species and feats raise one defense or all three", () => {
    const base = levels(2, { defenses: { reflex: 2, fortitude: 3 } });
    const more = [
      bonus("Gamorrean", "fortitude", 2, "species"),
      bonus("Improved Defenses", "defenses", 1),
    ];
    expect(defenses(sheet({ items: [base] }))).toEqual([14, 15, 12]);
    expect(defenses(sheet({ items: [base, ...more] }))).toEqual([15, 18, 13]);
  });

  test("SAGA-DEF-09 the flat-footed lose a Dexterity bonus and keep a penalty", () => {
    expect(sheet(nimble()).reflex.total).toBe(17);
    expect(sheet(nimble({ flatFooted: true })).reflex.total).toBe(14);
    const clumsy = { abilities: scores({ dex: -1 }), items: [levels(2)], flatFooted: true };
    expect(sheet(clumsy).reflex.total).toBe(11);
  });

  test.each([
    [false, 17],
    [true, 14],
  ])("SAGA-DEF-09 with unaware set to %s, a shot meets Reflex %i", (unaware, reflex) => {
    const foe = dummy(nimble({ reflex: null }));
    const { card } = attack({ items: [pistol()] }, { foe, with: { unaware }, dice: [2] });
    expect(card.total("against", { defense: "reflex" })).toBe(reflex);
  });

  test("SAGA-DEF-10 the helpless have Dexterity 0 for Reflex", () => {
    const foe = victim(nimble({ reflex: null }));
    foe.act("setCondition", { active: true }, "helpless");
    expect(foe.stats.reflex.total).toBe(9);
  });

  test("SAGA-DEF-11 the unconscious have Wisdom 0 for Will, and the merely bound do not", () => {
    const wise = { abilities: scores({ wis: 2 }), items: [levels(4)] };
    expect(sheet({ ...wise, step: 5 }).will.total).toBe(9);
    expect(sheet({ ...wise, helpless: true }).will.total).toBe(16);
  });

  test("SAGA-RUL-31 of one type the best bonus counts, while dodge and untyped ones add up", () => {
    const two = (type, a = 1, b = 2) =>
      sheet({ items: [bonus("a", "reflex", a, type), bonus("b", "reflex", b, type)] }).reflex.total;
    expect([two("morale"), two("dodge"), two("untyped"), two("morale", -1, -2)]).toEqual([
      12, 13, 13, 7,
    ]);
  });

  test("SAGA-RUL-31 two classes give only the better class bonus", () => {
    const items = [
      levels(1, { defenses: { reflex: 1, fortitude: 2 } }),
      levels(1, { id: "scout", defenses: { reflex: 2, fortitude: 1 } }),
    ];
    expect(defenses(sheet({ items }))).toEqual([14, 14, 12]);
  });

  test("SAGA-RUL-31 dodge bonuses go along with the Dexterity bonus", () => {
    const items = [levels(4), bonus("Dodge", "reflex", 1, "dodge")];
    const reflex = (more) => sheet(nimble({ items, ...more })).reflex.total;
    expect([reflex({}), reflex({ flatFooted: true }), reflex({ helpless: true })]).toEqual([
      18, 14, 9,
    ]);
  });

  test("SAGA-RUL-32 natural armor adds to Reflex, with level or with armor", () => {
    expect(sheet(nimble({ naturalArmor: 2 })).reflex.total).toBe(19);
    expect(sheet(nimble({ naturalArmor: 2, items: [armor({ reflex: 6 })] })).reflex.total).toBe(21);
  });

  test("SAGA-RUL-32 armor caps the Dexterity bonus", () => {
    expect(sheet(nimble({ items: [armor({ reflex: 6, maxDexterity: 1 })] })).reflex.total).toBe(17);
  });
});

describe("damage threshold", () => {
  test.each([
    ["fine", 18],
    ["small", 18],
    ["medium", 18],
    ["large", 23],
    ["huge", 28],
    ["gargantuan", 38],
    ["colossal", 68],
  ])("SAGA-DEF-12 Fortitude 18 and being %s give threshold %i", (size, threshold) => {
    expect(sheet(sturdy({ size })).threshold.total).toBe(threshold);
  });

  test("SAGA-DEF-12 the threshold follows Fortitude down the track", () => {
    expect(sheet(sturdy({ size: "huge", step: 2 })).threshold.total).toBe(26);
  });

  test("SAGA-DEF-13 each Improved Damage Threshold adds 5, and leaves Fortitude alone", () => {
    const [first, second] = ["first", "second"].map((id) => bonus(id, "threshold", 5));
    const { fortitude, threshold } = sheet({ items: [levels(6), first] });
    expect([fortitude.total, threshold.total]).toEqual([16, 21]);
    expect(sheet({ items: [levels(6), first, second] }).threshold.total).toBe(26);
  });

  test.each([
    [false, 13],
    [true, 18],
  ])(
    "SAGA-RUL-01 with fixedThreshold %s, threshold 18 is %i at step 3",
    (fixedThreshold, wanted) => {
      for (const creature of [sturdy({ step: 3 }), dummy({ threshold: 18, step: 3 })]) {
        expect(sheet(creature, { fixedThreshold }).threshold.total).toBe(wanted);
      }
    },
  );

  test.each([
    [false, 2],
    [true, 1],
  ])(
    "SAGA-RUL-01 with fixedThreshold %s, hits of 15 and 14 on threshold 15 end at step %i",
    (fixedThreshold, step) => {
      const foe = victim({ threshold: 15 }, { fixedThreshold });
      foe.hit(15);
      foe.hit(14);
      expect(foe.state.step).toBe(step);
    },
  );
});

describe("speed and hit points", () => {
  const speeds = (creature) => Object.values(sheet(creature).speeds).map(({ total }) => total);

  test("SAGA-DEF-14 a speed of 6 squares is 9 metres", () => {
    expect(sheet({ speeds: { land: 6 } }).speeds.land.total * METRES_PER_SQUARE).toBe(9);
  });

  test("SAGA-DEF-15 each way of moving has its own speed, and all are slowed", () => {
    const mover = { speeds: { land: 6, climb: 4, burrow: 2, fly: 8, swim: 3 } };
    expect(speeds(mover)).toEqual([6, 4, 2, 8, 3]);
    expect(speeds({ ...mover, step: 4 })).toEqual([3, 2, 1, 4, 1]);
  });

  test.each([
    ["lightArmor", false, 0, 6],
    ["mediumArmor", false, 0, 4],
    ["lightArmor", true, 0, 4],
    ["heavyArmor", true, 0, 4],
    ["heavyArmor", true, 4, 2],
  ])(
    "SAGA-RUL-25 %s, heavy load %s and step %i leave %i of speed 6",
    (weight, heavyLoad, step, speed) => {
      expect(sheet({ items: [armor({ weight })], heavyLoad, step }).speeds.land.total).toBe(speed);
    },
  );

  test("SAGA-DEF-16 small hits wear down hit points and hinder nothing", () => {
    const foe = victim({ hp: 30, threshold: 15, reflex: 17 });
    [10, 10, 9].forEach((amount) => foe.hit(amount));
    expect([...foe.vitals, foe.stats.reflex.total]).toEqual([1, 0, 17]);
    foe.hit(10);
    expect(foe.state.hp.value).toBe(0);
  });
});
