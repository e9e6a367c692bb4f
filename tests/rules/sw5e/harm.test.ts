import { expect, test } from "vitest";
import { said } from "../support/texts.ts";
import {
  armor,
  attack,
  attempt,
  blade,
  bout,
  cast,
  duel,
  edge,
  gear,
  heal,
  hp,
  icons,
  loss,
  mark,
  NO_ACTION,
  notes,
  offered,
  pistol,
  power,
  refusal,
  rollSaves,
  saves,
  scene,
  suffer,
  trait,
  turnOf,
  unmark,
  walkRefusal,
  whoseTurn,
} from "./cast.ts";

const temporary = (fight, ref, points, pool = "hp") =>
  fight.act(ref, "gainTemporary", { with: { pool, points } });
const isDead = (fight, ref = "H") => fight.state(ref).dead;

/** H is at 0 of 12 hit points, on F's turn. */
function dying(H = {}, more = {}) {
  const fight = bout({ H: { max: 12, ...H }, ...more });
  fight.nextTurn();
  suffer(fight, "H", 12);
  return fight;
}
const deathSave = (fight, ...dice) => turnOf(fight, "H").answer("roll", dice);

test("SW5E-66 wear shows at 9 of 20 and not at 10, and costs nothing", () => {
  const fight = duel({ H: { max: 20 } });
  expect(suffer(fight, "H", 10).texts).not.toContainEqual(said("showsWear"));
  expect(suffer(fight, "H", 1).texts).toContainEqual(said("showsWear", { name: "H" }));
  expect([notes(fight), attempt(fight).bonus, edge(fight)]).toEqual([[said("worn")], 2, "normal"]);
  suffer(fight, "H", 15);
  expect(hp(fight, "H")).toBe(0);
});

test("SW5E-68 an explosion's damage is rolled once for everyone in it", () => {
  const explosion = power({ range: 60, delivery: "save", damage: "3d6", area: { shape: "burst" } });
  const fight = scene(
    "H . . . F G\n. . . . A .",
    { H: { items: [explosion] } },
    { coverByHand: true },
  );
  rollSaves(cast(fight, [6, 6, 6], { at: [], point: "5,1" }), 9, 9, 10);
  expect([..."HFGA"].map((ref) => hp(fight, ref))).toEqual([100, 82, 82, 91]);
});

test("SW5E-71 the thirteen types are offered, and resisting one is no help against another", () => {
  const { options } = duel()
    .plan("F", "takeDamage")
    .form.choices.find(({ id }) => id === "damageType");
  expect(options.map(({ value }) => value).join(" ")).toBe(
    "acid cold energy fire force ion kinetic lightning necrotic poison psychic sonic true",
  );
  const fight = duel({ F: { max: 500, resistances: ["sonic"] } });
  expect(options.filter(({ value }) => loss(fight, 10, value) !== 10)).toMatchObject([
    { value: "sonic" },
  ]);
});

test("SW5E-72 electronics that are marked Disabled do nothing until the mark is taken off", () => {
  const fight = mark(duel({ F: { nature: "construct" } }), "F", "disabled");
  expect(refusal(fight, { by: "F", at: "H" })).toHaveLength(1);
  expect(walkRefusal(fight, 5, { by: "F" })).toEqual([
    said("Objection.stopped", { name: "F", condition: "disabled" }),
  ]);
  unmark(fight, "F", "disabled");
  expect(refusal(fight, { by: "F", at: "H" })).toEqual([]);
});

const shieldMastery = trait({ activation: "reaction", reduction: "4" });

test("SW5E-73 R9 true damage passes every defense but temporary hit points", () => {
  const tough = {
    resistances: ["true"],
    immunities: ["true"],
    reductions: [{ value: 4 }],
    items: [shieldMastery],
  };
  const fight = duel({ F: tough });
  expect(loss(fight, 10, "true")).toBe(10);
  temporary(fight, "F", 3);
  expect(loss(fight, 10, "true")).toBe(7);
});

test("SW5E-74 resistance halves, vulnerability doubles, and two resistances count once", () => {
  const items = [armor({ resistances: ["lightning"] })];
  const fight = duel({
    F: {
      items,
      resistances: ["lightning"],
      vulnerabilities: ["ion", "ion"],
      immunities: ["poison"],
    },
  });
  expect(["lightning", "ion", "poison"].map((type) => loss(fight, 20, type))).toEqual([10, 40, 0]);
});

test("SW5E-75 22 damage is reduced by 4, halved to 9, and reduced by a reaction to 5", () => {
  const fight = bout({
    F: { resistances: ["kinetic"], reductions: [{ value: 4 }], items: [shieldMastery] },
  });
  const card = suffer(fight, "F", 22).answer("trait");
  expect(hp(fight)).toBe(95);
  expect(card.textsOf("Harm.reduced", "Harm.resisted")).toEqual([
    said("Harm.reduced", { from: 22, to: 18 }),
    said("Harm.resisted", { from: 18, to: 9 }),
  ]);
  expect(loss(fight, 22)).toBe(9);
});

test("SW5E-75 R7 each step rounds down, so 15 resisted and doubled is 14, and nothing goes below 0", () => {
  expect(loss(duel({ F: { resistances: ["kinetic"], vulnerabilities: ["kinetic"] } }), 15)).toBe(
    14,
  );
  expect(loss(duel({ F: { hp: 50, reductions: [{ value: 4 }] } }), 3)).toBe(0);
});

test("SW5E-76 8 healing at 14 of 20 restores 6, and the dead regain nothing", () => {
  const fight = duel({ H: { items: [power({ healing: "8" })] }, A: { hp: 14, max: 20 } });
  expect(cast(fight, [], { at: "A" }).texts).toContainEqual(
    said("regains", { name: "A", amount: 6, from: 14, to: 20 }),
  );
  suffer(fight, "A", 40);
  cast(fight, [], { at: "A" });
  expect([hp(fight, "A"), isDead(fight, "A")]).toEqual([0, true]);
});

test("SW5E-76 a medpac heals a die of the patient's Hit Dice + Constitution, from within 5 ft", () => {
  const H = { items: [gear({ kind: "medpac" })] };
  const fight = scene("H A B", {
    H,
    A: { hp: 10, hitDice: { sides: 12 }, abilities: { con: 14 } },
    B: { hp: 10 },
  });
  expect(refusal(fight, { action: "useObject", at: "B" })).toEqual([
    said("outOfReach", { name: "B", feet: 5 }),
  ]);
  const card = attack(fight, [12], { action: "useObject", at: "A" });
  expect(hp(fight, "A")).toBe(24);
  expect(card.lines[0].terms).toMatchObject([{ id: "con", value: 2 }]);
});

test("SW5E-77 each Hit Die heals its roll + Constitution, and there are only so many", () => {
  const fight = duel({ H: { hp: 10, level: 3, abilities: { con: 14 } } });
  const rest = (hitDice, dice) => fight.act("H", "shortRest", { with: { hitDice }, dice });
  rest(1, [5]);
  expect(hp(fight, "H")).toBe(17);
  rest(2, [1, 8]);
  expect(hp(fight, "H")).toBe(30);
  expect(() => rest(1, [5])).toThrow("BB.Problem.number");
  fight.act("H", "longRest");
  expect([hp(fight, "H"), fight.state("H").hitDice.spent]).toEqual([100, 2]);
});

test.each([
  [18, true],
  [17, false],
])("SW5E-78 a consular at 6 of 12 takes %i: dead is %s", (amount, dead) => {
  const fight = duel({ H: { hp: 6, max: 12 } });
  suffer(fight, "H", amount);
  expect([hp(fight, "H"), isDead(fight)]).toEqual([0, dead]);
});

test("SW5E-79 at 0 hit points one is unconscious, prone and empty-handed, until any come back", () => {
  const fight = dying();
  expect([icons(fight, "H"), fight.item("H", "pistol").equipped]).toEqual([
    ["unconscious", "prone"],
    false,
  ]);
  heal(fight, "H", 1);
  expect(icons(fight, "H")).toEqual(["prone"]);
});

test("SW5E-80 a turn begun at 0 asks for a death save: 10 succeeds, with bonuses but no ability", () => {
  const fight = dying({ abilities: { con: 20 }, saves: { con: { proficient: true } } });
  expect([deathSave(fight, 9).verdict, deathSave(fight, 10).verdict]).toEqual([
    "failure",
    "success",
  ]);
  expect(saves(fight)).toEqual([1, 1]);
  expect(deathSave(dying({ bonuses: { saves: 1 } }), 9).verdict).toBe("success");
});

test("SW5E-80 Next round does not spare the dying their save", () => {
  const fight = bout({ A: { max: 12 } });
  suffer(fight, "A", 12);
  fight.track("nextRound", { dice: [4] });
  expect([saves(fight, "A"), whoseTurn(fight), fight.encounter.round]).toEqual([[0, 1], "H", 2]);
});

test("SW5E-81 12, 4, 15 and 10 leave one stable, three failures dead, and healing clears the count", () => {
  const fight = dying();
  for (const face of [12, 4, 15]) deathSave(fight, face);
  expect(saves(fight)).toEqual([2, 1]);
  const cure = heal(fight, "H", 1);
  expect(saves(fight)).toEqual([0, 0]);
  cure.undo();
  deathSave(fight, 10, 2);
  expect([icons(fight, "H").includes("stable"), saves(fight)]).toEqual([true, [0, 0]]);

  const doomed = dying();
  for (const face of [4, 12, 9, 2]) deathSave(doomed, face);
  expect(icons(doomed, "H")).toEqual(["dead"]);
});

test("SW5E-82 a natural 1 is two failures, and a natural 20 a hit point in time to act", () => {
  const fight = dying();
  deathSave(fight, 5);
  const one = deathSave(fight, 1);
  expect(isDead(fight)).toBe(true);
  one.undo();
  deathSave(fight, 20);
  expect([hp(fight, "H"), saves(fight), fight.violations("H", "dodge")]).toEqual([1, [0, 0], []]);
});

test("SW5E-83 damage at 0 is one failure, two from a critical, and death at the maximum", () => {
  const fight = dying();
  const hurt = suffer(fight, "H", 11);
  expect([saves(fight), isDead(fight)]).toEqual([[0, 1], false]);
  hurt.undo();
  attack(fight, [13, 2], { by: "F", at: "H", using: "unarmed" });
  expect([saves(fight), isDead(fight)]).toEqual([[0, 2], false]);
  const crushed = dying();
  suffer(crushed, "H", 12);
  expect(isDead(crushed)).toBe(true);
});

test.each([
  ["living", "medicine"],
  ["droid", "technology"],
  ["construct", "technology"],
])("SW5E-84 stabilizing the %s is an action and DC 10 %s", (nature, skill) => {
  const fight = bout({ A: { nature, hp: 0 } });
  const aid = (dice) => attack(fight, dice, { action: "stabilize", at: "A" });
  expect(aid([9]).total(skill)).toBe(9);
  expect([icons(fight, "A"), refusal(fight)]).toEqual([["unconscious"], NO_ACTION]);
  aid([10, 1]);
  expect(icons(fight, "A")).toEqual(["unconscious", "stable"]);
});

test("SW5E-85 the stable make no saves until hurt, and with a 3 come round in three hours", () => {
  const fight = dying();
  attack(fight, [10, 3], { action: "stabilize", by: "F", at: "H" });
  expect([offered(fight.nextTurn()), whoseTurn(fight)]).toEqual([[], "F"]);
  const hurt = suffer(fight, "H", 1);
  expect(offered(fight.nextTurn().undo())).toEqual(["H"]);
  hurt.undo();
  fight.act("H", "shortRest", { with: { hours: 2 } });
  expect(hp(fight, "H")).toBe(0);
  fight.act("H", "shortRest", { with: { hours: 1 } });
  expect([hp(fight, "H"), icons(fight, "H")]).toEqual([1, ["prone"]]);
});

test("SW5E-86 a monster dies at 0, unless it is notable", () => {
  const fight = bout({ G: { notable: true } });
  suffer(fight, "F", 100);
  suffer(fight, "G", 100);
  expect([isDead(fight, "F"), isDead(fight, "G"), offered(fight.nextTurn())]).toEqual([
    true,
    false,
    ["G"],
  ]);
});

test.each([
  ["a blade", blade({ id: "pistol" })],
  ["a blaster", pistol()],
  ["an ion blaster", pistol({ damageType: "ion" })],
])("SW5E-87 R10 %s can knock out instead of killing, however hard it hit", (_, weapon) => {
  const fight = duel({ H: { items: [weapon] }, F: { max: 2 } });
  const card = attack(fight, [13]);
  expect([isDead(fight, "F"), card.buttons]).toMatchObject([true, [{ kind: "amend", by: "H" }]]);
  card.correct(card.buttons[0].choices, [2]);
  expect(icons(fight).toSorted()).toEqual(["prone", "stable", "unconscious"]);
});

test("SW5E-87 R10 a knockout chosen beforehand also spares someone from instant death", () => {
  const outcome = (knockOut, dice) => {
    const fight = duel({ F: { max: 2, notable: true } });
    attack(fight, dice, { knockOut });
    return icons(fight).toSorted();
  };
  expect(outcome(false, [13])).toEqual(["dead"]);
  expect(outcome(true, [13, 2])).toEqual(["prone", "stable", "unconscious"]);
});

test("SW5E-87 a slugthrower or a power cannot", () => {
  for (const item of [
    pistol({ damageType: "kinetic" }),
    power({ id: "pistol", delivery: "meleeAttack", damage: "5" }),
  ]) {
    const fight = duel({ H: { items: [item] }, F: { max: 2 } });
    expect([attack(fight, [13], { knockOut: true }).buttons, isDead(fight, "F")]).toEqual([
      [],
      true,
    ]);
  }
});

test("SW5E-88 with 5 temporary hit points over the maximum, 7 damage costs 2", () => {
  const fight = duel();
  temporary(fight, "F", 5);
  expect([loss(fight, 7), fight.state("F").temporary.hp]).toEqual([2, 0]);
});

test.each([
  ["takeNew", 12],
  ["keepOld", 10],
])("SW5E-89 10 and then 12 are never 22, and are not healed: %s", (answer, kept) => {
  const fight = duel({ H: { items: [power({ temporary: { amount: "12" } })] } });
  temporary(fight, "F", 10);
  cast(fight, []).answer(answer);
  suffer(fight, "F", 3);
  heal(fight, "F", 3);
  expect(fight.state("F").temporary.hp).toBe(kept - 3);
});

test("SW5E-90 R9 at 0 they absorb damage with no failure, but neither wake nor stabilize", () => {
  const fight = dying();
  temporary(fight, "H", 5);
  suffer(fight, "H", 3);
  expect([fight.state("H").temporary.hp, saves(fight), icons(fight, "H")]).toEqual([
    2,
    [0, 0],
    ["unconscious", "prone"],
  ]);
});

test.each(["force", "tech"])(
  "SW5E-91 with 2 temporary and 6 %s points, a cost of 3 leaves 0 and 5",
  (kind) => {
    const pool = `${kind}Points`;
    const fight = duel({ H: { items: [power({ kind, level: 2 })], [pool]: { value: 6, max: 6 } } });
    temporary(fight, "H", 2, pool);
    temporary(fight, "H", 1, pool).answer("keepOld");
    cast(fight, []);
    expect([fight.state("H").temporary[pool], fight.state("H")[pool].value]).toEqual([0, 5]);
  },
);

test("SW5E-92 temporary points outlast a fight and a short rest, but not a long rest", () => {
  const all = (points) => ({ hp: points, forcePoints: points, techPoints: points });
  const fight = duel({ H: { temporary: all(4) } });
  fight.act("H", "endEncounter");
  fight.act("H", "shortRest");
  expect(fight.state("H").temporary).toEqual(all(4));
  fight.act("H", "longRest");
  expect(fight.state("H").temporary).toEqual(all(0));
});
