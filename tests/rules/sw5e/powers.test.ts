import { expect, test } from "vitest";
import { said } from "../support/texts.ts";
import {
  afflict,
  attack,
  attempt,
  bout,
  cast,
  checkEdge,
  duel,
  edge,
  heal,
  hp,
  icons,
  loss,
  mark,
  power,
  refusal,
  rollSaves,
  saveEdge,
  scene,
  suffer,
  trait,
} from "./cast.ts";

const caster = (item, more) => ({ items: [item], forcePoints: { value: 10, max: 10 }, ...more });
const hold = (more) =>
  power({
    delivery: "save",
    save: "wis",
    concentration: true,
    condition: { id: "restrained" },
    ...more,
  });

test("a power's DC is 8 + proficiency + its ability, and a save halves it or, if it says so, avoids it", () => {
  const dealt = (face, more) => {
    const fight = duel({
      H: caster(power({ delivery: "save", damage: "9", ...more }), { abilities: { wis: 16 } }),
    });
    rollSaves(cast(fight, []), face);
    return 100 - hp(fight);
  };
  expect([dealt(12), dealt(13), dealt(13, { halfOnSave: false })]).toEqual([9, 4, 0]);
});

test("a power cast at a higher level costs its level + 1, and adds its dice for each level", () => {
  const fight = duel({ H: caster(power({ level: 1, damage: "2d6", perLevel: "1d6" })) });
  cast(fight, [1, 2, 3, 4], { level: 3 });
  expect([hp(fight), fight.state("H").forcePoints.value]).toEqual([90, 6]);
  expect(refusal(fight, { using: "power", level: 6 })).toEqual([
    said("noPoints", { pool: "forcePoints", points: 7, name: "H" }),
  ]);
});

test("an at-will power is free, and grows at levels 5, 11 and 17", () => {
  const dealt = (level) => {
    const fight = duel({ H: { items: [power({ damage: "3", perLevel: "3" })], level } });
    expect(refusal(fight, { using: "power" })).toEqual([]);
    return cast(fight, []).total("damageOf", { type: "energy" });
  };
  expect([4, 5, 11, 17].map(dealt)).toEqual([3, 6, 9, 12]);
});

test("a trait spends its uses, cannot be raised, and comes back with the rest that it names", () => {
  const wind = trait({
    level: 1,
    healing: "5",
    perLevel: "5",
    uses: { value: 1, max: 1 },
    recharge: "short",
  });
  const fight = duel({ H: { items: [wind], hp: 50 } });
  const violations = () => fight.violations("H", "use", { using: "trait" });
  fight.act("H", "use", { using: "trait", with: { level: 9 } });
  expect([hp(fight, "H"), violations()]).toEqual([55, [said("usedUp", { item: "trait" })]]);
  fight.act("H", "shortRest", { with: { hitDice: 0 } });
  expect(violations()).toEqual([]);
});

test("a harmful burst with no range spares its user", () => {
  const fight = scene(". . .\nF H A", {
    H: caster(power({ range: 0, damage: "6", area: { shape: "burst" } })),
  });
  cast(fight, [], { at: [], point: "1,1" });
  expect([..."HFA"].map((ref) => hp(fight, ref))).toEqual([100, 94, 94]);
});

test.each([
  [4, 10],
  [25, 12],
])(
  "%i damage asks for a concentration save of DC %i, whose failure ends the power",
  (damage, dc) => {
    const fight = bout({ H: caster(hold()) });
    rollSaves(cast(fight, []), 2);
    rollSaves(suffer(fight, "H", damage), dc);
    expect([icons(fight, "H"), icons(fight)]).toEqual([["concentrating"], ["restrained"]]);
    rollSaves(suffer(fight, "H", damage), dc - 1);
    expect([icons(fight, "H"), icons(fight)]).toEqual([[], []]);
  },
);

test("concentration also ends with a second such power, or with being incapacitated", () => {
  const fight = bout({ H: caster(hold()), G: {} });
  rollSaves(cast(fight, []), 2);
  rollSaves(cast(fight, [], { at: "G" }), 2);
  expect([icons(fight), icons(fight, "G")]).toEqual([[], ["restrained"]]);
  expect(icons(mark(fight, "H", "stunned"), "G")).toEqual([]);
});

test.each([
  ["turnStart", 2],
  ["turnEnd", 2],
  ["rounds", 5],
])("a condition that lasts for %s is gone after %i changes of turn", (duration, turns) => {
  const fight = bout({ H: caster(power({ condition: { id: "poisoned", duration, rounds: 2 } })) });
  cast(fight, []);
  for (let turn = 1; turn < turns; turn++) fight.nextTurn();
  expect(icons(fight)).toEqual(["poisoned"]);
  fight.nextTurn();
  expect(icons(fight)).toEqual([]);
});

test.each([
  ["blinded", "disadvantage", "advantage", "normal", "normal"],
  ["invisible", "advantage", "disadvantage", "normal", "normal"],
  ["poisoned", "disadvantage", "normal", "normal", "disadvantage"],
  ["frightened", "disadvantage", "normal", "normal", "disadvantage"],
  ["restrained", "disadvantage", "advantage", "disadvantage", "normal"],
  ["prone", "disadvantage", "disadvantage", "normal", "normal"],
  ["exhaustion", "normal", "normal", "normal", "disadvantage"],
  ["incapacitated", "normal", "normal", "normal", "fails"],
  ["stunned", "normal", "advantage", "fails", "fails"],
  ["paralyzed", "normal", "advantage", "fails", "fails"],
  ["petrified", "normal", "advantage", "fails", "fails"],
])(
  "%s: own shots %s, shots at it %s, Dexterity saves %s, Athletics %s",
  (condition, ...expected) => {
    const fight = mark(duel(), "H", condition);
    expect([
      edge(fight),
      edge(fight, { by: "F", at: "H" }),
      saveEdge(fight, "H", "dex"),
      checkEdge(fight, "H", "athletics"),
    ]).toEqual(expected);
  },
);

test("the prone shoot normally beyond 30 ft, and are easy to hit from 5 ft", () => {
  const fight = mark(duel(), "H", "prone");
  expect([
    edge(fight, { distance: 35 }),
    edge(fight, { by: "F", at: "H", using: "unarmed" }),
  ]).toEqual(["normal", "advantage"]);
});

test("the shocked have no reaction, and an action or a bonus action but not both", () => {
  const fight = mark(bout({ H: { items: [trait({ activation: "bonus" })] } }), "H", "shocked");
  expect(refusal(fight, { action: "opportunityAttack" })).toEqual([
    said("Objection.stopped", { name: "H", condition: "shocked" }),
  ]);
  fight.act("H", "dodge");
  expect(refusal(fight, { using: "trait" })).toEqual([said("Objection.shocked")]);
});

test("slowed and exhausted grow with each level", () => {
  const speed = (level) =>
    afflict(duel({ H: { speeds: { walk: 40 } } }), "H", "slowed", { level }).stats("H").speeds.walk;
  expect([1, 2, 3, 4].map(speed)).toEqual([25, 15, 10, 0]);
  const fight = duel();
  const worse = () => [
    mark(fight, "H", "exhaustion").stats("H").speeds.walk,
    saveEdge(fight, "H", "con"),
    hp(fight, "H"),
  ];
  expect([worse(), worse(), worse(), worse(), worse()]).toEqual([
    [30, "normal", 100],
    [15, "normal", 100],
    [15, "disadvantage", 100],
    [15, "disadvantage", 50],
    [0, "disadvantage", 50],
  ]);
  expect(icons(mark(fight, "H", "exhaustion"), "H")).toEqual(["dead"]);
});

test("corroded adds to weapon damage, weakened halves healing and modifiers, and petrified resists", () => {
  const corroded = afflict(duel(), "F", "corroded", { level: 2 });
  attack(corroded, [13]);
  expect([hp(corroded), loss(corroded, 5)]).toEqual([93, 5]);
  const weak = mark(duel({ H: { hp: 10, abilities: { dex: 16 } } }), "H", "weakened");
  heal(weak, "H", 9);
  expect([hp(weak, "H"), attempt(weak).bonus]).toEqual([14, 3]);
  const stone = mark(duel(), "F", "petrified", "poisoned");
  expect([loss(stone, 9), loss(stone, 9, "poison"), icons(stone)]).toEqual([4, 0, ["petrified"]]);
});

test("the ignited burn at their turn's end, until an action puts it out", () => {
  const fight = afflict(bout(), "H", "ignited", { ongoing: "1d4" });
  fight.nextTurn([3]);
  fight.nextTurn();
  fight.act("H", "extinguish");
  fight.nextTurn();
  expect([hp(fight, "H"), icons(fight, "H")]).toEqual([97, []]);
});
