import { expect, test } from "vitest";
import { said, says } from "../support/texts.ts";
import {
  attack,
  blade,
  bout,
  cast,
  cost,
  drag,
  dragRefusal,
  duel,
  edge,
  feetLeft,
  hp,
  icons,
  mark,
  offered,
  place,
  power,
  refusal,
  saveEdge,
  scene,
  trait,
  turnOf,
  walk,
  walkRefusal,
} from "./cast.ts";

const flier = (more) => ({ speeds: { fly: 30 }, ...more });

test("SW5E-10 walking, climbing and swimming share one allowance", () => {
  const fight = bout();
  walk(fight, 20);
  expect(feetLeft(fight)).toBe(10);
  walk(fight, 5, { movement: "climb" });
  walk(fight, 5, { movement: "swim" });
  expect(feetLeft(fight)).toBe(0);
});

test("SW5E-10 a jump comes out of it too", () => {
  const fight = scene("H . .");
  drag(fight, "0,0 2,0", { movement: "jump" });
  expect(feetLeft(fight)).toBe(20);
});

test("SW5E-11 movement from a bonus action is extra, and movement that takes no action is not", () => {
  const after = (activation) => {
    const fight = bout({ H: { items: [trait({ activation, range: 0, movement: 10 })] } });
    fight.act("H", "use", { using: "trait" });
    return feetLeft(fight);
  };
  expect([after("bonus"), after("free")]).toEqual([40, 30]);
});

test("SW5E-12 at speed 30: 10 ft, the action, and 20 ft", () => {
  const fight = bout();
  walk(fight, 10);
  attack(fight, [1]);
  expect([walkRefusal(fight, 20), feetLeft(fight)]).toEqual([[], 20]);
});

test("SW5E-12 at speed 25 with Extra Attack: 10 ft, an attack, 15 ft, an attack", () => {
  const fight = bout({ H: { speeds: { walk: 25 }, attacks: 2 } });
  walk(fight, 10);
  attack(fight, [1]);
  expect(walkRefusal(fight, 15)).toEqual([]);
  walk(fight, 15);
  expect([refusal(fight), feetLeft(fight)]).toEqual([[], 0]);
});

test("SW5E-13 walking 40 and flying 30: walk 20, fly 10, walk 10", () => {
  const fight = bout({ H: { speeds: { walk: 40, fly: 30 } } });
  const allowed = (feet, movement) => walkRefusal(fight, feet, { movement }).length === 0;
  walk(fight, 20);
  expect([allowed(10, "fly"), allowed(15, "fly")]).toEqual([true, false]);
  walk(fight, 10, { movement: "fly" });
  expect([allowed(5, "fly"), allowed(10, "walk"), allowed(15, "walk")]).toEqual([
    false,
    true,
    false,
  ]);
});

test("SW5E-14 difficult terrain and another's space cost 1 extra foot, and only once", () => {
  expect(cost(drag(scene("H % %"), "0,0 2,0"))).toBe(20);
  expect(cost(drag(scene("H A ."), "0,0 2,0"))).toBe(15);
  expect(cost(drag(scene("H A .", {}, { under: { A: "%" } }), "0,0 2,0"))).toBe(15);
  expect(cost(walk(bout(), 0, { roughFeet: 10 }))).toBe(20);
});

test("SW5E-15 dropping prone is free, and standing takes 15 ft of 30", () => {
  const fight = bout();
  fight.act("H", "dropProne");
  expect([icons(fight, "H"), feetLeft(fight)]).toEqual([["prone"], 30]);
  fight.act("H", "standUp");
  expect([icons(fight, "H"), feetLeft(fight)]).toEqual([[], 15]);
  walk(fight, 5);
  fight.act("H", "dropProne");
  expect(fight.violations("H", "standUp")).toEqual([
    said("tooFar", { feet: 15, name: "H", left: 10 }),
  ]);
  expect(mark(bout(), "H", "prone", "grappled").violations("H", "standUp")).toEqual([
    said("noSpeed", { name: "H" }),
  ]);
});

test("SW5E-16 crawling costs 2 ft a foot, and 3 in difficult terrain, but teleporting nothing", () => {
  const fight = mark(scene("H . % ."), "H", "prone");
  expect([cost(drag(fight, "0,0 1,0")), cost(drag(fight, "1,0 2,0"))]).toEqual([10, 15]);
  drag(fight, "2,0 3,0", { movement: "blink" });
  expect([place(fight), feetLeft(fight)]).toEqual(["3,0", 5]);
  expect(cost(walk(mark(bout(), "H", "prone"), 0, { roughFeet: 1 }))).toBe(3);
});

test("SW5E-17 one passes through allies and foes two sizes apart, and stops on nobody", () => {
  const through = (size) => dragRefusal(scene("H F .", { F: { size } }), "0,0 2,0").length === 0;
  expect(["tiny", "small", "medium", "large", "huge"].map(through)).toEqual([
    true,
    false,
    false,
    false,
    true,
  ]);
  const fight = scene("H A .");
  expect(dragRefusal(fight, "0,0 2,0")).toEqual([]);
  expect(dragRefusal(fight, "0,0 1,0")).toEqual([said("endsOccupied", { name: "A" })]);
});

test.each(["prone", "restrained", "stunned"])(
  "SW5E-18 a flier that is %s falls, unless it hovers",
  (using) => {
    const aloft = (more) => {
      const fight = scene("H . F", { H: flier(more) });
      drag(fight, "0,0,0 0,0,4", { movement: "fly" });
      return fight;
    };
    const state = (fight) => [fight.actor("H").space.elevation, hp(fight, "H")];
    const fight = aloft();
    fight.act("H", "setCondition", { using, dice: [3, 4] });
    expect(state(fight)).toEqual([0, 93]);
    expect(icons(fight, "H")).toContain("prone");
    expect(icons(fight, "H")).not.toContain("flying");
    expect(state(mark(aloft({ hover: true }), "H", using))).toEqual([4, 100]);
  },
);

test("SW5E-18 being surprised does not bring a flier down", () => {
  const fight = mark(duel({ F: flier() }), "F", "flying");
  fight.begin({ H: 20, F: { initiative: 10, aware: false } });
  expect(icons(fight)).toEqual(["flying", "surprised"]);
});

test("SW5E-19 a token's side is 1, 2, 3 or 4 squares by size, or more if typed in", () => {
  const side = (F) => {
    const fight = duel({ F });
    return fight.ruleset.space(fight.state("F"));
  };
  const sizes = ["tiny", "small", "medium", "large", "huge", "gargantuan"];
  expect(sizes.map((size) => side({ size }))).toEqual([1, 1, 1, 2, 3, 4]);
  expect(side({ size: "gargantuan", overrides: { space: 6 } })).toBe(6);
});

test.each([
  ["medium", 1, 8],
  ["gargantuan", 4, 20],
])("SW5E-19 a %s creature of side %i can be struck from %i squares", (size, side, ring) => {
  const fight = scene("H F", { F: { size } });
  Object.assign(fight.cast.F.facts.space, { x: 2, y: 2, width: side, height: side });
  const inside = (at) => at >= 2 && at < 2 + side;
  const squares = Array.from({ length: 64 }, (_, at) => ({ x: at % 8, y: Math.floor(at / 8) }));
  const striking = squares
    .filter(({ x, y }) => !(inside(x) && inside(y)))
    .filter((square) => {
      Object.assign(fight.cast.H.facts.space, square);
      return refusal(fight, { using: "unarmed" }).length === 0;
    });
  expect(striking).toHaveLength(ring);
});

test("SW5E-19 Large creatures leave no room around a Medium one, and on a grid four are enough", () => {
  const crowd = `
    . G G . . .
    . G G K K .
    N N F K K .
    N N L L . H
    . . L L . .`;
  const large = { size: "large", side: "friendly" };
  const fight = scene(crowd, { G: large, K: large, L: large, N: large });
  const around = ["1,1", "2,1", "3,1", "3,2", "3,3", "2,3", "1,3", "1,2"];
  const isFree = (square) => !says(dragRefusal(fight, `5,3 ${square}`), "endsOccupied");
  expect([...around, "4,3"].filter(isFree)).toEqual(["4,3"]);
});

test("SW5E-19 a Medium gamorrean fills a 5-foot doorway", () => {
  expect(dragRefusal(scene(". # .\nH F .\n. # ."), "0,1 2,1")).toEqual([
    said("Obstacle.blocked", { name: "F" }),
  ]);
});

test("SW5E-20 a Large creature squeezes 10 ft down a 5-foot hall for 20 ft, and fights badly there", () => {
  const hall = `
    H H . . . . . F
        - - - - - -
    H H|. . . . . .`;
  const fight = scene(hall, { H: { size: "large" } });
  expect(dragRefusal(fight, "0,0 2,0")).toEqual([]);
  expect(cost(drag(fight, "0,0 2,0"))).toBe(20);
  expect([edge(fight), saveEdge(fight, "H", "dex"), edge(fight, { by: "F", at: "H" })]).toEqual([
    "disadvantage",
    "disadvantage",
    "advantage",
  ]);
  drag(fight, "2,0 0,0");
  expect(icons(fight, "H")).toEqual([]);
});

test("SW5E-21 speed 30 is 6 squares, and 1 square left cannot enter rubble", () => {
  expect(dragRefusal(scene("H . . . . . ."), "0,0 6,0")).toEqual([]);
  const fight = scene("H . . . . . %");
  drag(fight, "0,0 5,0");
  expect(dragRefusal(fight, "5,0 6,0")).toEqual([said("tooFar", { feet: 10, name: "H", left: 5 })]);
});

test("SW5E-22 a diagonal cannot cross the corner of a pillar", () => {
  const fight = scene("H #\n. .");
  expect(dragRefusal(fight, "0,0 1,1")).toHaveLength(1);
  expect(dragRefusal(fight, "0,0 0,1 1,1")).toEqual([]);
});

const rangeIn = (fight) => attack(fight, () => 1).progress.intent.targets[0].choices.distance;

test("SW5E-23 range is the shortest count of squares, with the target's own", () => {
  const drawings = ["H F", "H . . F", "H . . F F\n. . . F F"];
  expect(drawings.map((drawing) => rangeIn(scene(drawing)))).toEqual([5, 15, 15]);
});

test("SW5E-24 a diagonal, three straight and a diagonal are 30 ft, moved or shot", () => {
  expect(cost(drag(scene("H"), "0,0 1,1 4,1 5,2"))).toBe(30);
  expect(rangeIn(scene("H . . . . .\n. . . . . .\n. . . . . F"))).toBe(30);
  expect(cost(drag(scene("H", {}, { diagonals: "single" }), "0,0 1,1 4,1 5,2"))).toBe(25);
});

test("SW5E-24 R2 the count runs on between drags, doubles in rubble and starts again each turn", () => {
  const fight = scene("H . . F\n. . . .\n. . % .");
  const costs = ["0,0 1,1", "1,1 2,2", "2,2 3,3"].map((path) => cost(drag(fight, path)));
  expect(costs).toEqual([5, 20, 5]);
  turnOf(fight, "H");
  expect(cost(drag(fight, "3,3 4,4"))).toBe(5);
});

test("SW5E-24 reach and pushes count each diagonal as 5 ft", () => {
  const items = [blade({ properties: ["reach"] }), power({ push: 10 })];
  const fight = scene("H . .\n. . .\n. . F", { H: { items } });
  expect(refusal(fight, { using: "blade" })).toEqual([]);
  cast(fight, []);
  expect(place(fight, "F")).toBe("4,4");
});

test("SW5E-49 leaving reach allows one melee attack first, and circling within it none", () => {
  const fight = scene("F H . .\n. . . .", { F: { items: [blade()] } });
  expect(offered(drag(fight, "1,0 1,1 0,1").undo())).toEqual([]);
  const card = drag(fight, "1,0 3,0");
  expect([card.offers[0].options, place(fight)]).toEqual([["blade", "unarmed", "decline"], "1,0"]);
  card.answer("blade", [13]);
  expect([hp(fight, "H"), place(fight)]).toEqual([95, "3,0"]);
});

test("SW5E-49 someone struck down goes no further, and the unseen provoke nobody", () => {
  const fight = scene("F H . .", { H: { hp: 1 } });
  drag(fight, "1,0 3,0").answer("unarmed", [13]);
  expect([hp(fight, "H"), place(fight)]).toEqual([0, "1,0"]);
  expect(offered(drag(mark(scene("F H . ."), "H", "invisible"), "1,0 3,0"))).toEqual([]);
});

test("SW5E-50 a blast or a teleport provokes nothing, but a force jump does", () => {
  const items = [power({ push: 10 }), power({ id: "jump", range: 0, movement: 10 })];
  const fight = scene("F H . . . .", { H: { items }, F: { items } });
  const blast = cast(fight, [], { by: "F", at: "H" });
  expect([offered(blast), place(fight)]).toEqual([[], "3,0"]);
  blast.undo();
  expect(offered(drag(fight, "1,0 4,0", { movement: "blink" }).undo())).toEqual([]);
  fight.act("H", "use", { using: "jump" });
  expect(offered(drag(fight, "1,0 3,0"))).toEqual(["F"]);
});

test("SW5E-50 falling past a foe provokes nothing", () => {
  const fight = scene("F H", { H: flier() });
  drag(fight, "1,0,0 1,0,4", { movement: "fly" }).answer("decline");
  Object.assign(fight.cast.F.facts.space, { elevation: 3 });
  const card = fight.act("H", "setCondition", { using: "prone", dice: [1, 1] });
  expect([offered(card), fight.actor("H").space.elevation]).toEqual([[], 0]);
});

test("SW5E-50 a move that an ally's Formation style gives does provoke", () => {
  const formation = trait({ activation: "bonus", range: 10, movement: 5 });
  const fight = scene("F A .\n. H .", { H: { items: [formation] } });
  fight.act("H", "use", { using: "trait", at: "A" });
  expect(dragRefusal(fight, "1,0 2,0", "A")).toEqual([]);
  expect(offered(drag(fight, "1,0 2,0", { by: "A" }))).toEqual(["F"]);
});
