import { expect, test } from "vitest";
import { offered, place } from "../saga/maps.ts";
import { said } from "../support/texts.ts";
import {
  against,
  bout,
  defenses,
  duel,
  feat,
  hp,
  icons,
  scene,
  spent,
  sword,
  weapon,
} from "./cast.ts";

const sixteen = (more) => ({ overrides: { reflex: 16 }, ...more });
const strong = { baseAttack: 20 };

test("FAN-67 a maneuver is a standard attack against Reflex, and deals no damage", () => {
  const fight = bout({}, sixteen());
  const card = against(fight, "trip", [11]);
  expect([card.total("attack"), card.verdict, hp(fight), spent(fight)]).toEqual([
    16,
    "hit",
    100,
    ["standard"],
  ]);
  expect(against(fight, "trip", [1]).verdict).toBe("miss");
});

test("FAN-68 it provokes below base attack +1", () => {
  expect(offered(against(bout({ baseAttack: 0 }), "trip", []))).toEqual(["F"]);
  expect(offered(against(bout({ baseAttack: 1 }), "grapple", [1]))).toEqual([]);
});

test("FAN-69 one attack of several can be a trip, and the next has +5", () => {
  const fight = bout({ baseAttack: 10, items: [sword(), feat("doubleAttack")] });
  const card = against(fight, "fullAttack", [10, 5], { maneuver: "trip" });
  expect([card.totals("attack"), icons(fight), hp(fight)]).toEqual([[15, 15], ["prone"], 95]);
});

test.each([
  [11, true],
  [10, false],
])("FAN-70 a trip with %i + 5 against 16: prone is %s", (die, prone) => {
  const fight = duel({}, sixteen());
  against(fight, "trip", [die]);
  expect(fight.state("F").prone).toBe(prone);
});

function grappled() {
  const fight = bout({}, sixteen({ items: [sword(), weapon("dagger", { grip: "light" })] }));
  against(fight, "grapple", [11]);
  fight.nextTurn();
  return fight;
}

test("FAN-71 the grappled have −2 Reflex and only light weapons, until they escape", () => {
  const fight = grappled();
  const refused = (using) => fight.violations("F", "attack", { using, at: "H" });
  expect([defenses(fight, "F")[0], refused("dagger"), refused("sword")]).toEqual([
    14,
    [],
    [said("lightOnly", { name: "F" })],
  ]);
  expect(fight.violations("F", "move")).toEqual([said("Objection.held", { name: "F" })]);
  fight.act("F", "escape", { dice: [10] });
  expect([defenses(fight, "F")[0], icons(fight)]).toEqual([16, []]);
});

test("FAN-72 each later round takes a swift action, or the grapple ends", () => {
  const fight = grappled();
  fight.nextTurn();
  fight.act("H", "keepGrip");
  expect(spent(fight)).toEqual(["swift"]);
  fight.nextTurn();
  fight.nextTurn();
  expect(icons(fight)).toEqual(["grappled"]);
  fight.nextTurn();
  expect(icons(fight)).toEqual([]);
});

test.each([
  ["FAN-73", 16, [true, false]],
  ["FAN-74", 12, [true, true]],
  ["FAN-74", 11, [false, true]],
])("%s a disarm of %i against 16 leaves the two armed: %j", (_, total, armed) => {
  const fight = duel({}, sixteen());
  against(fight, "disarm", [total - 5]);
  expect(["H", "F"].map((ref) => fight.item(ref, "sword").equipped)).toEqual(armed);
});

test("FAN-75 a sunder of 12 against hardness 5 leaves 3 of 10 HP", () => {
  const fight = duel({ items: [sword({ damage: "12" })] });
  expect(against(fight, "sunder", [10]).texts).toContainEqual(said("itemHarmed", { hp: 3 }));
  expect([fight.item("F", "sword").hpLost, hp(fight)]).toEqual([7, 100]);
});

test("FAN-75 a shield can be sundered, and then adds nothing to Reflex", () => {
  const shield = { type: "fantasyArmor", id: "shield", weight: "shield", reflex: 2 };
  const fight = duel(
    { items: [sword({ damage: "10" })] },
    { items: [shield], overrides: { reflex: null } },
  );
  const [shielded] = defenses(fight, "F");
  against(fight, "sunder", [15]);
  // A Medium object has hardness 5 and 5 HP.
  expect([fight.item("F", "shield").hpLost, defenses(fight, "F")[0]]).toEqual([5, shielded - 2]);
});

test("FAN-76 a bull rush of 26 against 15 pushes 3 squares, if the target is not too big", () => {
  const fight = scene("H F . . . .", { H: strong });
  const card = against(fight, "bullRush", [6]);
  expect(place(fight, "F")).toBe("4,0");
  card.undo();
  expect(place(fight, "F")).toBe("1,0");
  const refused = (size) => duel({}, { size }).violations("H", "bullRush", { at: "F" });
  expect([refused("large"), refused("huge")]).toEqual([[], [said("tooBigToPush", { name: "F" })]]);
});

test("FAN-77 a push of 5 with a wall after 1 deals 4d6, on the map or off it", () => {
  const fight = scene("H F .|.", { H: strong });
  against(fight, "bullRush", [15, 1, 2, 3, 4]);
  expect([place(fight, "F"), hp(fight)]).toEqual(["2,0", 90]);
  const told = duel(strong);
  against(told, "bullRush", [15, 1, 2, 3, 4], { wallAfter: 1 });
  expect(hp(told)).toBe(90);
});

test("FAN-77 a Large creature that is pushed 3 with a wall after 1 stops before it, for 2d6", () => {
  const fight = scene("H F F .|. .\n. F F .|. .", { H: strong });
  against(fight, "bullRush", [6, 1, 2]);
  expect([place(fight, "F"), hp(fight)]).toEqual(["2,0", 97]);
});

test("FAN-78 the rusher may follow any part of the way", () => {
  const fight = scene("H F . . . .", { H: strong });
  const card = against(fight, "bullRush", [6]);
  expect(card.offers[0].options).toEqual(["3", "2", "1", "decline"]);
  card.answer("2");
  expect(place(fight)).toBe("2,0");
});

test.each([
  ["FAN-79", 15, false],
  ["FAN-80", 19, false],
  ["FAN-80", 20, true],
])("%s an overrun of %i against 15 goes through, and prone is %s", (_, total, prone) => {
  const fight = scene("H F .");
  const card = against(fight, "overrun", [total - 5]);
  expect([place(fight), card.offers, fight.state("F").prone]).toEqual(["2,0", [], prone]);
});

test("FAN-81 a reposition of 21 against 15 moves 2 squares in a line", () => {
  const fight = scene("H F\n. .\n. .");
  against(fight, "reposition", [16], { direction: "s" });
  expect(place(fight, "F")).toBe("1,2");
});

test("FAN-82 a stolen pouch changes owner once the GM approves", () => {
  const fight = duel({}, { items: [sword(), { type: "fantasyGear", id: "pouch" }] });
  const carried = () =>
    ["H", "F"].map((ref) => fight.actor(ref).items.some(({ id }) => id === "pouch"));
  const card = against(fight, "steal", [10]);
  expect(carried()).toEqual([false, true]);
  card.answer("approve");
  expect(carried()).toEqual([true, false]);
  card.undo();
  expect(carried()).toEqual([false, true]);
});

test("FAN-83 a feint takes Dexterity from Reflex until the target's turn", () => {
  const fight = bout(
    { ranks: { deception: 5 } },
    { abilities: { dex: 3 }, overrides: { reflex: 16, will: 14 } },
  );
  expect(against(fight, "feint", [8]).verdict).toBe("failure");
  expect([against(fight, "feint", [12]).total("deception"), defenses(fight, "F")[0]]).toEqual([
    17, 13,
  ]);
  fight.nextTurn();
  expect(defenses(fight, "F")[0]).toBe(16);
});
