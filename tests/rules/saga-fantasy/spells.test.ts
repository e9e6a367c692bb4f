import { expect, test } from "vitest";
import { said } from "../support/texts.ts";
import { defenses, duel, hp, refusal, scene, spell, swing, sword } from "./cast.ts";

const caster = (more, own = {}) => ({ items: [spell({ damage: "10", ...more })], ...own });
const castAt = (fight, point, dice) =>
  fight.act("H", "attack", { using: "spell", with: { point }, dice });
const areaAt = (fight, x, y) => fight.plan("H", "attack", { using: "spell" }).area.at({ x, y });
const resistant = { resistsSpells: true, hitDice: 7, abilities: { cha: 3 } };

test("FAN-33 a radius is measured from a square, and a miss takes half", () => {
  const fight = scene("H . . . F . G K", {
    H: caster({ area: "radius", areaSize: 2 }),
    G: { overrides: { reflex: 16 } },
  });
  castAt(fight, "4.5,0.5", [10]);
  expect(["F", "G", "K"].map((ref) => hp(fight, ref))).toEqual([90, 95, 100]);
  // 5 by 5, less the corners, which are two diagonals away.
  expect(areaAt(fight, 4.2, 0.7).squares).toHaveLength(21);
  expect(areaAt(scene("H F", { H: caster({ area: "block" }) }), 4.2, 0.7).squares).toHaveLength(4);
});

test("FAN-34 a line covers the 6 squares ahead, up to a wall", () => {
  const bolt = { H: caster({ area: "line", areaSize: 6 }) };
  const { squares, caught } = areaAt(scene("H . . . . . F G", bolt), 2.5, 0.5);
  expect(squares).toEqual([1, 2, 3, 4, 5, 6].map((x) => ({ x, y: 0 })));
  expect(caught.map(({ ref }) => ref)).toEqual(["F"]);
  expect(areaAt(scene("H . .|F", bolt), 2.5, 0.5).squares).toHaveLength(2);
});

test("FAN-94 a burst of radius 1 is the 4 squares at a corner", () => {
  const fight = scene("H . F G K", { H: caster({ area: "burst", areaSize: 1 }) });
  expect(areaAt(fight, 3.1, 0.9).squares).toHaveLength(4);
  castAt(fight, "3,1", [15]);
  expect(["F", "G", "K"].map((ref) => hp(fight, ref))).toEqual([90, 90, 100]);
});

test("FAN-86 a spell attacks the defense that it names, within its range, and can be critical", () => {
  const fight = duel(caster({ defense: "will" }, { abilities: { int: 3 } }), {
    overrides: { will: 18 },
  });
  expect([swing(fight, [9], {}, "spell").verdict, swing(fight, [10], {}, "spell").verdict]).toEqual(
    ["miss", "hit"],
  );
  swing(fight, [20], {}, "spell");
  expect(hp(fight)).toBe(70);
  expect(refusal(scene("H . . F", { H: caster({ range: 2 }) }), "spell")).toEqual([
    said("Objection.outOfRange", { name: "F", squares: 2 }),
  ]);
});

test.each([
  ["a ray", { range: 12 }, 0],
  ["a touch", { range: 1, defense: "fortitude" }, 10],
  ["a charm", { range: 12, defense: "will" }, 5],
  ["a burst", { area: "burst" }, 5],
])("FAN-93 against the prone, a +5 caster's %s (%j) is at +%i", (_, kind, bonus) => {
  const card = swing(duel(caster(kind), { prone: true }), [1], {}, "spell");
  expect(card.total("attack")).toBe(1 + bonus);
});

test.each([
  ["a touch", 1, 7],
  ["a ray", 12, 5],
])("FAN-24 from a flank, a +5 caster's %s with range %i is at +%i", (_, range, bonus) => {
  const card = swing(scene("H F A", { H: caster({ range }) }), [1], {}, "spell");
  expect(card.total("attack")).toBe(1 + bonus);
});

test("FAN-86 a ring's bonus to attacks helps a spell, and a sword's does not", () => {
  const effects = [{ target: "attack", value: 1, when: ["ranged"] }];
  const ring = { type: "fantasyGear", id: "ring", effects };
  const keen = sword({ effects: [{ target: "attack", value: 3 }] });
  const fight = duel({ items: [spell({ range: 12 }), ring, keen] });
  expect(swing(fight, [1], {}, "spell").total("attack")).toBe(1 + 5 + 1);
});

test("FAN-84 an ally's aid gives +2 to the next spell at that foe, and is used up", () => {
  const fight = scene("H F A", { H: caster() });
  fight.act("A", "aidAttack", { at: "F", with: { ally: "H" }, dice: [10] });
  expect([1, 2].map(() => swing(fight, [2], {}, "spell").total("attack"))).toEqual([9, 7]);
});

test("FAN-86 a spell's damage takes a modifier from the dialog", () => {
  const fight = duel(caster({ damage: "1d6+1" }));
  swing(fight, [15, 4], { damageModifier: 3 }, "spell");
  expect(hp(fight)).toBe(92);
});

test("FAN-25 concealment gives a spell at one creature its miss chance", () => {
  const fight = duel(caster());
  expect([
    swing(fight, [15, 20], { concealment: "concealed" }, "spell").verdict,
    hp(fight),
  ]).toEqual(["miss", 100]);
});

test.each([
  [7, { cha: 3 }, 16],
  [1, { wis: 2 }, 13],
])("FAN-38 %i Hit Dice and %j give spell resistance %i", (hitDice, abilities, total) => {
  expect(duel({ resistsSpells: true, hitDice, abilities }).stats("H").spellResistance.total).toBe(
    total,
  );
});

test("FAN-39 a check of 15 against 16 does nothing, and 16 works", () => {
  const fight = duel(caster({}, { level: 4, abilities: { int: 3 } }), resistant);
  expect([swing(fight, [10], {}, "spell").verdict, hp(fight)]).toEqual(["resisted", 100]);
  expect([swing(fight, [11, 15], {}, "spell").verdict, hp(fight)]).toEqual(["hit", 90]);
});

test("FAN-40 an area spares one who resists, and fails whole if it is centred on them", () => {
  const fight = scene("H . . F G", { H: caster({ area: "radius", areaSize: 1 }), F: resistant });
  castAt(fight, "3.5,0.5", [2]);
  expect([hp(fight), hp(fight, "G")]).toEqual([100, 100]);
  castAt(fight, "4.5,0.5", [2, 15]);
  expect([hp(fight), hp(fight, "G")]).toEqual([100, 90]);
});

const dice = (fight) => fight.stats("H").attacks[0].dice;

test.each([
  ["FAN-64", "2d6", "large", "3d6"],
  ["FAN-64", "2d6", "small", "1d8"],
  ["FAN-64", "1d12", "huge", "4d6"],
  ["FAN-65", "1d6", "large", "1d8"],
  ["FAN-65", "1d6", "small", "1d4"],
  ["FAN-65", "1d8+1", "large", "1d10+1"],
])("%s %s made %s deals %s", (_, damage, madeFor, expected) => {
  expect(dice(duel({ items: [sword({ damage, madeFor })] }))).toBe(expected);
});

test.each([
  [false, "3d6", 2],
  [true, "4d6", 3],
])(
  "FAN-66 two enlargements (stacking: %s) give %s and reach %i",
  (resizingStacks, damage, reach) => {
    const enlarge = spell({ defense: "none", resizes: "enlarged", rounds: 10, resizingStacks });
    const fight = duel({ items: [sword({ damage: "2d6" }), enlarge] });
    fight.act("H", "attack", { using: "spell" });
    const second = fight.act("H", "attack", { using: "spell" });
    expect([dice(fight), fight.stats("H").reach.total]).toEqual([damage, reach]);
    second.undo();
    expect([dice(fight), fight.state("H").size, defenses(fight)[0]]).toEqual(["3d6", "medium", 15]);
  },
);

test("FAN-02 a ward turns an area spell's hit into a miss, which still deals half", () => {
  const ward = spell({
    cost: "immediate",
    defense: "none",
    range: 0,
    effects: [{ target: "reflex", value: 4 }],
  });
  const fight = scene("H . . F", { H: caster({ area: "radius" }), F: { items: [ward] } });
  castAt(fight, "3.5,0.5", [11]).answer("spell");
  expect(hp(fight)).toBe(95);
});
