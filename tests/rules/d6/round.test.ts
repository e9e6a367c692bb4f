import { expect, test } from "vitest";
import { said } from "../support/texts.ts";
import {
  begun,
  blow,
  code,
  declare,
  faces,
  fight,
  hero,
  notes,
  npc,
  ones,
  onMap,
  resolve,
  sections,
  shot,
  unopposed,
} from "./cast.ts";

const perceiving = (perception, more) => hero({ attributes: { perception }, ...more });
const drag = (path) => ["move", { with: { path } }];

/** The chapter's duel: each needs 16. Jericho declares first, and so is first to roll. */
const duel = (jericho = hero) =>
  declare(
    fight({
      Jericho: jericho({ skills: { blaster: "5D+1" }, attributes: { perception: "2D+1" } }),
      Talia: hero({ skills: { blaster: "5D+2" } }),
    }),
    { Jericho: [shot("Talia", { difficulty: 16 })], Talia: [shot("Jericho", { difficulty: 16 })] },
  );
const STUNS = [...faces(4, 12), ...faces(3, 13)];

const chase = () =>
  declare(fight({ Jericho: hero(), Talia: hero(), Bruiser: npc() }), {
    Jericho: [["run", { with: { destination: "across the room" } }], blow("unarmed", "Bruiser")],
    Talia: [["run"]],
  });

test("D6-03 a round opens with everyone's moves and skill uses, in order", () => {
  const scene = chase();
  expect(notes(scene, "Jericho")).toEqual([
    said("aimed", { what: said("far", { name: "run", metres: 10 }), whom: "across the room" }),
    said("aimed", { what: "Fist", whom: "Bruiser" }),
    said("Deed.penalty", { code: "−1D" }),
  ]);
  expect(notes(scene, "Talia")).toEqual([
    said("far", { name: "run", metres: 10 }),
    said("Deed.penalty", { code: "−1D" }),
  ]);
});

test("D6-03 ten stormtroopers declare in one step, and spread their fire", () => {
  const troopers = Array.from({ length: 10 }, (_, index) => `T${index}`);
  const scene = fight({
    A: hero(),
    B: hero(),
    ...Object.fromEntries(troopers.map((ref) => [ref, npc()])),
  });
  scene.begin({
    A: {},
    B: {},
    ...Object.fromEntries(troopers.map((ref) => [ref, { kin: "trooper" }])),
  });
  scene.act("T0", "declare", { with: { action2: "pistol", target2: "B" } });
  expect(notes(scene, "T0")).toEqual([
    said("aimed", { what: "pistol", whom: "A" }),
    said("aimed", { what: "pistol", whom: "B" }),
    said("Deed.penalty", { code: "−1D" }),
  ]);
  expect(notes(scene, "T9")).toEqual([
    said("aimed", { what: "pistol", whom: "B" }),
    said("aimed", { what: "pistol", whom: "B" }),
    said("Deed.penalty", { code: "−1D" }),
  ]);
  expect(scene.encounter.turn).toBe("A");
  expect(resolve(declare(scene, {})).offers.map(({ to }) => to)).toEqual(["A", "B"]);
});

test("D6-04 the lowest Perception declares first, and on a tie the NPC", () => {
  const cast = { A: perceiving("3D+2"), B: perceiving("3D"), C: perceiving("2D+1"), D: npc() };
  const scene = begun(fight(cast));
  expect(scene.violations("A", "walk")).toEqual([said("notYet", { name: "A" })]);
  const turns = [0, 1, 2, 3].map(() => [scene.encounter.turn, scene.nextTurn()][0]);
  expect(turns).toEqual(["C", "D", "B", "A"]);
});

test("D6-04 a number that the GM has typed keeps its place", () => {
  const scene = fight({ A: perceiving("4D"), B: perceiving("2D") }).begin({ A: 99, B: {} });
  expect(scene.encounter.turn).toBe("A");
});

test("D6-05 declaring first has no bearing on acting first", () => {
  const first = unopposed(resolve(duel()), [...faces(5, 18), ...faces(5, 15), ...STUNS]);
  expect(first.totals("blaster")).toEqual([19, 17]);
  expect(sections(first)).toEqual(["Jericho", "Talia"]);
  const second = unopposed(resolve(duel()), [...faces(5, 16), ...faces(5, 17), ...STUNS]);
  expect(sections(second)).toEqual(["Talia", "Jericho"]);
});

test("D6-06 both run in segment 1, and Jericho tackles in segment 2", () => {
  const scene = chase();
  expect(sections(resolve(scene))).toEqual(["Jericho", "Talia"]);
  const second = unopposed(resolve(scene), ones);
  expect(sections(second)).toEqual(["Jericho"]);
  expect(second.texts).toContainEqual(said("aimed", { what: "Fist", whom: "Bruiser" }));
});

test("D6-07 lists of 1, 2 and 3 actions make segments of 3, 2 and 1", () => {
  const lift = ["skill", { using: "lifting" }];
  const scene = declare(fight({ A: hero(), B: hero(), C: hero() }), {
    A: [lift],
    B: [lift, lift],
    C: [lift, lift, lift],
  });
  expect([1, 2, 3].map(() => sections(resolve(scene, ones)).length)).toEqual([3, 2, 1]);
  expect(scene.encounter).toMatchObject({ round: 2, phase: "declaring" });
  expect(code(scene, "C", "lifting")).toBe("3D");
});

test("D6-07 a segment is resolved once, and can be undone", () => {
  const scene = duel();
  const before = structuredClone([scene.cast, scene.encounter]);
  const card = resolve(scene);
  expect(() => resolve(scene)).toThrow("awaitingReactions");
  unopposed(card, [...faces(5, 16), ...faces(5, 17), ...STUNS]).undo();
  expect([scene.cast, scene.encounter]).toEqual(before);
});

test("D6-08 actions keep their declared order", () => {
  const scene = declare(fight({ A: hero() }), { A: [shot([]), ["walk"]] });
  expect(scene.violations("A", "walk")).toEqual([said("declaredOrder")]);
  expect(resolve(scene, ones).says("Action.walk")).toBe(false);
  expect(resolve(scene).says("far", { name: "walk", metres: 5 })).toBe(true);
});

test("D6-08 a walk that was declared with no destination is dragged in its own segment", () => {
  const scene = declare(onMap("A . .", { A: hero() }), { A: [shot([]), ["walk"]] });
  expect(scene.violations("A", ...drag("0,0 2,0"))).toHaveLength(1);
  resolve(scene, ones);
  expect(scene.violations("A", ...drag("0,0 2,0"))).toEqual([]);
});

test("D6-11 two who run apart need no roll, unless the GM links them", () => {
  expect(resolve(chase(), []).totals("dexterity")).toEqual([]);
  const linked = resolve(chase(), [1, 2, 5, 6], { "linked Jericho": true, "linked Talia": true });
  expect(sections(linked)).toEqual(["Talia", "Jericho"]);
});

test.each(["D6-12", "D6-13", "D6-15"])(
  "%s Talia's 19 goes first and stuns, so Jericho's 17 never fires",
  () => {
    const scene = duel();
    const card = unopposed(resolve(scene), [...faces(5, 16), ...faces(5, 17), ...STUNS]);
    expect(sections(card)).toEqual(["Talia", "Jericho"]);
    expect(card.totals("blaster")).toEqual([19, 17]);
    expect(card.verdicts).toEqual(["hit", "lost"]);
    expect(card.texts).toContainEqual(said("Result.stunned", { name: "Jericho" }));
    expect(scene.state("Talia").prone).toBe(false);
  },
);

test("D6-14 a mover rolls Dexterity, and at 13 against 11 is gone before the shot", () => {
  const scene = onMap("A . . . . . B . . .", { A: hero(), B: npc() });
  declare(scene, { A: [shot("B")], B: [drag("6,0 9,0")] });
  const card = unopposed(resolve(scene), [...faces(3, 13), ...faces(3, 11)]);
  expect(card.total("dexterity")).toBe(13);
  expect(card.line("difficulty").terms).toMatchObject([
    { label: said("measured", { named: "medium", metres: 14 }), value: 15 },
  ]);
  expect(scene.actor("B").space.x).toBe(9);
});

test("D6-16 a hero wins a tie with an NPC", () => {
  const card = unopposed(resolve(duel(npc)), [...faces(5, 14), ...faces(5, 13)]);
  expect(card.totals("blaster")).toEqual([15, 15]);
  expect(sections(card)).toEqual(["Talia", "Jericho"]);
});

test("D6-17 a tie between heroes is rolled again, for the order only", () => {
  const card = unopposed(resolve(duel()), [
    ...faces(5, 14),
    ...faces(5, 13),
    ...faces(5, 11),
    ...faces(5, 16),
  ]);
  expect(sections(card)).toEqual(["Talia", "Jericho"]);
  expect(card.texts).toContainEqual(said("tie", { totals: "18" }));
  expect(card.verdicts).toEqual(["miss", "miss"]);
});

const mover = () => begun(onMap("A . .", { A: hero() }));
const against = (...move) => mover().violations("A", ...move);

test("D6-18 a walk covers 5 m, with any turning", () => {
  expect(against("walk", { with: { metres: 5 } })).toEqual([]);
  expect(against("walk", { with: { metres: 6 } })).toEqual([
    said("walkTooFar", { metres: 6, most: 5 }),
  ]);
  const scene = mover();
  expect(scene.act("A", ...drag("0,0 1,0 2,0 1,0")).texts).toEqual([
    said("declares", { name: "A", deeds: said("far", { name: "walk", metres: 5 }) }),
  ]);
  expect(scene.actor("A").space.x).toBe(0);
  expect(scene.violations("A", "walk")).toEqual([said("oneMove")]);
});

test.each([
  // Three squares are 4.5 m and four are 6. Six are 9 m, and seven are over 10.
  ["walk", "2.5,0.5", "Walk 3 m", 3, 2],
  ["walk", "8.5,0.5", "Walk 5 m", 5, 3],
  ["run", "8.5,0.5", "Run 9 m", 9, 6],
])(
  "D6-18 D6-19 a %s that is pointed at %s is a %s, made in its segment",
  (gait, point, _, metres, x) => {
    const scene = begun(onMap("A . . . . . . . .", { A: hero() }));
    expect(scene.act("A", gait, { with: { point } }).texts).toEqual([
      said("declares", { name: "A", deeds: said("far", { name: gait, metres }) }),
    ]);
    scene.nextTurn();
    expect(scene.actor("A").space.x).toBe(0);
    resolve(scene);
    expect(scene.actor("A").space.x).toBe(x);
  },
);

test("D6-19 a run in the declaration form takes a destination, and stops at a wall", () => {
  const scene = begun(onMap("A . .|. .", { A: hero() }));
  scene.act("A", "declare", { with: { action1: "run", point: "4.5,0.5" } });
  expect(resolve(scene).says("far", { name: "run", metres: 3 })).toBe(true);
  expect(scene.actor("A").space.x).toBe(2);
});

test("D6-19 a run covers 10 m, measured true", () => {
  expect(against("run", { with: { metres: 10 } })).toEqual([]);
  expect(against("run", { with: { metres: 11 } })).toEqual([
    said("runTooFar", { metres: 11, most: 10 }),
  ]);
  // Six across and three down is 6.7 squares, whatever staircase the token takes.
  expect(mover().act("A", ...drag("0,0 1,1 2,1 3,2 4,2 5,3 6,3")).texts).toEqual([
    said("declares", { name: "A", deeds: said("far", { name: "run", metres: 10 }) }),
  ]);
});

test("D6-20 a runner turns 90 degrees at most", () => {
  expect(against(...drag("0,0 1,0 2,0 3,1 3,2 3,3"))).toEqual([]);
  expect(against("run", { with: { degrees: 90 } })).toEqual([]);
  expect(against(...drag("0,0 2,0 2,2 1,3"))).toEqual([
    said("turnsTooMuch", { degrees: 135, most: 90 }),
  ]);
});

test("D6-21 running takes 1D off everything", () => {
  const cast = { A: hero({ skills: { brawling: "4D" } }), B: hero({ skills: { blaster: "5D" } }) };
  const scene = declare(fight(cast), {
    A: [["run"], blow("unarmed", "B")],
    B: [["run"], shot("A"), shot("A")],
  });
  expect([code(scene, "A", "brawling"), code(scene, "B", "blaster")]).toEqual(["3D", "3D"]);
});
