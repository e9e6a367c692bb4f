import { describe, expect, test } from "vitest";
import { migrate } from "../../../src/data/migrations/migrate.ts";
import * as sw5e from "../sw5e/cast.ts";
import * as swurpg from "../swurpg/cast.ts";

describe.each([
  ["SW5E-67", sw5e],
  ["SWURPG", swurpg],
])("%s", (_, { armor, attack, blade, duel, hp }) => {
  /** What a Strength of 18 deals with a blade whose dice show these faces. */
  function dealt(by, weapon, faces, more = {}) {
    const fight = duel({ [by]: { abilities: { str: 18 }, items: [blade(weapon)], ...more } });
    const at = by === "F" ? "H" : "F";
    attack(fight, [15, ...faces], { by, at, using: weapon.id ?? "blade" });
    return 100 - hp(fight, at);
  }

  test("an NPC's damage with a number in it is whole, as a stat block prints it", () => {
    expect([
      dealt("F", { damage: "2d6 + 4" }, [1, 2]),
      dealt("F", { damage: "2d6 + 4", overrides: { damage: 4 } }, [1, 2]),
      dealt("F", { damage: "2d6+0" }, [1, 2]),
      dealt("F", { damage: "2d6 - 1" }, [1, 2]),
      dealt("F", { damage: "1" }, []),
    ]).toEqual([7, 7, 3, 2, 1]);
  });

  test("dice alone, a character's weapon and an NPC that is built like one get the modifier", () => {
    expect([
      dealt("F", { damage: "2d6" }, [1, 2]),
      dealt("H", { damage: "2d6+1" }, [1, 2]),
      dealt("F", { damage: "2d6+1" }, [1, 2], { printedDamage: false }),
    ]).toEqual([7, 8, 8]);
  });

  test("an NPC's unarmed strike gets its Strength", () => {
    const fight = duel({ F: { abilities: { str: 18 } } });
    attack(fight, [15], { by: "F", at: "H", using: "unarmed" });
    expect(hp(fight, "H")).toBe(95);
  });

  test("a weapon leaves its printed bonus behind with an NPC, and keeps a character's", () => {
    const handed = (giver) => {
      const fight = duel({ [giver]: { items: [blade({ damage: "2d6+4" })] }, A: {} });
      fight.act(giver, "give", { using: "blade", at: "A" });
      return fight.item("A", "blade").damage;
    };
    expect([handed("F"), handed("H")]).toEqual(["2d6", "2d6+4"]);
  });

  test("of two suits only the better counts, for everything, and a shield goes with it", () => {
    const [light, heavy] = duel().ruleset.id === "sw5e" ? [11, 16] : [1, 6];
    const poor = armor({ id: "poor", armorClass: light, proficient: false, resistances: ["fire"] });
    const shield = (id) => armor({ id, kind: "shield", armorClass: 2 });
    const items = [poor, armor({ armorClass: heavy }), shield("one"), shield("two")];
    const { armorClass, resistances, conditions } = duel({ H: { items, ac: null } }).stats("H");
    expect([armorClass.total, resistances, conditions]).toEqual([18, [], []]);
  });
});

/** The DC of a power in the hands of someone of level 5, whose proficiency is +3. */
function dc({ duel, power }, abilities, item = {}, castingAbility = {}) {
  const fight = duel({ H: { level: 5, abilities, castingAbility, items: [power(item)] } });
  return fight.stats("H").uses[0].difficulty.total;
}

test("SW5E-40 Force powers go by the better of Wisdom and Charisma, and tech powers by Intelligence", () => {
  expect([
    dc(sw5e, { cha: 16 }),
    dc(sw5e, { wis: 18, cha: 16 }),
    dc(sw5e, { cha: 16, int: 12 }, { kind: "tech" }),
  ]).toEqual([14, 15, 12]);
});

test("SW5E-40 a character can name its casting ability, and a power its own", () => {
  expect([
    dc(sw5e, { cha: 16 }, {}, { force: "wis" }),
    dc(sw5e, { cha: 16 }, { kind: "tech" }, { tech: "cha" }),
    dc(sw5e, { cha: 16 }, { ability: "wis" }, { force: "cha" }),
  ]).toEqual([11, 14, 11]);
});

test("SW5E-40 the casting ability is behind a power's attack and what it adds to damage", () => {
  const bolt = sw5e.power({ delivery: "rangedAttack", damage: "5", addsAbility: true });
  const fight = sw5e.duel({ H: { abilities: { cha: 16 }, items: [bolt] } });
  expect([sw5e.cast(fight, [10]).total("attack"), sw5e.hp(fight)]).toEqual([15, 92]);
});

test("in SWURPG, Force powers go by Wisdom unless the character names another ability", () => {
  expect([dc(swurpg, { cha: 16 }), dc(swurpg, { cha: 16 }, {}, { force: "cha" })]).toEqual([
    11, 14,
  ]);
});

function upgraded(system) {
  migrate("Item", system, 1);
  return system;
}

test("a power of format 1 that was left at Wisdom goes by its owner, and any other choice stays", () => {
  const ability = (kind, ability) => upgraded({ kind, ability, concentration: false }).ability;
  expect([
    ability("force", "wis"),
    ability("tech", "wis"),
    ability("force", "cha"),
    ability("trait", "wis"),
  ]).toEqual(["casting", "casting", "cha", "wis"]);
});

test("a weapon of format 1 with a number in its formula and a typed bonus still deals both", () => {
  const weapon = (damage, bonus) =>
    upgraded({ damage, multiattack: 0, overrides: { damage: bonus } });
  expect([weapon("2d6+1", 3), weapon("2d6+4", null), weapon("2d6", 3)]).toMatchObject([
    { damage: "2d6+4", overrides: { damage: 0 } },
    { damage: "2d6+4", overrides: { damage: null } },
    { damage: "2d6", overrides: { damage: 3 } },
  ]);
});
