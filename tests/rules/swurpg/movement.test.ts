import { expect, test } from "vitest";
import { said } from "../support/texts.ts";
import {
  attack,
  attempt,
  blade,
  bout,
  cast,
  cost,
  drag,
  dragRefusal,
  duel,
  feetLeft,
  hp,
  icons,
  mark,
  MOVED_ON,
  pistol,
  power,
  refusal,
  rollSaves,
  scene,
  turnOf,
  walk,
} from "./cast.ts";

/** F stands so many feet east of H. */
const lane = (feet, cast) => scene(`H ${". ".repeat(feet / 5 - 1)}F`, cast);
const penaltyIn = (fight, how) => attempt(fight, how).bonus - 2;

test("SWU-21 example: 10 ft of clear floor and 10 ft of debris use up Speed 30", () => {
  const fight = scene("H . . % % .");
  expect([cost(drag(fight, "0,0 4,0")), feetLeft(fight)]).toEqual([30, 0]);
  expect(dragRefusal(fight, "4,0 5,0")).toEqual([said("tooFar", { feet: 5, name: "H", left: 0 })]);
  expect(cost(walk(bout(), 10, { roughFeet: 10 }))).toBe(30);
});

test("SWU-22 one can move 30 ft, drop prone and shoot, but not drop after shooting", () => {
  const fight = bout();
  walk(fight, 30);
  expect(fight.violations("H", "dropProne")).toEqual([]);
  fight.act("H", "dropProne");
  expect([icons(fight, "H"), refusal(fight)]).toEqual([["prone"], []]);

  const late = bout();
  attack(late, [1]);
  expect(late.violations("H", "dropProne")).toEqual(MOVED_ON);
});

test("SWU-23 standing up leaves 15 ft of Speed 30", () => {
  const fight = mark(bout(), "H", "prone");
  fight.act("H", "standUp");
  expect([icons(fight, "H"), feetLeft(fight)]).toEqual([[], 15]);
});

test("SWU-24 R8 crawling 10 ft costs 20, and in difficult terrain 30", () => {
  const crawl = (drawing) => cost(drag(mark(scene(drawing), "H", "prone"), "0,0 2,0"));
  expect([crawl("H . ."), crawl("H % %")]).toEqual([20, 30]);
});

test("SWU-25 a token's side is 1 square up to Medium, then 2, 3 and 4, or more if typed in", () => {
  const side = (F) => {
    const fight = duel({ F });
    return fight.ruleset.space(fight.state("F"));
  };
  const sizes = ["diminutive", "small", "medium", "large", "huge", "gargantuan"];
  expect(sizes.map((size) => side({ size }))).toEqual([1, 1, 1, 2, 3, 4]);
  expect(side({ size: "gargantuan", overrides: { space: 6 } })).toBe(6);
});

test("SWU-25 a Large creature can be struck at any of its 2 by 2 squares", () => {
  const swing = (drawing) =>
    refusal(scene(drawing, { F: { size: "large" } }), { using: "unarmed" });
  expect(swing("F F .\nF F .\n. . H")).toEqual([]);
  expect(swing("F F . .\nF F . H")).toEqual([said("outOfReach", { name: "F", feet: 5 })]);
});

test.each([
  ["a low wall", 2],
  ["an engine block", 4],
  ["a sniper slit", 8],
  ["a steel door", 10],
])(
  "SWU-26 %s adds %i to Armor Class and Dexterity saves, and to no other save",
  (_, coverBonus) => {
    const saved = (save) => {
      const fight = duel({ H: { items: [power({ delivery: "save", save, damage: "4" })] } });
      return rollSaves(cast(fight, [], { coverBonus }), 5).lines.find(
        ({ dice }) => dice?.[0]?.sides === 20,
      ).total;
    };
    expect(attempt(duel(), { coverBonus }).ac).toBe(15 + coverBonus);
    expect([saved("dex"), saved("con")]).toEqual([5 + coverBonus, 5]);
  },
);

test("SWU-26 the map suggests +2 for a low wall, the GM's number replaces it, and 11 is refused", () => {
  const fight = scene("H . _ F");
  expect([attempt(fight).ac, attempt(fight, { coverBonus: 5 }).ac]).toEqual([17, 20]);
  expect(attempt(scene("H . _ F", {}, { coverByHand: true })).ac).toBe(15);
  expect(() => attack(fight, [10], { coverBonus: 11 })).toThrow("BB.Problem.number");
});

test("SWU-26 a creature in the way is no cover, unless the GM gives a number", () => {
  const fight = scene("H . G F");
  expect([attempt(fight).ac, attempt(fight, { coverBonus: 2 }).ac]).toEqual([15, 17]);
});

test("SWU-27 full cover, from a wall or the GM's word, refuses a shot", () => {
  const covered = [said("Objection.totalCover", { name: "F" })];
  expect([refusal(scene("H .|. F")), refusal(duel(), { fullCover: true })]).toEqual([
    covered,
    covered,
  ]);
  expect(refusal(scene("H . . F"))).toEqual([]);
});

test.each([
  [5, 0],
  [20, 0],
  [21, -2],
  [50, -2],
  [51, -5],
  [100, -5],
  [101, -10],
  [200, -10],
])("SWU-28 at %i ft a shot and a thrown blade both take %i", (distance, penalty) => {
  const fight = duel({ H: { items: [pistol(), blade({ properties: ["thrown"] })] } });
  for (const how of [{ distance }, { distance, using: "blade", thrown: true }])
    expect([penaltyIn(fight, how), refusal(fight, how)]).toEqual([penalty, []]);
});

test("SWU-28 example: +5 at 40 ft is +3, and needs a 16 against Nala's 15 + 4 for cover", () => {
  const fight = lane(40, { H: { abilities: { dex: 16 } } });
  expect(attempt(fight, { coverBonus: 4 })).toEqual({ bonus: 3, ac: 19 });
  expect([15, 16].map((face) => attack(fight, [face], { coverBonus: 4 }).undo().verdict)).toEqual([
    "miss",
    "hit",
  ]);
});

test("SWU-29 a shot at 205 ft is refused, unless there is gear for it", () => {
  const fight = lane(205);
  expect(refusal(fight)).toEqual([said("outOfRange", { feet: 200 })]);
  expect([refusal(fight, { specialGear: true }), penaltyIn(fight, { specialGear: true })]).toEqual([
    [],
    -10,
  ]);
});

test("SWU-30 a Force attack at 60 ft takes -5, unless that is switched off, and keeps to its own range", () => {
  const H = { items: [power({ delivery: "rangedAttack", range: 60, damage: "5" })] };
  const using = "power";
  expect([
    penaltyIn(lane(60, { H }), { using }),
    penaltyIn(lane(60, { H }), { using, "off:attack:range": true }),
  ]).toEqual([-5, 0]);
  expect(refusal(lane(65, { H }), { using })).toEqual([said("outOfRange", { feet: 60 })]);
});

test("SWU-31 a blaster never runs dry, even one with a count of shots", () => {
  const fight = bout({ H: { items: [pistol({ shots: { value: 1, max: 1 } })] } });
  for (let round = 0; round < 3; round++) {
    expect(refusal(fight)).toEqual([]);
    attack(fight, [15]);
    turnOf(fight, "H");
  }
  expect([hp(fight), fight.item("H", "pistol").shots.value]).toEqual([85, 1]);
});

test("SWU-97 R8 four diagonals are 20 ft, or 30 by setting, moved or shot", () => {
  const drawing = "H . . . .\n. . . . .\n. . . . .\n. . . . .\n. . . . F";
  const measured = (settings) => [
    cost(drag(scene("H", {}, settings), "0,0 4,4")),
    penaltyIn(scene(drawing, {}, settings)),
  ];
  expect([measured({}), measured({ diagonals: "alternate" })]).toEqual([
    [20, 0],
    [30, -2],
  ]);
});

test("SWU-97 R8 with no grid, 20.5 ft is short range", () => {
  expect([20, 20.5].map((feet) => penaltyIn(duel().apart(feet / 5)))).toEqual([0, -2]);
});
