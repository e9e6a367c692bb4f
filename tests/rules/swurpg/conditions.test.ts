import { expect, test } from "vitest";
import { said } from "../support/texts.ts";
import {
  afflict,
  attack,
  attempt,
  blade,
  bout,
  cast,
  checkEdge,
  cost,
  drag,
  dragRefusal,
  duel,
  edge,
  feetLeft,
  heal,
  hp,
  icons,
  mark,
  medpac,
  NO_ACTION,
  NO_BONUS,
  offered,
  pistol,
  place,
  power,
  refusal,
  rollSaves,
  saveEdge,
  scene,
  trait,
  turnOf,
  unmark,
  walk,
  walkRefusal,
} from "./cast.ts";

const armed = { items: [pistol(), blade()] };
const withBlade = { using: "blade" };
const atHero = { by: "F", at: "H" };
const grab = (fight) => fight.act("H", "grapple", { at: "F", dice: [15, 12] });

test("SWU-61 a condition stays until its time is up, its save is made or its cause ends", () => {
  const fight = bout({
    H: { items: [power({ concentration: true, condition: { id: "charmed" } })] },
  });
  mark(fight, "F", "poisoned");
  afflict(fight, "F", "blinded", { duration: "turnEnd" });
  afflict(fight, "F", "shaken", { saveToEnd: "wis", difficulty: 12 });
  cast(fight, []);
  fight.nextTurn();
  expect(icons(fight)).toEqual(["poisoned", "blinded", "shaken", "charmed"]);
  fight.nextTurn([13]);
  expect(icons(fight)).toEqual(["poisoned", "charmed"]);
  expect(icons(mark(fight, "H", "stunned"))).toEqual(["poisoned"]);
});

test("SWU-62 Shaken from two sources is -1, and adds to Prone's -5", () => {
  const fight = duel({ H: armed, G: {} });
  for (const source of "FG") afflict(fight, "H", "shaken", { source });
  expect(attempt(fight, withBlade).bonus).toBe(2 - 1);
  expect(attempt(mark(fight, "H", "prone"), withBlade).bonus).toBe(2 - 1 - 5);
});

test("SWU-62 R15 against the Unconscious, melee has advantage and +5, and a shot advantage and -5", () => {
  const fight = mark(duel({ H: armed }), "F", "unconscious");
  const against = (how) => [edge(fight, how), attempt(fight, how).bonus - 2];
  expect([against(withBlade), against()]).toEqual([
    ["advantage", 5],
    ["advantage", -5],
  ]);
});

test("SWU-62 advantage and disadvantage cancel, however many there are of one", () => {
  const fight = mark(mark(duel(), "H", "poisoned", "frightened"), "F", "stunned");
  expect(edge(fight)).toBe("normal");
});

test("SWU-63 a +4 attacker has +9 in melee and -1 at range against the prone, and if prone itself -1 and +4", () => {
  const bonuses = (ref) => {
    const fight = mark(duel({ H: { ...armed, abilities: { str: 14, dex: 14 } } }), ref, "prone");
    return [attempt(fight, withBlade).bonus, attempt(fight).bonus];
  };
  expect([bonuses("F"), bonuses("H")]).toEqual([
    [9, -1],
    [-1, 4],
  ]);
});

test("SWU-64 the Grappled cannot move even with Dash, and attack all but the grappler with disadvantage", () => {
  const fight = bout({ A: {} });
  grab(fight);
  fight.nextTurn();
  expect([edge(fight, atHero), edge(fight, { by: "F", at: "A" })]).toEqual([
    "normal",
    "disadvantage",
  ]);
  fight.act("F", "dash");
  expect([feetLeft(fight, "F"), walkRefusal(fight, 5, { by: "F" })]).toEqual([
    0,
    [said("noSpeed", { name: "F" })],
  ]);
});

test.each([
  ["medium", "medium", 30],
  ["medium", "small", 30],
  ["small", "diminutive", 15],
  ["large", "small", 15],
  ["large", "medium", 30],
])("SWU-65 R7 a %s grappler who drags a %s creature 15 ft spends %i", (own, size, feet) => {
  const fight = scene("F H . . .", { H: { size: own }, F: { size } });
  grab(fight);
  turnOf(fight, "H");
  expect([cost(drag(fight, "1,0 4,0")), place(fight, "F"), icons(fight)]).toEqual([
    feet,
    "3,0",
    ["grappled"],
  ]);
});

test("SWU-65 whoever is dragged gets no opportunity attack, though other foes do", () => {
  for (const [fight, move] of [
    [scene("F H . .\nG . . ."), (each) => drag(each, "1,0 3,0")],
    [bout({ G: {} }), (each) => walk(each, 10, { "leaves-F": true, "leaves-G": true })],
  ]) {
    grab(fight);
    turnOf(fight, "H");
    expect(offered(move(fight))).toEqual(["G"]);
  }
});

test("SWU-66 R7 Escape takes the Action, and 14 against the grappler's 13 is free where 13 is not", () => {
  const fight = bout({ F: { abilities: { dex: 14 } } });
  grab(fight);
  fight.nextTurn();
  fight.act("F", "escape", { dice: [11, 13] });
  expect([icons(fight), fight.violations("F", "dodge")]).toEqual([
    ["grappled"],
    [said("spent_action", { name: "F" })],
  ]);
  turnOf(fight, "F");
  fight.act("F", "escape", { dice: [12, 13] });
  expect([icons(fight), icons(fight, "H")]).toEqual([[], []]);
});

test("SWU-66 a trap's hold is escaped by meeting its DC", () => {
  const fight = afflict(duel(), "H", "grappled", { difficulty: 13 });
  fight.act("H", "escape", { dice: [12] });
  expect(icons(fight, "H")).toEqual(["grappled"]);
  fight.act("H", "escape", { dice: [13] });
  expect(icons(fight, "H")).toEqual([]);
});

test.each(["incapacitated", "stunned", "paralyzed", "unconscious"])(
  "SWU-67 R16 a grapple ends when the grappler is %s",
  (condition) => {
    const fight = duel();
    grab(fight);
    expect(icons(fight)).toEqual(["grappled"]);
    expect(icons(mark(fight, "H", condition))).toEqual([]);
  },
);

test("SWU-67 a grapple ends when the grappler is pushed 5 ft out of reach", () => {
  const fight = scene(". H F\n. . G");
  grab(fight);
  expect(icons(fight)).toEqual(["grappled"]);
  fight.act("G", "shove", { at: "H", dice: [15, 12] });
  expect(icons(fight)).toEqual([]);
});

test("SWU-68 the Unconscious drop what they hold and fall Prone", () => {
  const fight = mark(duel(), "H", "unconscious");
  expect([icons(fight, "H"), fight.item("H", "pistol").equipped]).toEqual([
    ["unconscious", "prone"],
    false,
  ]);
});

const quick = (activation) => trait({ id: activation, activation, range: 0 });

/** Which of the four parts of a turn a condition denies. */
function denied(condition) {
  const fight = mark(
    duel({ H: { items: ["action", "bonus", "reaction"].map(quick) } }),
    "H",
    condition,
  );
  const parts = ["action", "bonus", "reaction"].filter(
    (using) => fight.violations("H", "use", { using }).length > 0,
  );
  return [...(walkRefusal(fight, 5).length > 0 ? ["move"] : []), ...parts];
}

test.each([
  ["SWU-68", "unconscious"],
  ["SWU-69", "stunned"],
  ["SWU-70", "paralyzed"],
])("%s the %s have no movement, Action, Bonus Action or Reaction", (_, condition) => {
  expect(denied(condition)).toEqual(["move", "action", "bonus", "reaction"]);
});

test("SWU-69 R16 the merely Incapacitated can still move", () => {
  expect(denied("incapacitated")).toEqual(["action", "bonus", "reaction"]);
});

test.each(["unconscious", "stunned", "paralyzed"])(
  "SWU-71 the %s take a blast's 18 with no roll, fail Strength saves, and are attacked with advantage",
  (condition) => {
    const fight = duel({
      H: { items: [pistol(), power({ delivery: "save", damage: "18", area: { shape: "burst" } })] },
    });
    mark(fight, "F", condition);
    expect([cast(fight, []).offers, hp(fight)]).toEqual([[], 82]);
    expect([saveEdge(fight, "F", "str"), saveEdge(fight, "F", "con"), edge(fight)]).toEqual([
      "fails",
      "normal",
      "advantage",
    ]);
  },
);

test.each(["unconscious", "paralyzed"])(
  "SWU-72 R4 on the %s, a melee hit from 5 ft makes 1d8 + 3 into 2d8 + 3, but must hit",
  (condition) => {
    const H = {
      abilities: { str: 16 },
      items: [pistol(), blade({ damage: "1d8", properties: ["reach"] })],
    };
    const fight = mark(duel({ H }), "F", condition);
    const verdict = (dice, how) => attack(fight, dice, how).undo().verdict;
    expect([
      verdict([2, 2], withBlade),
      verdict([19, 2, 4], { ...withBlade, distance: 10 }),
      verdict([19, 2], { distance: 5 }),
    ]).toEqual(["miss", "hit", "hit"]);
    expect([attack(fight, [15, 2, 4, 7], withBlade).verdict, hp(fight)]).toEqual([
      "critical",
      100 - 14,
    ]);
  },
);

test("SWU-72 a melee hit on the Stunned is an ordinary one", () => {
  expect(attack(mark(duel({ H: armed }), "F", "stunned"), [15, 2], withBlade).verdict).toBe("hit");
});

const charmed = () =>
  afflict(duel({ G: {}, A: {} }), "H", "charmed", { source: "F", difficulty: 13 });

test("SWU-73 the Charmed cannot attack the charmer, who has advantage on social checks against them", () => {
  const fight = charmed();
  expect([refusal(fight), refusal(fight, { at: "G" })]).toEqual([
    [said("Objection.charmed", { name: "H", other: "F" })],
    [],
  ]);
  const check = (by, skill) => checkEdge(fight, by, skill, { at: "H" });
  expect([check("F", "persuasion"), check("F", "athletics"), check("G", "persuasion")]).toEqual([
    "advantage",
    "normal",
    "normal",
  ]);
});

test("SWU-73 harm from the charmer's side asks for a save or an end, and other harm does not", () => {
  const after = (...answer) => {
    const fight = charmed();
    attack(fight, [15], { by: "G", at: "H" }).answer(...answer);
    return icons(fight, "H");
  };
  expect([
    after("saveNow", [12]),
    after("saveNow", [13]),
    after("endCharm"),
    after("keepCharm"),
  ]).toEqual([["charmed"], [], [], ["charmed"]]);
  expect(attack(charmed(), [15], { by: "A", at: "H" }).offers).toEqual([]);
});

test("SWU-74 the Confused have no Reaction, and save as their turn ends if that is allowed", () => {
  expect(denied("confused")).toEqual(["reaction"]);
  const fight = afflict(bout(), "H", "confused", { saveToEnd: "wis", difficulty: 13 });
  fight.nextTurn([12]);
  fight.nextTurn([6]);
  expect(icons(fight, "H")).toEqual(["confused"]);
  fight.nextTurn([13]);
  expect(icons(fight, "H")).toEqual([]);
});

test.each([
  [[1], "lashesOutAt", { name: "F", other: "G" }, true],
  [[2], "lashesOutAt", { name: "F", other: "G" }, true],
  [[3, 3], "wanders", { name: "F", direction: "east" }, false],
  [[4, 5], "wanders", { name: "F", direction: "south" }, false],
  [[5], "actsNormally", { name: "F" }, true],
  [[6], "actsNormally", { name: "F" }, true],
])("SWU-75 confusion rolls %j: %s", (dice, key, args, acts) => {
  const fight = mark(scene("H . . F G"), "F", "confused");
  expect(fight.nextTurn(dice).texts).toContainEqual(said(key, args));
  expect([
    fight.violations("F", "dodge").length === 0,
    walkRefusal(fight, 30, { by: "F" }),
  ]).toEqual([acts, []]);
});

test("SWU-76 the Poisoned keep the 8 of 15 and 8 on attacks and checks, but not on saves", () => {
  const fight = mark(duel(), "H", "poisoned");
  expect(attack(fight, [15, 8]).total("attack")).toBe(8 + 2);
  expect([checkEdge(fight, "H", "pilot"), saveEdge(fight, "H", "con")]).toEqual([
    "disadvantage",
    "normal",
  ]);
});

test("SWU-76 a poison can deal damage each round, and allow a Constitution save", () => {
  const fight = afflict(bout(), "F", "poisoned", {
    ongoing: "1d4",
    saveToEnd: "con",
    difficulty: 12,
  });
  expect([fight.nextTurn([3]).total("damageOf", { type: "toxic" }), hp(fight)]).toEqual([3, 97]);
  fight.nextTurn([12]);
  expect(icons(fight)).toEqual([]);
});

test("SWU-77 Burning deals 1d6 fire as its bearer's turn starts, or its cause's own dice", () => {
  const fight = mark(bout(), "F", "burning");
  expect([
    fight.nextTurn((sides) => sides - 2).total("damageOf", { type: "fire" }),
    hp(fight),
  ]).toEqual([4, 96]);
  fight.nextTurn();
  afflict(fight, "F", "burning", { ongoing: "2d6" });
  fight.nextTurn([4, 5]);
  expect(hp(fight)).toBe(87);
});

test("SWU-78 an Action puts out oneself or someone adjacent, and dousing needs none", () => {
  const fight = scene("H A B");
  for (const ref of "HAB") mark(fight, ref, "burning");
  const burning = () => [..."HAB"].filter((ref) => icons(fight, ref).includes("burning")).join("");
  expect(fight.violations("H", "extinguish", { at: "B" })).toEqual([
    said("outOfReach", { name: "B", feet: 5 }),
  ]);
  const own = fight.act("H", "extinguish");
  expect([burning(), fight.violations("H", "dodge")]).toEqual(["AB", NO_ACTION]);
  own.undo();
  fight.act("H", "extinguish", { at: "A" });
  unmark(fight, "B", "burning");
  expect(burning()).toBe("H");
});

test("SWU-78 Burning hinders a Dexterity check only if it is called delicate", () => {
  const fight = mark(duel(), "H", "burning");
  const delicate = { "own-burning-0": true };
  expect([
    checkEdge(fight, "H", "pilot"),
    checkEdge(fight, "H", "pilot", delicate),
    checkEdge(fight, "H", "climb", delicate),
  ]).toEqual(["normal", "disadvantage", "normal"]);
});

test("SWU-79 Freezing makes Speed 30 into 15, hinders Dexterity checks and saves, and hurts only if it says so", () => {
  const fight = mark(bout(), "F", "freezing");
  fight.nextTurn();
  expect([feetLeft(fight, "F"), hp(fight)]).toEqual([15, 100]);
  expect([
    checkEdge(fight, "F", "stealth"),
    saveEdge(fight, "F", "dex"),
    saveEdge(fight, "F", "con"),
    edge(fight, atHero),
  ]).toEqual(["disadvantage", "disadvantage", "normal", "normal"]);
  fight.nextTurn();
  afflict(fight, "F", "freezing", { ongoing: "1d4" });
  expect([fight.nextTurn([3]).total("damageOf", { type: "cold" }), hp(fight)]).toEqual([3, 97]);
});

test("SWU-80 Freezing ends when it is switched off, or with its save", () => {
  const warmed = mark(bout(), "H", "freezing");
  unmark(warmed, "H", "freezing");
  expect(feetLeft(warmed)).toBe(30);
  const after = (face) => {
    const fight = afflict(bout(), "H", "freezing", { saveToEnd: "con", difficulty: 12 });
    fight.nextTurn([face]);
    return icons(fight, "H");
  };
  expect([after(11), after(12)]).toEqual([["freezing"], []]);
});

test("SWU-81 R17 Bleeding deals 1d8 kinetic as the turn ends, once for two wounds, or 4 by setting", () => {
  const fight = afflict(mark(bout(), "H", "bleeding"), "H", "bleeding", { source: "F" });
  expect([
    fight.nextTurn((sides) => sides - 3).totals("damageOf", { type: "kinetic" }),
    hp(fight, "H"),
  ]).toEqual([[5], 95]);
  const fixed = mark(bout({}, { fixedBleeding: true }), "H", "bleeding");
  fixed.nextTurn();
  expect(hp(fixed, "H")).toBe(96);
});

test("SWU-82 a medpac or Force healing stops Bleeding, and other healing does not", () => {
  const items = [medpac({ healing: "3" }), power({ healing: "3" }), trait({ healing: "3" })];
  const bleeder = () => mark(duel({ H: { items, hp: 50 } }), "H", "bleeding");
  const after = (using) => {
    const fight = bleeder();
    fight.act("H", "use", { using });
    return [hp(fight, "H"), ...icons(fight, "H")];
  };
  expect(["medpac", "power", "trait"].map(after)).toEqual([[53], [53], [53, "bleeding"]]);
  const fight = bleeder();
  heal(fight, "H", 3);
  expect(icons(fight, "H")).toEqual(["bleeding"]);
});

test("SWU-82 an Action and Treat Injury (Wisdom) 12 stop Bleeding, and 11 does not", () => {
  const after = (face) => {
    const fight = mark(bout({ H: { abilities: { wis: 14 } }, A: {} }), "A", "bleeding");
    fight.act("H", "stopBleeding", { at: "A", dice: [face] });
    expect(refusal(fight)).toEqual(NO_ACTION);
    return icons(fight, "A");
  };
  expect([after(9), after(10)]).toEqual([["bleeding"], []]);
});

test("SWU-83 the Blinded fail checks that need sight, attack with disadvantage and are attacked with advantage", () => {
  const fight = mark(duel(), "H", "blinded");
  expect([
    checkEdge(fight, "H", "perception", { "own-blinded-0": true }),
    checkEdge(fight, "H", "perception"),
  ]).toEqual(["fails", "normal"]);
  expect([edge(fight), edge(fight, atHero)]).toEqual(["disadvantage", "advantage"]);
});

test("SWU-83 special senses spare the Blinded their disadvantage, but attackers keep their advantage", () => {
  const fight = mark(duel({ H: { vision: "blindsight" } }), "H", "blinded");
  expect([edge(fight), edge(fight, atHero)]).toEqual(["normal", "advantage"]);
});

test("SWU-84 Shaken denies Reactions, and makes +5 into +4 on attacks and saves but not on checks", () => {
  expect(denied("shaken")).toEqual(["reaction"]);
  const H = {
    abilities: { dex: 16, wis: 16 },
    saves: { wis: { proficient: true } },
    skills: { insight: { rank: "proficient" } },
  };
  const fight = mark(duel({ H }), "H", "shaken");
  const rolled = (action, using, ...line) =>
    fight.act("H", action, { using, dice: [10] }).total(...line) - 10;
  expect([
    attempt(fight).bonus,
    rolled("savingThrow", "wis", "saveOf", { ability: "wis" }),
    rolled("skillCheck", "insight", "insight"),
  ]).toEqual([4, 4, 5]);
});

test("SWU-84 the Shaken save against fear with disadvantage, and repeat their save as the turn ends", () => {
  const cry = power({
    delivery: "save",
    save: "wis",
    fear: true,
    condition: { id: "shaken", repeatsSave: true },
  });
  const fight = bout({ H: { items: [cry] } });
  rollSaves(cast(fight, []), 9);
  expect([saveEdge(fight, "F", "wis", { fear: true }), saveEdge(fight, "F", "wis")]).toEqual([
    "disadvantage",
    "normal",
  ]);
  fight.nextTurn();
  fight.nextTurn([19, 10]);
  expect(icons(fight)).toEqual(["shaken"]);
  fight.nextTurn();
  fight.nextTurn([19, 11]);
  expect(icons(fight)).toEqual([]);
});

const afraid = (drawing, cast, more) =>
  afflict(scene(drawing, cast), "H", "frightened", { source: "F", ...more });

test("SWU-85 with the source in sight the Frightened keep the 8 of 15 and 8, and out of sight roll as usual", () => {
  const fight = afraid("G H . F");
  expect([checkEdge(fight, "H", "pilot"), saveEdge(fight, "H", "dex")]).toEqual([
    "disadvantage",
    "normal",
  ]);
  expect(attack(fight, [15, 8], { at: "G" }).total("attack")).toBe(8 + 2);
  expect(edge(afraid("G H .|F"), { at: "G" })).toBe("normal");
});

test("SWU-85 the Frightened cannot choose to go nearer to the source", () => {
  const fight = afraid(". H . . F");
  expect([dragRefusal(fight, "1,0 2,0"), dragRefusal(fight, "1,0 0,0")]).toEqual([
    [said("approachesFear", { name: "H" })],
    [],
  ]);
});

test("SWU-86 starting a turn 20 ft from the source it is told to flee, and at 25 ft it is not", () => {
  const told = (drawing) =>
    turnOf(afraid(drawing), "H").says("mustFlee", { name: "H", other: "F" });
  expect([told("H . . . F"), told("H . . . . F")]).toEqual([true, false]);
});

test("SWU-87 R18 someone who must flee disengages as a Bonus Action, gets away and still has the Action", () => {
  const fight = afraid("F H . .", { H: { items: [pistol(), quick("bonus")] } });
  expect(fight.violations("H", "disengage")).toEqual([]);
  fight.act("H", "disengage");
  expect([dragRefusal(fight, "1,0 3,0"), offered(drag(fight, "1,0 3,0")), refusal(fight)]).toEqual([
    [],
    [],
    [],
  ]);
  attack(fight, [1, 1]);
  expect(fight.violations("H", "useTrait")).toEqual(NO_BONUS);

  const far = afraid("H . . . . F");
  far.act("H", "disengage");
  expect(refusal(far)).toEqual(NO_ACTION);
});

test("SWU-88 a Wisdom save of 13 against DC 13 ends Frightened as the turn ends, and 12 does not", () => {
  const after = (face) => {
    const fight = afraid("H . F", { H: { abilities: { wis: 14 } } }, { difficulty: 13 });
    fight.nextTurn([face]);
    return icons(fight, "H");
  };
  expect([after(10), after(11)]).toEqual([["frightened"], []]);
});
