import { expect, test } from "vitest";
import { said } from "../support/texts.ts";
import {
  armor,
  attack,
  attempt,
  blade,
  bout,
  cast,
  checkEdge,
  drag,
  duel,
  edge,
  feetLeft,
  hp,
  icons,
  mark,
  medpac,
  MOVED_ON,
  NO_ACTION,
  NO_BONUS,
  offered,
  pistol,
  place,
  power,
  refusal,
  saveEdge,
  scene,
  trait,
  turnOf,
  unmark,
  walk,
  walkRefusal,
  whoseTurn,
} from "./cast.ts";

const dex = (score) => ({ abilities: { dex: score } });
const ward = trait({ activation: "bonus", range: 0, temporary: { amount: "3" } });
const atFoe = (dice, choices) => ({ at: "F", dice, with: choices });

/** The chapter's smuggler (H), stormtrooper (F) and Jedi (A), who roll 11, 14 and 6. */
const ambush = () =>
  duel({ H: dex(16), F: dex(12), A: dex(18) }).begin({ A: null, F: null, H: null }, [6, 14, 11]);

test("SWU-01 example: initiative adds Dexterity and proficiency, for 16, 17 and 12", () => {
  const rolled = ambush().encounter.seats.map(({ actor, initiative }) => [actor, initiative]);
  expect(Object.fromEntries(rolled)).toEqual({ H: 16, F: 17, A: 12 });
});

test("SWU-02 example: trooper, smuggler and Jedi go in that order, round after round", () => {
  const fight = ambush();
  const order = Array.from({ length: 6 }, () => [whoseTurn(fight), fight.nextTurn()][0]);
  expect([order.join(""), fight.encounter.round]).toEqual(["FHAFHA", 3]);
});

test("SWU-02 R1 a tie goes to the higher Dexterity, and then to a roll-off", () => {
  const first = (cast, dice) => whoseTurn(duel(cast).begin({ F: null, H: null }, dice));
  expect(first({ H: dex(14) }, [12, 10])).toBe("H");
  expect([first({}, [10, 10, 3, 15]), first({}, [10, 10, 15, 3])]).toEqual(["H", "F"]);
});

test("SWU-03 those whom the GM marks unaware are Surprised, and nobody else", () => {
  const fight = duel({ G: {} }).begin({ H: 20, F: 10, G: { initiative: 5, aware: false } });
  expect([..."HFG"].map((ref) => icons(fight, ref))).toEqual([[], [], ["surprised"]]);
});

test("SWU-03 so is someone from whom every foe is hidden as the fight begins", () => {
  const fight = duel({ G: {} });
  fight.act("H", "hide", { dice: [14, 5, 18] });
  fight.begin({ H: 20, F: 10, G: 5 });
  expect([icons(fight), icons(fight, "G")]).toEqual([["surprised"], []]);
});

test("SWU-04 R2 the Surprised roll initiative, but neither move, act nor react until round 1 ends", () => {
  const fight = duel({ F: { items: [ward] }, A: {} });
  fight.begin({ H: 20, F: { aware: false }, A: 5 }, [8]);
  expect(fight.encounter.seats.find(({ actor }) => actor === "F").initiative).toBe(10);
  for (const action of ["move", "dodge", "useTrait"])
    expect(fight.violations("F", action)).toEqual([
      said("Objection.stopped", { name: "F", condition: "surprised" }),
    ]);
  fight.nextTurn();
  expect(whoseTurn(fight)).toBe("A");
  expect(offered(walk(fight, 10, { by: "A", "leaves-F": true }))).toEqual([]);
  fight.nextTurn();
  expect([icons(fight), offered(walk(fight, 10, { "leaves-F": true }))]).toEqual([[], ["F"]]);
});

test("SWU-05 a turn is a move, then one Action, then one Bonus Action", () => {
  const fight = bout({ H: { items: [pistol(), ward] } });
  const bonus = () => fight.violations("H", "useTrait");
  expect(bonus()).toEqual([said("bonusFirst")]);
  expect(walkRefusal(fight, 35)).toEqual([said("tooFar", { feet: 35, name: "H", left: 30 })]);
  walk(fight, 30);
  expect(refusal(fight)).toEqual([]);
  attack(fight, [1]);
  expect([refusal(fight), bonus()]).toEqual([NO_ACTION, []]);
  fight.act("H", "useTrait");
  expect(bonus()).toEqual(NO_BONUS);
});

test("SWU-05 R3 a Bonus Action may follow a skipped Action, which is then gone", () => {
  const fight = bout({ H: { items: [pistol(), ward] } });
  const skipping = { with: { skipsAction: true } };
  expect(fight.violations("H", "useTrait", skipping)).toEqual([]);
  fight.act("H", "useTrait", skipping);
  expect([refusal(fight), walkRefusal(fight, 5)]).toEqual([NO_ACTION, MOVED_ON]);
});

test("SWU-06 after 10 ft of 30 and a shot, the other 20 are lost", () => {
  const fight = bout();
  walk(fight, 10);
  expect(feetLeft(fight)).toBe(20);
  attack(fight, [1]);
  expect([feetLeft(fight), walkRefusal(fight, 5)]).toEqual([0, MOVED_ON]);
});

test("SWU-06 a trait keeps the rest of one's Speed, and an effect gives only its own feet", () => {
  const mobile = bout({ H: { mobile: true } });
  walk(mobile, 10);
  attack(mobile, [1]);
  expect([feetLeft(mobile), walkRefusal(mobile, 20)]).toEqual([20, []]);

  const fight = bout({
    H: { items: [pistol(), trait({ activation: "bonus", range: 0, movement: 10 })] },
  });
  attack(fight, [1]);
  fight.act("H", "useTrait");
  expect([feetLeft(fight), walkRefusal(fight, 10)]).toEqual([10, []]);
  walk(fight, 10);
  expect(walkRefusal(fight, 5)).toEqual(MOVED_ON);
});

test("SWU-07 R3 one Reaction, outside one's own turn, renewed as that turn starts", () => {
  const fight = bout({ G: {} });
  const react = () => fight.violations("H", "opportunityAttack", { at: "G" });
  expect(react()).toEqual([said("reactsInOwnTurn")]);
  fight.nextTurn();
  expect(react()).toEqual([]);
  walk(fight, 10, { by: "F", "leaves-H": true }).answer("unarmed", [1]);
  fight.nextTurn();
  expect(react()).toEqual([said("spent_reaction", { name: "H" })]);
  expect(offered(walk(fight, 10, { by: "G", "leaves-H": true }))).toEqual([]);
  turnOf(fight, "F");
  expect(react()).toEqual([]);
});

test.each([
  ["pistol", 5],
  ["blade", 5],
  ["unarmed", 1],
])(
  "SWU-08 the Action is one attack (%s): 16 hits Armor Class 16, and 15 misses",
  (using, damage) => {
    const fight = bout({ H: { items: [pistol(), blade()] }, F: { ac: 16 } });
    expect([attack(fight, [13], { using }).verdict, hp(fight)]).toEqual(["miss", 100]);
    expect(refusal(fight, { using })).toEqual(NO_ACTION);
    turnOf(fight, "H");
    expect([attack(fight, [14], { using }).verdict, hp(fight)]).toEqual(["hit", 100 - damage]);
  },
);

test("SWU-08 Armor Class is 10 + Dexterity up to the armor's limit + armor + shield + other bonuses", () => {
  const faced = (F) => attempt(duel({ F: { ac: null, ...dex(18), ...F } })).ac;
  const suit = armor({ armorClass: 5, maxDexterity: 3 });
  const shield = armor({ id: "shield", kind: "shield", armorClass: 2 });
  expect([faced({}), faced({ items: [suit] }), faced({ items: [suit, shield] })]).toEqual([
    14, 18, 20,
  ]);
  expect(faced({ size: "large", bonuses: { armorClass: -1 } })).toBe(13);
});

test("SWU-09 example: Second Wind spends the Action and its use, and heals", () => {
  const wind = trait({ range: 0, healing: "1d10+1", uses: { value: 1, max: 1 } });
  const fight = bout({ H: { items: [pistol(), wind], hp: 50 } });
  fight.act("H", "useTrait", { dice: [6] });
  expect([hp(fight, "H"), refusal(fight)]).toEqual([57, NO_ACTION]);
  turnOf(fight, "H");
  expect(fight.violations("H", "useTrait")).toEqual([said("usedUp", { item: "trait" })]);
});

const mystic = (value, ...items) => ({ items, forcePoints: { value, max: 5 } });

test("SWU-10 a power that costs 2 takes the Action, and leaves 3 of 5 Force Points", () => {
  const push = power({ points: 2, push: 10 });
  const fight = scene("H F . .", { H: mystic(5, push, pistol()) });
  fight.act("H", "useForcePower", { at: "F" });
  expect([fight.state("H").forcePoints.value, place(fight, "F"), refusal(fight)]).toEqual([
    3,
    "3,0",
    NO_ACTION,
  ]);
  expect(bout({ H: mystic(1, push) }).violations("H", "useForcePower", { at: "F" })).toEqual([
    said("noPoints", { pool: "forcePoints", points: 2, name: "H" }),
  ]);
});

test("SWU-10 a power with a level cannot be used at a higher one", () => {
  const fight = duel({ H: mystic(5, power({ level: 1, points: 2, damage: "5", perLevel: "5" })) });
  const { choices } = fight.plan("H", "useForcePower", { at: "F" }).form;
  expect(choices.map(({ id }) => id)).not.toContain("level");
  cast(fight, [], { level: 9 });
  expect([hp(fight), fight.state("H").forcePoints.value]).toEqual([95, 3]);
});

test("SWU-10 armor without proficiency bars Force powers, and hinders attacks and Dexterity saves", () => {
  const fight = duel({
    H: mystic(5, power({ points: 1 }), pistol(), armor({ proficient: false })),
  });
  expect(fight.violations("H", "useForcePower")).toEqual([
    said("Objection.awkwardArmor", { name: "H" }),
  ]);
  expect([edge(fight), saveEdge(fight, "H", "dex"), saveEdge(fight, "H", "con")]).toEqual([
    "disadvantage",
    "disadvantage",
    "normal",
  ]);
});

test("SWU-11 R5 Dash makes Speed 30 into 60 ft, whether it comes before the walk or in the middle", () => {
  const fight = bout();
  fight.act("H", "dash");
  expect([feetLeft(fight), walkRefusal(fight, 60), refusal(fight)]).toEqual([60, [], NO_ACTION]);
  turnOf(fight, "H");
  walk(fight, 30);
  fight.act("H", "dash");
  expect([feetLeft(fight), walkRefusal(fight, 30)]).toEqual([30, []]);
});

test("SWU-12 until a dodger's next turn, an attacker's 17 and 6 count as 6, and its Dexterity saves have advantage", () => {
  const fight = bout();
  const edges = () => [
    edge(fight, { by: "F", at: "H" }),
    saveEdge(fight, "H", "dex"),
    saveEdge(fight, "H", "con"),
  ];
  fight.act("H", "dodge");
  expect(refusal(fight)).toEqual(NO_ACTION);
  fight.nextTurn();
  expect(edges()).toEqual(["disadvantage", "advantage", "normal"]);
  fight.nextTurn();
  expect(edges()).toEqual(["normal", "normal", "normal"]);
});

test("SWU-13 hiding needs cover or concealment, unless the GM allows it", () => {
  const violations = (drawing, choices) =>
    scene(drawing).violations("H", "hide", { with: choices });
  expect(violations("H . . F")).toEqual([said("inPlainView", { name: "H" })]);
  expect([
    violations("H|. . F"),
    violations("H & . F"),
    violations("H . . F", { concealed: true }),
  ]).toEqual([[], [], []]);
});

test("SWU-13 Stealth 16 hides from Perception 12 and not from 17, until the GM reveals the hider", () => {
  const fight = bout({ G: {} });
  const shotBy = (by) => refusal(fight, { by, at: "H" });
  fight.act("H", "hide", { dice: [16, 12, 17] });
  expect(refusal(fight)).toEqual(NO_ACTION);
  fight.nextTurn();
  expect(shotBy("F")).toEqual([said("Objection.hidden", { name: "H" })]);
  fight.nextTurn();
  expect(shotBy("G")).toEqual([]);
  unmark(fight, "H", "hidden");
  turnOf(fight, "F");
  expect(shotBy("F")).toEqual([]);
});

test("SWU-14 R6 example: a hidden marksman moves off untouched, and only the first shot has advantage", () => {
  const fight = bout();
  fight.act("H", "hide", { dice: [16, 12] });
  turnOf(fight, "H");
  expect([offered(walk(fight, 20, { "leaves-F": true })), icons(fight, "H")]).toEqual([
    [],
    ["hidden"],
  ]);
  expect(attack(fight, [5, 14]).total("attack")).toBe(14 + 2);
  expect([icons(fight, "H"), edge(fight)]).toEqual([[], "normal"]);
});

test("SWU-15 Help gives an ally advantage once, on an attack at a foe within 5 ft of the helper", () => {
  const fight = scene("H F . A . G");
  const helping = (task) => ["H", "help", { at: "A", with: { task } }];
  expect(fight.violations(...helping("G"))).toEqual([said("outOfReach", { name: "G", feet: 5 })]);
  fight.act(...helping("F"));
  expect([refusal(fight), edge(fight, { by: "A", at: "G" })]).toEqual([NO_ACTION, "normal"]);
  expect(attack(fight, [3, 14], { by: "A" }).total("attack")).toBe(14 + 2);
  expect(edge(fight, { by: "A" })).toBe("normal");
});

test("SWU-15 R6 Help with a check is used once, and lapses as the helper's next turn starts", () => {
  const fight = bout({ A: {} });
  const help = () => fight.act("H", "help", { at: "A", with: { task: "check" } });
  help();
  turnOf(fight, "A");
  expect(checkEdge(fight, "A", "mechanics")).toBe("advantage");
  turnOf(fight, "H");
  expect(checkEdge(fight, "A", "mechanics")).toBe("normal");
  help();
  fight.act("A", "skillCheck", { using: "mechanics", dice: [3, 14] });
  expect(checkEdge(fight, "A", "mechanics")).toBe("normal");
});

test("SWU-16 Search takes the Action, and rolls the GM's skill against the GM's DC", () => {
  const fight = bout({
    H: { abilities: { int: 14 }, skills: { investigation: { rank: "expert" } } },
  });
  const search = (face) =>
    fight.act("H", "search", { with: { skill: "investigation", difficulty: 15 }, dice: [face] });
  expect([search(8).undo().verdict, search(9).verdict, refusal(fight)]).toEqual([
    "failure",
    "success",
    NO_ACTION,
  ]);
});

test("SWU-16 a Search that beats a hider's Stealth finds it", () => {
  const fight = duel();
  fight.act("F", "hide", { dice: [16, 2] });
  fight.act("H", "search", { dice: [16] });
  expect(refusal(fight)).toHaveLength(1);
  fight.act("H", "search", { dice: [17] });
  expect(refusal(fight)).toEqual([]);
});

test("SWU-17 R7 Athletics 15 against 12 grapples and spends the Action, and a tie changes nothing", () => {
  const fight = bout();
  fight.act("H", "grapple", atFoe([12, 12]));
  expect([icons(fight), refusal(fight)]).toEqual([[], NO_ACTION]);
  turnOf(fight, "H");
  fight.act("H", "grapple", atFoe([15, 12]));
  expect(icons(fight)).toEqual(["grappled"]);
});

test("SWU-17 R7 the target resists with its better skill, unless the other is picked", () => {
  const verdict = (choices) =>
    duel({ F: dex(18) }).act("H", "grapple", atFoe([15, 12], choices)).verdict;
  expect([verdict(), verdict({ resistsWith: "athletics" })]).toEqual(["failure", "success"]);
});

test("SWU-18 R7 15 against 12 pushes the target 5 ft or knocks it prone, and a tie does neither", () => {
  const after = (action, dice) => {
    const fight = scene("H F . .");
    fight.act("H", action, atFoe(dice));
    expect(fight.violations("H", "dodge")).toEqual(NO_ACTION);
    return [place(fight, "F"), ...icons(fight)];
  };
  expect([after("shove", [15, 12]), after("trip", [15, 12])]).toEqual([["2,0"], ["1,0", "prone"]]);
  expect([after("shove", [12, 12]), after("trip", [12, 12])]).toEqual([["1,0"], ["1,0"]]);
});

test("SWU-19 R20 Treat Injury spends the Action and a medpac, and heals 2d4 + 2 with no check", () => {
  const fight = scene("H A B", { H: { items: [medpac()] }, A: { hp: 50 }, B: { hp: 50 } });
  const violations = (at) => fight.violations("H", "treatInjury", { at });
  expect(violations("B")).toEqual([said("outOfReach", { name: "B", feet: 5 })]);
  fight.act("H", "treatInjury", { at: "A", dice: [3, 4] });
  expect([hp(fight, "A"), fight.violations("H", "dodge")]).toEqual([59, NO_ACTION]);
  turnOf(fight, "H");
  expect(violations("A")).toEqual([said("usedUp", { item: "medpac" })]);
});

test("SWU-19 one medpac treats one patient, however many are targeted", () => {
  const fight = scene("A H B", { H: { items: [medpac()] }, A: { hp: 50 }, B: { hp: 50 } });
  fight.act("H", "treatInjury", { at: ["A", "B"], dice: () => 3 });
  expect([hp(fight, "A"), hp(fight, "B")]).toEqual([58, 50]);
});

test("SWU-20 R5 Aim costs all movement and no Action, and makes +5 into +6 for one roll", () => {
  const fight = bout({ H: { ...dex(16), attacks: 2 } });
  fight.act("H", "aim");
  expect([walkRefusal(fight, 5), refusal(fight)]).toEqual([
    [said("gaveUpMovement", { name: "H" })],
    [],
  ]);
  expect([attack(fight, [2]).total("attack"), attack(fight, [2]).total("attack")]).toEqual([
    2 + 6,
    2 + 5,
  ]);
});

test("SWU-20 an Aim that is not used is gone when the turn ends", () => {
  const fight = bout();
  fight.act("H", "aim");
  expect(attempt(fight).bonus).toBe(3);
  fight.nextTurn();
  expect(attempt(fight).bonus).toBe(2);
});

test.each([
  ["move", "aim"],
  ["standUp", "aim"],
  ["standUp", "brace"],
  ["aim", "brace"],
  ["brace", "aim"],
  ["aim", "standUp"],
  ["brace", "standUp"],
])("SWU-20 R5 after %s, %s is objected to", (first, second) => {
  const fight = mark(bout(), "H", "prone");
  expect(fight.violations("H", second)).toEqual([]);
  fight.act("H", first, { with: { feet: 5 } });
  const key = ["aim", "brace"].includes(first) ? "gaveUpMovement" : "hasMoved";
  expect(fight.violations("H", second)).toEqual([said(key)]);
});

test("SWU-95 R4 a ranged attack is d20 + Dexterity + proficiency, which is +3 at level 5", () => {
  const bonus = (H) => attempt(duel({ H: { abilities: { dex: 16, str: 20 }, ...H } })).bonus;
  expect([bonus(), bonus({ level: 5 }), bonus({ items: [pistol({ proficient: false })] })]).toEqual(
    [5, 6, 3],
  );
});

test("SWU-95 R4 a natural 1 misses, and a natural 20 hits and makes 1d8 + 3 into 2d8 + 3", () => {
  const H = { ...dex(16), items: [pistol({ damage: "1d8", damageType: "kinetic" })] };
  expect(attack(duel({ H, F: { ac: 2 } }), [1]).verdict).toBe("miss");
  const fight = duel({ H, F: { ac: 40 } });
  expect([attack(fight, [20, 4, 7]).verdict, hp(fight)]).toEqual(["critical", 100 - 14]);
});

test("SWU-96 R18 walking out of reach allows one melee attack, before the move goes on", () => {
  const fight = scene("F H . .\n. . . .", { F: { items: [blade(), pistol()] } });
  expect(offered(drag(fight, "1,0 1,1").undo())).toEqual([]);
  const card = drag(fight, "1,0 3,0");
  expect([card.offers[0].options, place(fight)]).toEqual([["blade", "unarmed", "decline"], "1,0"]);
  card.answer("blade", [13]);
  expect([hp(fight, "H"), place(fight)]).toEqual([95, "3,0"]);
});

test("SWU-96 R18 Disengage spends the Action, and the walk after it provokes nobody", () => {
  const fight = scene("F H . .");
  fight.act("H", "disengage");
  expect([refusal(fight), walkRefusal(fight, 30)]).toEqual([NO_ACTION, []]);
  expect([offered(drag(fight, "1,0 3,0")), place(fight)]).toEqual([[], "3,0"]);
});

test("SWU-96 a foe that cannot see gets no attack, and nobody does with the setting off", () => {
  const leaving = (fight) => offered(drag(fight, "1,0 3,0"));
  expect(leaving(mark(scene("F H . ."), "F", "blinded"))).toEqual([]);
  expect(leaving(scene("F H . .", {}, { offerOpportunities: false }))).toEqual([]);
});
