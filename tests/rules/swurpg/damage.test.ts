import { expect, test } from "vitest";
import { said } from "../support/texts.ts";
import {
  armor,
  attack,
  blade,
  bout,
  cast,
  duel,
  hp,
  icons,
  loss,
  pistol,
  power,
  rollSaves,
  suffer,
  whoseTurn,
} from "./cast.ts";

/** The attack bonus and the damage, when the d20 shows 15 and the damage dice these faces. */
function struck(H, faces, how) {
  const fight = duel({ H });
  return [attack(fight, [15, ...faces], how).total("attack") - 15, 100 - hp(fight)];
}
const withBlade = { using: "blade" };
const lost = (F, amount = 15, type = "energy") => loss(duel({ F }), amount, type);
const ENERGY = ["energy"];

test("SWU-32 example: Strength +4 swings a vibro-axe at +6, for its die + 4, whatever the Dexterity", () => {
  const H = { abilities: { str: 18, dex: 20 }, items: [blade({ damage: "1d12" })] };
  expect(struck(H, [7], withBlade)).toEqual([6, 11]);
});

test("SWU-33 example: Dexterity +3 wields a vibrodagger at +5, for its die + 3, unless Strength is picked", () => {
  const H = {
    abilities: { str: 12, dex: 16 },
    items: [blade({ damage: "1d4", properties: ["finesse"] })],
  };
  expect(struck(H, [2], withBlade)).toEqual([5, 5]);
  expect(struck(H, [2], { ...withBlade, ability: "str" })).toEqual([3, 3]);
});

test("SWU-34 example: unarmed, Strength +4 deals 5 and Dexterity +3 deals 4, as chosen, and it is kinetic", () => {
  const H = { abilities: { str: 18, dex: 16 } };
  expect(struck(H, [], { using: "unarmed" })).toEqual([6, 5]);
  expect(struck(H, [], { using: "unarmed", ability: "dex" })).toEqual([5, 4]);
  expect(
    attack(duel({ H }), [15], { using: "unarmed" }).total("damageOf", { type: "kinetic" }),
  ).toBe(5);
});

test("SWU-35 with Dexterity +3 a blaster's 7 stays 7, though an energy blade adds its ability", () => {
  const items = [
    pistol({ damage: "1d8" }),
    blade({ damage: "1d8", damageType: "energy", properties: ["finesse"] }),
  ];
  const H = { abilities: { dex: 16 }, items };
  expect([struck(H, [7]), struck(H, [7], withBlade)]).toEqual([
    [5, 7],
    [5, 10],
  ]);
});

test("SWU-36 with Dexterity +3, a 4 from a slugthrower or a thrown blade is 7", () => {
  const items = [
    pistol({ damage: "1d8", damageType: "kinetic" }),
    blade({ damage: "1d4", properties: ["thrown"] }),
  ];
  const H = { abilities: { str: 20, dex: 16 }, items };
  expect([struck(H, [4]), struck(H, [4], { ...withBlade, thrown: true })]).toEqual([
    [5, 7],
    [5, 7],
  ]);
});

test("SWU-37 a +1 upgrade makes a blaster's 7 into 8, and its wielder's own damage bonus adds nothing", () => {
  const H = {
    abilities: { dex: 16 },
    bonuses: { damage: 2 },
    items: [pistol({ damage: "1d8", damageBonus: 1 })],
  };
  expect(struck(H, [7])).toEqual([5, 8]);
});

const TYPES = ["energy", "kinetic", "fire", "cold", "ion", "electric", "toxic", "force"];

test("SWU-38 there are eight types of damage, and a defense against one is none against the rest", () => {
  const { options } = duel()
    .plan("F", "takeDamage")
    .form.choices.find(({ id }) => id === "damageType");
  expect(options.map(({ value }) => value)).toEqual(TYPES);
  for (const type of TYPES) {
    const fight = duel({ F: { immunities: [type] } });
    expect(TYPES.filter((each) => loss(fight, 5, each) === 0)).toEqual([type]);
  }
});

test("SWU-39 resistance makes 15 into 7", () => {
  expect(lost({ resistances: ENERGY })).toBe(7);
});

test("SWU-40 immunity makes 15 into 0, over resistance and vulnerability", () => {
  const others = [{}, { resistances: ENERGY }, { vulnerabilities: ENERGY }];
  expect(others.map((more) => lost({ immunities: ENERGY, ...more }))).toEqual([0, 0, 0]);
});

test("SWU-41 vulnerability makes 15 into 30", () => {
  expect(lost({ vulnerabilities: ENERGY })).toBe(30);
});

test("SWU-42 resistance from both species and armor makes 15 into 7, not 3", () => {
  expect(lost({ resistances: ENERGY, items: [armor({ resistances: ENERGY })] })).toBe(7);
});

test("SWU-43 with both resistance and vulnerability, 15 stays 15", () => {
  expect(lost({ resistances: ENERGY, vulnerabilities: ENERGY })).toBe(15);
});

test("SWU-44 R10 reduction 3 comes first: 15 is 6 if resisted and 24 if doubled, and 2 is 0", () => {
  const reductions = [{ value: 3 }];
  expect([
    lost({ reductions, resistances: ENERGY }),
    lost({ reductions, vulnerabilities: ENERGY }),
    lost({ reductions }, 2),
  ]).toEqual([6, 24, 0]);
});

test("SWU-44 R10 a save halves after the reduction and before the rest, rounding down each time", () => {
  const saved = (F) => {
    const fight = duel({
      H: { items: [power({ delivery: "save", damage: "18" })] },
      F: { reductions: [{ value: 3 }], ...F },
    });
    rollSaves(cast(fight, []), 20);
    return 100 - hp(fight);
  };
  expect([saved({}), saved({ resistances: ENERGY }), saved({ vulnerabilities: ENERGY })]).toEqual([
    7, 3, 14,
  ]);
});

test("SWU-45 example: Krassk's armor makes 15 into 7, of which 5 temporary hit points leave 2", () => {
  const fight = duel({
    H: { items: [pistol({ damage: "15" })] },
    F: { items: [armor({ resistances: ENERGY })] },
  });
  fight.act("F", "gainTemporary", { with: { points: 5 } });
  attack(fight, [15]);
  expect([fight.state("F").temporary.hp, hp(fight)]).toEqual([0, 98]);
});

test("SWU-45 temporary hit points that outlast a blow are kept, and do not add to new ones", () => {
  const fight = duel({ F: { temporary: { hp: 5 } } });
  suffer(fight, "F", 3);
  expect([fight.state("F").temporary.hp, hp(fight)]).toEqual([2, 100]);
  fight.act("F", "gainTemporary", { with: { points: 4 } }).answer("takeNew");
  expect(fight.state("F").temporary.hp).toBe(4);
});

const stunner = () =>
  bout({
    H: { abilities: { int: 12 }, items: [pistol({ properties: ["stun"] })] },
    F: { abilities: { int: 20 }, level: 9 },
  });

test("SWU-46 R11 a stun hit deals no damage, and against the attacker's DC 11 a 10 fails and an 11 saves", () => {
  const after = (face) => {
    const fight = stunner();
    const card = attack(fight, [15], { stun: true });
    expect(card.offers[0].prompt).toEqual(
      said("save.prompt", { name: "F", save: said("saveOf", { ability: "con" }), difficulty: 11 }),
    );
    rollSaves(card, face);
    return [hp(fight), ...icons(fight)];
  };
  expect([after(10), after(11)]).toEqual([[100, "stunned"], [100]]);
});

test("SWU-46 R11 a stun attack that misses forces no save, and a weapon without the setting wounds", () => {
  const missed = attack(stunner(), [12], { stun: true });
  expect([missed.verdict, missed.offers]).toEqual(["miss", []]);
  const fight = duel();
  expect([attack(fight, [15], { stun: true }).offers, hp(fight)]).toEqual([[], 95]);
});

test("SWU-47 the save comes again as each of the target's turns ends, and an 11 frees it", () => {
  const fight = stunner();
  rollSaves(attack(fight, [15], { stun: true }), 2);
  fight.nextTurn([10]);
  expect([whoseTurn(fight), icons(fight)]).toEqual(["H", ["stunned"]]);
  fight.nextTurn([11]);
  expect([whoseTurn(fight), icons(fight)]).toEqual(["H", []]);
});
