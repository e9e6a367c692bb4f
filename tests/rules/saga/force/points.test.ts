import { expect, test } from "vitest";
import { pistol } from "../cast.ts";
import { entry } from "../content.ts";
import {
  duel,
  foe,
  FORCE_POINT,
  hp,
  nextRound,
  onMap,
  rolls,
  spent,
  started,
  use,
} from "./adepts.ts";

const gun = () => pistol({ damage: "10" });
const fire = (fight, options, by = "H", at = "F") =>
  fight.act(by, "attack", { using: "pistol", at, ...options });
const pointDice = (card) =>
  card.lines.find(({ text }) => text.key === "SAGA.Modifier.forcePoint").dice;

test("Strong in the Force rolls d8s for a Force Point", () => {
  const fight = duel([entry("feats/strong-in-the-force")], { forcePoints: 1, level: 8 });
  const card = fight.act("H", "searchFeelings", { with: { forcePoint: true }, dice: [1, 8, 2] });
  expect([card.total("useTheForce"), pointDice(card).map(({ sides }) => sides)]).toEqual([
    19,
    [8, 8],
  ]);
});

test("Power of the Dark Side adds a die to an attack's Force Point, for a point of Dark Side Score", () => {
  const fight = duel([gun(), entry("talents/power-of-the-dark-side")], { forcePoints: 2 });
  expect(
    fire(fight, { with: { forcePoint: true, darkDie: true }, dice: [1, 2, 5] }).total("forcePoint"),
  ).toBe(5);
  expect(fight.state("H").darkSide).toBe(1);
  fire(fight, { with: { forcePoint: true }, dice: [1, 2] });
  expect(fight.state("H").darkSide).toBe(1);
});

test("a Force Point and a swift action lower the Dark Side Score, and a dark deed raises it", () => {
  const fight = started(duel([], { forcePoints: 2, darkSide: 2 }));
  fight.act("H", "atone");
  expect([fight.state("H").darkSide, fight.state("H").forcePoints, spent(fight)]).toEqual([
    1,
    1,
    ["swift"],
  ]);
  expect(() => fight.act("H", "atone")).toThrow("oneForcePoint");
  fight.act("H", "darkDeed");
  expect(fight.state("H").darkSide).toBe(2);
});

test("Force Point Recovery gives back one spent point after an encounter", () => {
  const after = (items, spends) => {
    const fight = duel(items, { forcePoints: 5, darkSide: 5 });
    for (let count = 0; count < spends; count++) fight.act("H", "atone");
    fight.act("H", "endEncounter");
    fight.act("H", "endEncounter");
    return fight.state("H").forcePoints;
  };
  const recovery = [entry("techniques/force-point-recovery")];
  expect([after([], 2), after(recovery, 2), after(recovery, 0)]).toEqual([3, 4, 5]);
});

test("a Force Point that lasts the encounter is spent first, and otherwise lost", () => {
  for (const spends of [false, true]) {
    const fight = started(duel([entry("talents/fringe-savant")], { forcePoints: 2, darkSide: 1 }));
    fight.act("H", "skillCheck", { using: "climb", dice: [20] });
    expect(fight.state("H").forcePoints).toBe(3);
    if (spends) fight.act("H", "atone");
    fight.act("H", "endEncounter");
    expect(fight.state("H").forcePoints).toBe(2);
  }
});

test.each([
  [3, 3],
  [12, 10],
])("Force Recovery with %i Force Points adds %id6 to a second wind", (forcePoints, dice) => {
  const fight = duel([entry("talents/force-recovery")], { hp: 10, forcePoints });
  fight.act("H", "secondWind", { dice: Array(dice).fill(2) });
  expect(hp(fight, "H")).toBe(10 + 25 + 2 * dice);
});

test("a Wookiee heals twice as fast in a night's rest", () => {
  const fight = duel([entry("species/wookiee")], { hp: 10 });
  fight.act("H", "rest");
  expect(hp(fight, "H")).toBe(18);
});

test("a Destiny Point is a critical hit with no roll, once a round", () => {
  const fight = started(duel([gun()], { destinyPoints: 2, level: 1 }));
  expect(fire(fight, { with: { destinedHit: true } }).verdict).toBe("critical");
  expect([hp(fight), fight.state("H").destinyPoints]).toEqual([80, 1]);
  expect(fire(fight, { with: { destinedHit: true }, dice: [1] }).verdict).toBe("miss");
  expect(fight.state("H").destinyPoints).toBe(1);
});

test("a Destiny Point turns a hit into a miss, from a button and with no offer", () => {
  const fight = duel([], { destinyPoints: 1 }, { F: foe({ items: [gun()] }) });
  const card = fire(fight, { dice: [20] }, "F", "H");
  expect([card.offers, hp(fight, "H")]).toEqual([[], 80]);
  card.correct(card.buttons.find(({ by }) => by === "H").choices);
  expect([card.verdict, hp(fight, "H"), fight.state("H").destinyPoints]).toEqual(["miss", 100, 0]);
});

test("a Destiny Point takes the damage that was meant for a friend within reach", () => {
  const fight = onMap(duel([], { destinyPoints: 1 }, { F: foe({ items: [pistol()] }) }), "H A . F");
  const card = fire(fight, { dice: rolls(19, 3) }, "F", "A");
  card.correct(card.buttons.find(({ by }) => by === "H").choices);
  expect([hp(fight, "A"), hp(fight, "H"), fight.state("H").destinyPoints]).toEqual([100, 91, 0]);
  card.undo();
  onMap(fight, "H . A . F");
  expect(
    fire(fight, { dice: rolls(19, 3) }, "F", "A").buttons.filter(({ by }) => by === "H"),
  ).toEqual([]);
});

test("a Destiny Point buys 3 Force Points", () => {
  const fight = duel([], { destinyPoints: 1, forcePoints: 1 });
  fight.act("H", "destinyForcePoints");
  expect(fight.state("H")).toMatchObject({ destinyPoints: 0, forcePoints: 4 });
  expect(() => fight.act("H", "destinyForcePoints")).toThrow("noDestinyPoint");
});

test("a Destiny Point buys a turn at once, which moves the initiative, once an encounter", () => {
  const fight = duel([], { destinyPoints: 2 }).begin({ H: 20, G: 15, F: 10, A: 5 });
  fight.act("H", "totalDefense");
  nextRound(fight);
  fight.act("F", "totalDefense");
  fight.act("H", "destinyTurn");
  expect(fight.encounter.seats.map(({ id }) => id)).toEqual(["G", "H", "F", "A"]);
  expect([
    fight.encounter.turn,
    fight.state("H").destinyPoints,
    fight.violations("H", "totalDefense"),
  ]).toEqual(["H", 1, []]);
  fight.nextTurn();
  expect([fight.encounter.turn, spent(fight, "F"), fight.state("F").timed.length]).toEqual([
    "F",
    ["standard"],
    1,
  ]);
  for (let turn = 0; turn < 4; turn++) fight.nextTurn();
  expect(() => fight.act("H", "destinyTurn")).toThrow("outOfTurnOnce");
});

test("a night's rest ends what was to last the encounter", () => {
  const fight = duel([entry("powers/dark-rage")], { forcePoints: 1 });
  use(fight, { with: FORCE_POINT, dice: [5] });
  expect(fight.state("H").timed).toHaveLength(1);
  fight.act("H", "rest");
  expect(fight.state("H").timed).toEqual([]);
});
