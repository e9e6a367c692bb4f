import { expect, test } from "vitest";
import { said } from "../support/texts.ts";
import {
  armor,
  attack,
  attempt,
  blade,
  bout,
  cast,
  drag,
  duel,
  edge,
  feetLeft,
  hp,
  icons,
  mark,
  NO_ACTION,
  NO_BONUS,
  offered,
  pistol,
  place,
  power,
  refusal,
  rollSaves,
  scene,
} from "./cast.ts";

const DEX_16 = { dex: 16 };
const armed = (items, abilities = {}, more = {}) => duel({ H: { items, abilities, ...more } });
const withBlade = { using: "blade" };
const dagger = (id) =>
  blade({
    id,
    damage: "1d4",
    properties: ["light", "finesse", "thrown"],
    range: { normal: 20, long: 60 },
  });

test("SW5E-39 10 + 5 hits Armor Class 15, and 9 + 5 does not", () => {
  const fight = armed([pistol()], DEX_16);
  expect([attack(fight, [9]).verdict, hp(fight)]).toEqual(["miss", 100]);
  expect([attack(fight, [10]).verdict, hp(fight)]).toEqual(["hit", 92]);
});

test("SW5E-39 a hit can bring an effect, and an attack on a spot leaves its damage to be applied", () => {
  const fight = armed([
    pistol(),
    power({ delivery: "rangedAttack", damage: "3", condition: { id: "shocked" } }),
  ]);
  cast(fight, [12]);
  expect([hp(fight), icons(fight)]).toEqual([100, []]);
  cast(fight, [13]);
  expect([hp(fight), icons(fight)]).toEqual([97, ["shocked"]]);
  const [{ action, choices }] = attack(fight, [10], { at: [] }).buttons;
  fight.act("F", action, { with: choices });
  expect(hp(fight)).toBe(92);
});

test("SW5E-40 melee goes by Strength, ranged by Dexterity and a power by its own ability", () => {
  const items = [
    blade(),
    pistol(),
    dagger("dagger"),
    blade({ id: "spear", properties: ["thrown"] }),
    power({ delivery: "rangedAttack", ability: "int" }),
    pistol({ id: "listed", overrides: { attack: 9 } }),
  ];
  const fight = armed(items, { str: 12, dex: 16, int: 18 });
  const bonus = (using, more) => attempt(fight, { using, ...more }).bonus;
  expect(["blade", "pistol", "dagger", "power", "listed"].map((id) => bonus(id))).toEqual([
    3, 5, 5, 6, 9,
  ]);
  expect([bonus("dagger", { ability: "str" }), bonus("spear", { thrown: true })]).toEqual([3, 3]);
});

test("SW5E-41 proficiency counts for a proficient weapon, and grows from +2 to +6", () => {
  expect(attempt(armed([pistol({ proficient: false })], DEX_16)).bonus).toBe(3);
  const atLevel = (level) => attempt(armed([pistol()], DEX_16, { level })).bonus - 3;
  expect([1, 4, 5, 8, 9, 12, 13, 16, 17, 20].map(atLevel)).toEqual([2, 2, 3, 3, 4, 4, 5, 5, 6, 6]);
});

test("SW5E-42 a natural 20 is a critical hit on Armor Class 30, and a natural 1 misses anything", () => {
  expect(attack(duel({ F: { ac: 30 } }), [20]).verdict).toBe("critical");
  expect(attack(duel({ F: { ac: 1 } }), [1]).verdict).toBe("miss");
});

test("SW5E-43 R3 a target that chooses to be hit by 1d6+2 takes 8, and no critical", () => {
  const fight = mark(armed([pistol({ damage: "1d6+2" })]), "F", "paralyzed");
  const card = attack(fight, [2, 3], { distance: 5 });
  expect(card.buttons).toMatchObject([{ kind: "amend", by: "F" }]);
  expect([card.correct(card.buttons[0].choices).verdict, hp(fight)]).toEqual(["hit", 92]);
});

test("SW5E-44 not seeing gives disadvantage, not being seen advantage, and both one d20", () => {
  expect(edge(mark(duel(), "F", "invisible"))).toBe("disadvantage");
  expect(edge(mark(duel(), "F", "blinded"))).toBe("advantage");
  expect(edge(scene("H . F", {}, { under: { F: "!" } }))).toBe("disadvantage");
  const { texts } = attack(mark(duel(), "F", "invisible", "blinded", "restrained"), [13]);
  expect(texts).toContainEqual(
    said("Sway.advantage", {
      reasons: said("List", {
        list: said("targetIs", { condition: "restrained" }),
        next: said("unseenAttacker", { why: "blinded" }),
      }),
    }),
  );
  expect(texts).toContainEqual(
    said("Sway.disadvantage", { reasons: said("unseenTarget", { why: "invisible" }) }),
  );
});

test("SW5E-45 an attack on the wrong spot misses, even on a 20", () => {
  const fight = mark(duel(), "F", "invisible");
  expect([attack(fight, [20, 20], { wrongSpot: true }).verdict, hp(fight)]).toEqual(["miss", 100]);
});

test.each([
  ["attack", [2, 2]],
  ["attack", [15, 2]],
  ["grapple", [2, 15]],
])("SW5E-46 attacking from hiding reveals the attacker: %s, rolling %j", (action, dice) => {
  const fight = mark(duel(), "H", "hidden");
  attack(fight, dice, { action });
  expect(icons(fight, "H")).toEqual([]);
});

test("SW5E-47 melee reaches 5 ft, unless the creature or the weapon says more", () => {
  const at10 = (H) => refusal(scene("H . F", { H }), withBlade);
  expect(at10({ items: [blade()] })).toEqual([said("outOfReach", { name: "F", feet: 5 })]);
  expect(at10({ items: [blade({ properties: ["reach"] })] })).toEqual([]);
  expect(at10({ items: [blade()], reach: 10 })).toEqual([]);
});

test("SW5E-48 an unarmed strike is proficient, and deals 1 + Strength kinetic with hands full", () => {
  const card = attack(armed([pistol(), blade()], { str: 16, dex: 20 }), [10], { using: "unarmed" });
  expect([card.total("attack"), card.total("damageOf", { type: "kinetic" })]).toEqual([15, 4]);
});

const grapple = { action: "grapple" };

test("SW5E-51 a grapple replaces one attack, and keeps a hand busy", () => {
  const fight = bout({ H: { attacks: 2, items: [pistol({ properties: ["twoHanded"] })] }, G: {} });
  attack(fight, [15, 12], grapple);
  expect(refusal(fight, { using: "unarmed" })).toEqual([]);
  expect(fight.violations("H", "shove")).toEqual([]);
  expect(refusal(fight)).toEqual([said("needsBothHands", { name: "H", weapon: "pistol" })]);
  expect(refusal(fight, { ...grapple, at: "G" })).toEqual([said("noFreeHand", { name: "H" })]);
  attack(fight, [1], { using: "unarmed" });
  expect(refusal(fight, { using: "unarmed" })).toEqual(NO_ACTION);
});

test.each(["grapple", "shove", "trip"])(
  "SW5E-51 SW5E-55 a %s needs reach, and a target at most one size larger",
  (action) => {
    expect(refusal(bout({ F: { size: "large" } }), { action })).toEqual([]);
    expect(refusal(bout({ F: { size: "huge" } }), { action })).toEqual([
      said("tooLarge", { name: "F" }),
    ]);
    expect(refusal(scene("H . F"), { action })).toEqual([
      said("outOfReach", { name: "F", feet: 5 }),
    ]);
  },
);

test("SW5E-52 R4 Athletics must beat the target's chosen skill, and letting go is free", () => {
  const fight = bout({ F: { abilities: { dex: 16 } } });
  expect(attack(fight, [15, 12], grapple).verdict).toBe("failure");
  expect(icons(fight)).toEqual([]);
  attack(fight, [15, 12], { ...grapple, resistsWith: "athletics" });
  expect([icons(fight), fight.stats("F").speeds.walk]).toEqual([["grappled"], 0]);
  expect(fight.violations("H", "letGo")).toEqual([]);
  fight.act("H", "letGo");
  expect([icons(fight), icons(fight, "H")]).toEqual([[], []]);
});

test("SW5E-53 R4 escaping is an action: 14 against 13 gets free, and a tie does not", () => {
  const fight = bout();
  attack(fight, [15, 12], { ...grapple, by: "F", at: "H" });
  fight.act("H", "escape", { dice: [13, 13] });
  expect([icons(fight, "H"), refusal(fight)]).toEqual([["grappled"], NO_ACTION]);
  fight.act("H", "escape", { with: { skill: "acrobatics" }, dice: [14, 13] });
  expect([icons(fight, "H"), icons(fight)]).toEqual([[], []]);
});

test.each([
  ["small", 0],
  ["tiny", 15],
])("SW5E-54 dragging someone %s 15 ft leaves %i ft", (size, left) => {
  const fight = scene("F H . . .", { F: { size } });
  attack(fight, [15, 12], grapple);
  const card = drag(fight, "1,0 4,0");
  card.offers.forEach(() => card.answer("decline"));
  expect([feetLeft(fight), place(fight, "F"), icons(fight)]).toEqual([left, "3,0", ["grappled"]]);
});

test("SW5E-54 being dragged along gives no opportunity attack on the grappler", () => {
  const fight = scene("F H . . .");
  attack(fight, [15, 12], grapple);
  expect(offered(drag(fight, "1,0 3,0"))).toEqual([]);
  expect(offered(drag(fight, "3,0 4,0", { drags: false }))).toEqual(["F"]);
});

test("SW5E-55 a shove moves the target 5 ft and a trip fells it, each for one attack", () => {
  const fight = scene("H F . .", { H: { attacks: 2 } });
  attack(fight, [15, 12], { action: "trip" });
  expect([icons(fight), refusal(fight, { action: "shove" })]).toEqual([["prone"], []]);
  attack(fight, [15, 12], { action: "shove" });
  expect([place(fight, "F"), refusal(fight)]).toEqual(["2,0", NO_ACTION]);
});

test("SW5E-56 at 50/200, 55 ft has disadvantage and 205 ft is refused, as is beyond a single range", () => {
  const fight = armed([pistol(), power({ delivery: "rangedAttack", range: 60 })]);
  expect([50, 55, 200].map((distance) => edge(fight, { distance }))).toEqual([
    "normal",
    "disadvantage",
    "disadvantage",
  ]);
  expect(refusal(fight, { distance: 200 })).toEqual([]);
  expect(refusal(fight, { distance: 205 })).toEqual([said("outOfRange", { feet: 200 })]);
  expect(edge(fight, { using: "power", distance: 60 })).toBe("normal");
  expect(refusal(fight, { using: "power", distance: 65 })).toEqual([
    said("outOfRange", { feet: 60 }),
  ]);
});

test("SW5E-57 a ranged attack has disadvantage beside a foe who sees it and can act", () => {
  const beside = (...conditions) => edge(mark(scene("G H . . F"), "G", ...conditions));
  expect([beside(), beside("stunned"), beside("blinded")]).toEqual([
    "disadvantage",
    "normal",
    "normal",
  ]);
  expect(edge(scene("A H . . F"))).toBe("normal");
});

function doubled(properties, dex = 16) {
  const items = [
    blade({ damage: "1d6", properties: ["double", "finesse", ...properties], twoHands: true }),
  ];
  return bout({ H: { items, abilities: { str: 3, dex } } });
}
const otherEnd = { action: "otherEnd" };

test("SW5E-58 R5 the other end is a bonus action after Attack, at +2 for 1d6+3", () => {
  const fight = doubled(["light"]);
  expect(refusal(fight, otherEnd)).toEqual([said("noOtherEnd")]);
  attack(fight, [1], withBlade);
  expect(refusal(fight, otherEnd)).toEqual([]);
  const card = attack(fight, [13, 4], otherEnd);
  expect([card.total("attack"), hp(fight), refusal(fight, otherEnd)]).toEqual([15, 93, NO_BONUS]);
  expect(attempt(doubled(["light"], 8), otherEnd).bonus).toBe(1);
});

test("SW5E-58 R5 a double weapon that is not light, or is in one hand, has no such attack", () => {
  for (const [fight, twoHands] of [
    [doubled([]), true],
    [doubled(["light"]), false],
  ]) {
    attack(fight, [1], { ...withBlade, twoHands });
    expect(refusal(fight, otherEnd)).toEqual([said("noOtherEnd")]);
  }
});

const offHand = { action: "offHandAttack" };

test.each([
  [16, 5, 3],
  [8, 1, 2],
])(
  "SW5E-59 R5 with Dexterity %i the off hand is at +%i, and a die of 3 deals %i",
  (dex, bonus, damage) => {
    const fight = bout({
      H: { items: [dagger("one"), dagger("two")], abilities: { str: 3, dex } },
    });
    expect(refusal(fight, offHand)).toHaveLength(1);
    attack(fight, [1], { using: "one" });
    expect(refusal(fight, offHand)).toEqual([]);
    expect(attack(fight, [15, 3], offHand).total("attack")).toBe(15 + bonus);
    expect([hp(fight), refusal(fight, offHand)]).toEqual([100 - damage, NO_BONUS]);
  },
);

test("SW5E-59 both weapons must be light, and different", () => {
  for (const using of ["blade", "dagger"]) {
    const fight = bout({ H: { items: [blade(), dagger("dagger")] } });
    attack(fight, [1], { using });
    expect(refusal(fight, offHand)).toEqual([said("noOffHand")]);
  }
});

test("SW5E-60 both attacks can be throws, which leave the hands empty", () => {
  const fight = scene("H . . F", { H: { items: [dagger("one"), dagger("two")] } });
  attack(fight, [13, 2], { using: "one" });
  expect(refusal(fight, offHand)).toEqual([]);
  attack(fight, [13, 3], offHand);
  expect([hp(fight), fight.item("H", "one").equipped, fight.item("H", "two").equipped]).toEqual([
    95,
    false,
    false,
  ]);
});

test.each([
  ["quarter", 2],
  ["half", 3],
  ["threeQuarters", 5],
])("SW5E-61 %s cover adds %i to Armor Class and Dexterity saves", (cover, bonus) => {
  const items = [
    pistol(),
    power({ delivery: "save" }),
    power({ id: "mind", delivery: "save", save: "wis" }),
  ];
  const fight = duel({ H: { items }, F: { ac: 14 } });
  expect(attempt(fight, { cover }).ac).toBe(14 + bonus);
  expect(rollSaves(cast(fight, [], { cover }), 10).total("saveOf", { ability: "dex" })).toBe(
    10 + bonus,
  );
  expect(
    rollSaves(cast(fight, [], { cover, using: "mind" }), 10).total("saveOf", { ability: "wis" }),
  ).toBe(10);
});

test("SW5E-62 only the best cover counts, and only if it is in between", () => {
  expect(attempt(scene("H . A B F", { A: { size: "small" } })).ac).toBe(18);
  expect(attempt(scene("H . . _ F")).ac).toBe(18);
  expect(attempt(scene("H . . F A _")).ac).toBe(15);
});

test("SW5E-63 R6 a creature gives cover by its size against the target's", () => {
  const behind = (size) => attempt(scene("H . A F", { A: { size } })).ac - 15;
  expect(["tiny", "small", "medium", "large", "huge"].map(behind)).toEqual([0, 2, 3, 5, 5]);
});

test("SW5E-64 total cover bars attacks and powers, but an area that spreads still reaches", () => {
  const burst = (id, spreads) => power({ id, damage: "6", area: { shape: "burst", spreads } });
  const items = [pistol(), power({ damage: "6" }), burst("blast", false), burst("gas", true)];
  const fight = scene("H . . .|F\n. . . .|.", { H: { items } });
  expect(refusal(fight)).toEqual([said("Objection.totalCover", { name: "F" })]);
  expect(refusal(fight, { using: "power" })).toEqual([said("Objection.totalCover", { name: "F" })]);
  cast(fight, [], { using: "blast", at: [], point: "3,1" });
  expect(hp(fight)).toBe(100);
  cast(fight, [], { using: "gas", at: [], point: "3,1" });
  expect(hp(fight)).toBe(94);
});

test("SW5E-65 by the variant, a 15 that misses 14 + 3 can hit a blocker of Armor Class 13", () => {
  const shot = (face, ac, strayShots = true) => {
    const fight = scene("H . A F", { A: { ac }, F: { ac: 14 } }, { strayShots });
    const card = attack(fight, [face]);
    return { fight, card, button: card.buttons.find(({ choices }) => choices.stray) };
  };
  const { fight, card, button } = shot(13, 13);
  expect(hp(fight, "A")).toBe(100);
  card.correct(button.choices);
  expect([hp(fight, "A"), hp(fight)]).toEqual([95, 100]);
  const others = [shot(12, 13), shot(11, 13), shot(13, 16), shot(13, 13, false)];
  expect(others.map((each) => !!each.button)).toEqual([true, false, false, false]);
});

test("SW5E-67 R7 a weapon adds its ability, a power only if it says so, and damage stops at 0", () => {
  const bolt = (id, addsAbility) =>
    power({ id, delivery: "rangedAttack", damage: "1d6", addsAbility });
  const fight = armed([pistol({ damage: "1d6" }), bolt("plain", false), bolt("potent", true)], {
    dex: 16,
    wis: 18,
    str: 4,
  });
  const dealt = (using) => attack(fight, [18, 4], { using }).total("damageOf", { type: "energy" });
  expect(["pistol", "plain", "potent"].map(dealt)).toEqual([7, 4, 8]);
  attack(fight, [18], { using: "unarmed" });
  expect(hp(fight)).toBe(100 - 19);
});

test("SW5E-69 a critical of 1d8+1d6+3 is 2d8+2d6+3", () => {
  const fight = armed([pistol({ damage: "1d8" })], DEX_16);
  attack(fight, [20, 8, 7, 6, 5], { extraDice: "1d6" });
  expect(hp(fight)).toBe(100 - 29);
  const flaming = armed([pistol({ damage: "1d8", extraDamage: "1d6", extraType: "fire" })], DEX_16);
  attack(flaming, [20, 8, 7, 6, 5]);
  expect(hp(flaming)).toBe(100 - 29);
});

test.each([
  [1, 20],
  [2, 19],
  [5, 16],
  [6, 16],
])("SW5E-70 R8 a critical range of %i hits anything from %i", (criticalRange, lowest) => {
  for (const H of [{ criticalRange }, { items: [pistol({ criticalRange })] }]) {
    const fight = duel({ H, F: { ac: 30 } });
    expect([lowest, lowest - 1].map((face) => attack(fight, [face]).verdict)).toEqual([
      "critical",
      "miss",
    ]);
  }
});

test("a weapon with reload runs dry, and a bonus action or an action refills it", () => {
  const fight = bout({ H: { items: [pistol({ shots: { value: 1, max: 2 } })], attacks: 2 } });
  attack(fight, [1]);
  expect(refusal(fight)).toEqual([said("unloaded", { weapon: "pistol" })]);
  fight.act("H", "reload");
  expect([fight.item("H", "pistol").shots.value, refusal(fight)]).toEqual([2, []]);
  attack(fight, [1]);
  expect(fight.violations("H", "reload", { with: { cost: "bonus" } })).toEqual(NO_BONUS);
});

test("a versatile weapon has its second dice in two hands, and a minimum score brings disadvantage", () => {
  const items = [blade({ damage: "1d8", secondDamage: "1d10", properties: ["versatile"] })];
  expect(
    attack(armed(items), [13, 10], { ...withBlade, twoHands: true }).total("damageOf", {
      type: "kinetic",
    }),
  ).toBe(10);
  const sniper = (str) => edge(armed([pistol({ minimum: { str: 13 } })], { str }));
  expect([sniper(12), sniper(13)]).toEqual(["disadvantage", "normal"]);
});

test("Armor Class is the armor's, Dexterity up to its limit and a shield, and heavy armor slows the weak", () => {
  const wearing = (...items) => armed(items, { dex: 18 }, { ac: null }).stats("H");
  const shield = armor({ id: "shield", kind: "shield", armorClass: 2 });
  const battle = armor({ kind: "heavy", armorClass: 16, maxDexterity: 0, minimumStrength: 13 });
  const outfits = [
    [],
    [armor({ armorClass: 11 })],
    [armor({ armorClass: 13, maxDexterity: 2 })],
    [battle, shield],
  ];
  expect(outfits.map((items) => wearing(...items).armorClass.total)).toEqual([14, 15, 15, 18]);
  expect(wearing(battle).speeds.walk).toBe(20);
});
