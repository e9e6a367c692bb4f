import { expect, test } from "vitest";
import { said } from "../support/texts.ts";
import {
  attack,
  bout,
  cast,
  duel,
  gear,
  hp,
  icons,
  mark,
  NO_ACTION,
  offered,
  pistol,
  power,
  refusal,
  rollSaves,
  scene,
  trait,
} from "./cast.ts";

const BURST = { shape: "burst", size: 10 };
const blast = {
  delivery: "save",
  ability: "dex",
  area: BURST,
  damage: "18",
  damageType: "kinetic",
};
const grenade = (more) => gear({ kind: "grenade", ...blast, ...more });
const thrower = { H: { items: [grenade()] } };
const throwing = (choices) => ({ action: "useObject", using: "gear", at: [], ...choices });
const losses = (fight, refs) => [...refs].map((ref) => 100 - hp(fight, ref));

/** The squares of an area that H, at 0,0, points somewhere. */
function squaresOf(area, x, y) {
  const fight = scene("H", { H: { items: [power({ area, damage: "1" })] } });
  return fight.plan("H", "useForcePower").area.at({ x, y }).squares;
}
const columns = (squares) =>
  [...new Set(squares.map(({ x }) => x))]
    .sort()
    .map((at) => squares.filter(({ x }) => x === at).length);

test.each([
  ["power", power(blast)],
  ["trait", trait(blast)],
  ["gear", gear(blast)],
])(
  "SWU-48 the area of a %s catches friend and foe inside it, and nobody outside",
  (using, item) => {
    const fight = scene("H . . F A . G", { H: { items: [item] } });
    rollSaves(cast(fight, [], { using, at: [], point: "4,1" }), 2, 2);
    expect(losses(fight, "HFAG")).toEqual([0, 18, 18, 0]);
  },
);

test("SWU-48 a hazard is an NPC with a trait, and harms whoever is inside", () => {
  const vent = trait({
    ...blast,
    range: 0,
    activation: "free",
    difficulty: 15,
    damageType: "toxic",
  });
  const fight = scene("H V F . G", { V: { side: "neutral", items: [vent] } });
  rollSaves(cast(fight, [], { by: "V", using: "trait", at: [], point: "2,1" }), 14, 15);
  expect(losses(fight, "HFG")).toEqual([18, 9, 0]);
});

test("SWU-49 a Dexterity save makes 18 into 9, unless the effect names another save or result", () => {
  const after = (face, more) => {
    const fight = duel({
      H: { items: [power({ delivery: "save", area: BURST, damage: "18", ...more })] },
      F: { abilities: { dex: 14 } },
    });
    rollSaves(cast(fight, []), face);
    return [100 - hp(fight), ...icons(fight)];
  };
  expect([after(7), after(8), after(8, { save: "con" }), after(8, { halfOnSave: false })]).toEqual([
    [18],
    [9],
    [18],
    [0],
  ]);
  const felling = { condition: { id: "prone" } };
  expect([after(7, felling), after(8, felling)]).toEqual([[18, "prone"], [9]]);
});

test("SWU-50 R12 a 15-foot cone is 1, 3 and 5 squares wide, and a fourth row is 7", () => {
  expect(columns(squaresOf({ shape: "cone", size: 15 }, 3, 0))).toEqual([1, 3, 5]);
  expect(columns(squaresOf({ shape: "cone", size: 20 }, 3, 0))).toEqual([1, 3, 5, 7]);
});

test("SWU-50 a cone harms those in its rows, and not those beside or beyond them", () => {
  const fight = scene("H . . F K\n. G . . .\n. . . L .", {
    H: { items: [power({ range: 0, damage: "6", area: { shape: "cone", size: 15 } })] },
  });
  cast(fight, [], { at: [], point: "3,0" });
  expect(losses(fight, "HFLGK")).toEqual([0, 6, 6, 0, 0]);
});

test("SWU-51 R12 a 10-foot burst takes the 12 squares within 2 of a corner", () => {
  const squares = squaresOf(BURST, 4.2, 3.8);
  expect(columns(squares)).toEqual([2, 4, 4, 2]);
  expect(squares).toEqual(
    expect.arrayContaining([
      { x: 2, y: 3 },
      { x: 5, y: 4 },
    ]),
  );
});

test("SWU-52 a 30-foot line is 6 squares, one wide unless it says otherwise", () => {
  expect(columns(squaresOf({ shape: "line", size: 30 }, 3, 0))).toEqual([1, 1, 1, 1, 1, 1]);
  expect(columns(squaresOf({ shape: "line", size: 10, width: 15 }, 3, 0))).toEqual([3, 3]);
});

test("SWU-53 10 by 10 ft is 4 squares, and 15 by 10 is 6", () => {
  expect(columns(squaresOf({ shape: "rectangle", size: 10, width: 10 }, 4, 4))).toEqual([2, 2]);
  expect(columns(squaresOf({ shape: "rectangle", size: 15, width: 10 }, 4, 4))).toEqual([2, 2, 2]);
});

/** The chapter's commando, at +7, with three troopers of Armor Class 16 in one 2 by 2 area. */
function firefight(cast = {}, rifle = {}) {
  const H = {
    level: 5,
    abilities: { dex: 18 },
    items: [pistol({ damage: "2d6", properties: ["autofire"], ...rifle })],
  };
  const trooper = { ac: 16 };
  return scene("H . . F G L\n. . . K . .", { H, F: trooper, G: trooper, K: trooper, ...cast });
}
const SWEEP = { action: "autofire", at: [], point: "4,1" };
const sweep = (fight, dice, how) => attack(fight, dice, { ...SWEEP, ...how });

test("SWU-54 example: autofire makes +7 into +2, so that one 15 hits all three troopers", () => {
  const fight = firefight();
  const card = sweep(fight, [15, 6, 6]);
  expect([card.totals("attack"), offered(card)]).toEqual([[17], ["F", "G", "K"]]);
  expect(refusal(fight, SWEEP)).toEqual(NO_ACTION);
});

test("SWU-54 autofire needs a weapon that has it", () => {
  expect(bout().plan("H", "autofire", { at: "F" }).missing.key).toBe("FIFTH.Missing.autofire");
});

test("SWU-55 R5 bracing instead of moving makes +7 into +5, in that turn only", () => {
  const fight = firefight();
  fight.act("H", "brace");
  expect(fight.violations("H", "move")).toEqual([said("gaveUpMovement", { name: "H" })]);
  expect(sweep(fight, [2]).undo().total("attack")).toBe(2 + 5);
  fight.nextTurn();
  expect(sweep(fight, [2]).total("attack")).toBe(2 + 2);
});

test("SWU-56 R13 example: 12 is rolled once, and against DC 8 + 3 + 4 the troopers take 12, 6 and 12", () => {
  const fight = firefight();
  rollSaves(sweep(fight, [15, 6, 6]), 14, 15, 3);
  expect(losses(fight, "FGKL")).toEqual([12, 6, 12, 0]);
});

test("SWU-56 R13 whoever is missed takes nothing, half rounds down, and a weapon's own DC holds", () => {
  const fight = firefight({ G: { ac: 18 }, K: { ac: 17 } }, { difficulty: 10 });
  rollSaves(sweep(fight, [15, 5, 6]), 10, 9);
  expect(losses(fight, "FGK")).toEqual([5, 0, 11]);
});

test("SWU-56 R13 autofire takes range penalties, and cover helps both Armor Class and save", () => {
  const fight = firefight();
  expect(sweep(fight, [2], { distance: 40 }).undo().total("attack")).toBe(2 + 2 - 2);
  const covered = { at: "F", coverBonus: 2 };
  expect(offered(sweep(fight, [15], covered).undo())).toEqual([]);
  rollSaves(sweep(fight, [16, 6, 6], covered), 13);
  expect(hp(fight)).toBe(94);
});

test("SWU-63 lying prone is worth 5 against autofire too", () => {
  expect(offered(sweep(mark(firefight(), "G", "prone"), [18, 6, 6]))).toEqual(["F", "K"]);
});

test("SWU-95 R13 autofire hits on a natural 20 without being critical, and misses on a 1", () => {
  const fight = firefight({ F: { ac: 40 }, G: { ac: 1 } });
  expect(offered(sweep(fight, [1]).undo())).toEqual([]);
  rollSaves(sweep(fight, [20, 6, 6]), 2, 2, 2);
  expect(losses(fight, "FGK")).toEqual([12, 12, 12]);
});

test("SWU-57 R13 a grenade lands with no roll, on a point in sight within 30 ft, and is used up", () => {
  const fight = scene("H . . . . . . . F", thrower);
  expect(refusal(fight, throwing({ point: "8,0" }))).toEqual([said("outOfRange", { feet: 30 })]);
  expect(refusal(scene("H .|. . F\n. .|. . .", thrower), throwing({ point: "4,1" }))).toEqual([
    said("unseenPoint", { name: "H" }),
  ]);
  expect(refusal(fight, throwing({ point: "7,0" }))).toEqual([]);
  expect(offered(attack(fight, [], throwing({ point: "7,0" })))).toEqual(["F"]);
  expect([fight.item("H", "gear").quantity, fight.violations("H", "dodge")]).toEqual([
    0,
    NO_ACTION,
  ]);
});

test("SWU-58 SWU-59 R14 example: of 18, two take 18, two save for 9, and a fifth behind machinery takes none", () => {
  const fight = scene("H . . F G M\n. . . K L .", thrower);
  const at = [..."FGKL", { ref: "M", with: { share: "none" } }];
  rollSaves(attack(fight, [], throwing({ point: "4,1", at })), 9, 3, 10, 18);
  expect(losses(fight, "FGKLM")).toEqual([18, 18, 9, 9, 0]);
});

test("SWU-58 R13 a grenade's dice are rolled once for all, its thrower too, against its own DC if it has one", () => {
  const fight = scene("H F", { H: { items: [grenade({ damage: "4d6", difficulty: 15 })] } });
  rollSaves(attack(fight, [3, 4, 5, 6], throwing({ point: "1,1" })), 14, 15);
  expect(losses(fight, "HF")).toEqual([18, 9]);
});

test("SWU-59 the GM can let half of a blast through, which a save halves again", () => {
  const fight = duel({ ...thrower, G: {} });
  rollSaves(attack(fight, [], throwing({ at: ["F", "G"], share: "half" })), 2, 19);
  expect(losses(fight, "FG")).toEqual([9, 4]);
});

test("SWU-27 R9 a wall between blast and target stops it, and one between thrower and target does not", () => {
  const corner = `
    . . .|F .
    . . .|. .
    . . .|. .
    H . . . .
    . . . . .`;
  const H = { items: [grenade({ area: { shape: "burst", size: 20 } }), pistol()] };
  const fight = scene(corner, { H });
  const caught = (point) => offered(attack(fight, [], throwing({ point })).undo());
  expect(refusal(fight)).toEqual([said("Objection.totalCover", { name: "F" })]);
  expect(refusal(fight, throwing({ point: "4,4" }))).toEqual([]);
  expect(caught("4,4")).toContain("F");
  expect(caught("2,1")).toEqual(["H"]);
});

test("SWU-60 the GM can ask a check of a throw, and on a failure move the blast", () => {
  const fight = scene("H . F . . . . G", thrower);
  const thrown = (face) => attack(fight, [face], throwing({ point: "3,0", throwDifficulty: 15 }));
  expect(thrown(15).undo().texts).not.toContainEqual(said("scatters"));
  const card = thrown(14);
  expect([card.says("scatters"), offered(card)]).toEqual([true, ["F"]]);
  card.undo().progress.intent.targets = [];
  rollSaves(card.correct({ point: "7,0", chosenTargets: false }), 2);
  expect(losses(fight, "FG")).toEqual([0, 18]);
});

test("SWU-60 with the GM's check, a throw may go beyond 30 ft", () => {
  const fight = scene("H . . . . . . . F", thrower);
  expect(refusal(fight, throwing({ point: "8,0", throwDifficulty: 15 }))).toEqual([]);
});
