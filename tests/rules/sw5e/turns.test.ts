import { expect, test } from "vitest";
import { said } from "../support/texts.ts";
import {
  attack,
  blade,
  bout,
  checkEdge,
  drag,
  duel,
  edge,
  feetLeft,
  gear,
  hp,
  icons,
  mark,
  NO_ACTION,
  NO_BONUS,
  offered,
  pistol,
  power,
  refusal,
  rollSaves,
  saveEdge,
  scene,
  suffer,
  trait,
  turnOf,
  unmark,
  walk,
  walkRefusal,
  whoseTurn,
} from "./cast.ts";

const quick = trait({ activation: "bonus", range: 0, movement: 10 });
const stowed = (id) => blade({ id, equipped: false });
const shock = (more) => power({ delivery: "rangedAttack", damage: "1d8", level: 1, ...more });
const points = { forcePoints: { value: 10, max: 10 } };

test("SW5E-01 initiative is d20 + Dexterity, and the order repeats each round", () => {
  const fight = duel({ H: { abilities: { dex: 16 } }, A: {} });
  fight.begin({ A: null, F: null, H: null }, [7, 18, 9]);
  expect(fight.encounter.seats.map(({ initiative }) => initiative)).toEqual([18, 12, 7]);
  const order = [1, 2, 3, 4].map(() => [whoseTurn(fight), fight.nextTurn()][0]);
  expect(order).toEqual(["F", "H", "A", "F"]);
  expect(fight.encounter.round).toBe(2);
});

test("SW5E-01 R1 a tie goes to the higher Dexterity, and then to a roll-off", () => {
  const nimble = duel({ H: { abilities: { dex: 14 } } }).begin({ F: null, H: null }, [12, 10]);
  expect(whoseTurn(nimble)).toBe("H");
  expect(whoseTurn(duel().begin({ F: null, H: null }, [10, 10, 3, 15]))).toBe("H");
  expect(whoseTurn(duel().begin({ F: null, H: null }, [10, 10, 15, 3]))).toBe("F");
});

test("SW5E-02 R1 Stealth 14 surprises passive Perception 12 and 14, but not 15", () => {
  const wise = (wis) => ({ abilities: { wis } });
  const fight = duel({ F: wise(14), G: wise(18), K: wise(20) });
  fight.act("H", "hide", { dice: [14] });
  fight.begin({ H: 20, F: 3, G: 2, K: 1 });
  const surprised = [..."HFGK"].filter((ref) => icons(fight, ref).includes("surprised"));
  expect(surprised).toEqual(["F", "G"]);
});

test("SW5E-02 with no stealth nobody is surprised, unless the GM marks them", () => {
  const fight = duel({ G: {} }).begin({ H: 20, F: 10, G: { initiative: 5, aware: false } });
  expect([icons(fight, "F"), icons(fight, "G")]).toEqual([[], ["surprised"]]);
});

test("SW5E-03 the surprised lose their first turn, and can react once it is over", () => {
  const fight = duel({ A: {} }).begin({ H: 20, F: { initiative: 10, aware: false }, A: 5 });
  expect(fight.violations("F", "dash")).toEqual([
    said("Objection.stopped", { name: "F", condition: "surprised" }),
  ]);
  expect(walkRefusal(fight, 5, { by: "F" })).toEqual([
    said("Objection.stopped", { name: "F", condition: "surprised" }),
  ]);
  expect(offered(walk(fight, 10, { "leaves-F": true }))).toEqual([]);
  fight.nextTurn();
  expect(whoseTurn(fight)).toBe("A");
  expect(offered(walk(fight, 10, { by: "A", "leaves-F": true }))).toEqual(["F"]);
});

test("SW5E-04 a turn has a move and one action, in either order, and only in one's own turn", () => {
  const fight = bout();
  attack(fight, [1]);
  expect(refusal(fight)).toEqual(NO_ACTION);
  expect(walkRefusal(fight, 30)).toEqual([]);
  expect(walkRefusal(fight, 35)).toEqual([said("tooFar", { feet: 35, name: "H", left: 30 })]);
  expect(fight.violations("F", "dodge")).toEqual([said("Turn.notYours", { name: "F" })]);
  expect(walkRefusal(fight, 5, { by: "F" })).toEqual(fight.violations("F", "dodge"));
  turnOf(fight, "H");
  walk(fight, 30);
  expect(refusal(fight)).toEqual([]);
});

test("SW5E-04 with the counting switched off, nothing runs out and no attack is offered", () => {
  const off = {
    countActions: false,
    countMovement: false,
    countAmmunition: false,
    offerOpportunities: false,
  };
  const fight = scene("F H", { H: { items: [pistol({ shots: { value: 1, max: 1 } })] } }, off);
  attack(fight, [1, 1]);
  expect([refusal(fight), walkRefusal(fight, 100)]).toEqual([[], []]);
  expect(offered(drag(fight, "1,0 3,0"))).toEqual([]);
});

test("SW5E-05 one bonus action a turn, at any time, and none for the incapacitated", () => {
  const fight = bout({ H: { items: [pistol(), quick] } });
  const again = () => fight.violations("H", "use", { using: "trait" });
  expect(again()).toEqual([]);
  fight.act("H", "use", { using: "trait" });
  expect([again(), refusal(fight)]).toEqual([NO_BONUS, []]);
  turnOf(fight, "H");
  mark(fight, "H", "incapacitated");
  expect(again()).toEqual([said("Objection.stopped", { name: "H", condition: "incapacitated" })]);
});

test("SW5E-06 one object is free, even within an attack, and letting go costs nothing", () => {
  const fight = bout({ H: { items: [stowed("blade"), quick] } });
  expect(refusal(fight, { using: "blade" })).toEqual([]);
  attack(fight, [1], { using: "blade" });
  expect(fight.item("H", "blade").equipped).toBe(true);
  expect(fight.violations("H", "use", { using: "trait" })).toEqual([]);

  const gripping = bout({ H: { items: [blade({ properties: ["versatile"], twoHands: true })] } });
  const spent = () => gripping.state("H").spent.map(({ kind }) => kind);
  gripping.act("H", "regrip");
  expect([gripping.item("H", "blade").twoHands, spent()]).toEqual([false, []]);
  gripping.act("H", "regrip");
  gripping.act("H", "drop");
  expect([gripping.item("H", "blade").equipped, spent()]).toEqual([false, ["object"]]);
});

test("SW5E-06 a second hand goes on a weapon as part of the attack, for the free object", () => {
  const fight = bout({ H: { items: [blade({ properties: ["versatile"] })] } });
  attack(fight, [1], { using: "blade", twoHands: true });
  const spent = fight.state("H").spent.map(({ kind }) => kind);
  expect([fight.item("H", "blade").twoHands, spent]).toEqual([
    true,
    ["object", "action", "attack"],
  ]);
});

test("SW5E-07 a second object takes the bonus action or the action, and some always the action", () => {
  const after = (choices) => {
    const fight = bout({ H: { items: [stowed("one"), stowed("two"), quick] } });
    fight.act("H", "draw", { using: "one" });
    fight.act("H", "draw", { using: "two", with: choices });
    return [fight.violations("H", "use", { using: "trait" }), fight.violations("H", "dodge")];
  };
  expect(after({})).toEqual([NO_BONUS, []]);
  expect(after({ objectCost: "action" })).toEqual([[], NO_ACTION]);
  const fight = bout();
  fight.act("H", "interact", { with: { what: "A stuck door", needsAction: true } });
  expect(refusal(fight)).toEqual(NO_ACTION);
});

test("SW5E-08 one reaction, renewed as one's turn starts, and the interrupted turn goes on", () => {
  const fight = bout({ G: {} });
  const leave = (by) => walk(fight, 10, { by, "leaves-H": true });
  fight.nextTurn();
  leave("F").answer("unarmed", [1]);
  expect([whoseTurn(fight), feetLeft(fight, "F")]).toEqual(["F", 20]);
  fight.nextTurn();
  expect(offered(leave("G"))).toEqual([]);
  turnOf(fight, "F");
  expect(offered(leave("F"))).toEqual(["H"]);
});

test("SW5E-09 R11 with two reactions, one in each of two foes' turns, a readied one too", () => {
  const fight = bout({ H: { reactions: 2 }, G: {}, K: {} });
  const leave = (by) => walk(fight, 10, { by, "leaves-H": true });
  fight.act("H", "ready");
  fight.nextTurn();
  leave("F").answer("unarmed", [1]);
  expect(offered(leave("F"))).toEqual([]);
  expect(refusal(fight, { action: "trigger" })).toEqual([said("spent_reaction", { name: "H" })]);
  fight.nextTurn();
  expect(refusal(fight, { action: "trigger" })).toEqual([]);
  attack(fight, [1], { action: "trigger" });
  fight.nextTurn();
  expect(offered(leave("K"))).toEqual([]);
});

test("SW5E-25 Attack is one attack, or more with Extra Attack", () => {
  const fight = bout({ H: { attacks: 2 } });
  attack(fight, [13]);
  expect([refusal(fight), fight.violations("H", "dash")]).toEqual([[], NO_ACTION]);
  attack(fight, [13]);
  expect([hp(fight), refusal(fight)]).toEqual([90, NO_ACTION]);
});

test("SW5E-25 All attacks makes whatever is left of Extra Attack", () => {
  const fight = bout({ H: { attacks: 3 } });
  attack(fight, [13]);
  expect(refusal(fight, { action: "multiattack" })).toEqual([]);
  expect(attack(fight, [13, 2], { action: "multiattack" }).verdicts).toEqual(["hit", "miss"]);
  expect([hp(fight), refusal(fight)]).toEqual([90, NO_ACTION]);
});

test("SW5E-25 a Multiattack deals its listed attacks out among the targets, for one action", () => {
  const natural = (id, damage, multiattack) =>
    blade({ id, damage, multiattack, properties: ["natural"] });
  const fight = bout({ H: { items: [natural("claw", "3", 2), natural("bite", "10", 1)] }, G: {} });
  const how = { action: "multiattack", at: ["F", "G"] };
  expect(refusal(fight, how)).toEqual([]);
  attack(fight, [13, 13, 13], how);
  expect([hp(fight), hp(fight, "G")]).toEqual([87, 97]);
  expect(refusal(fight, { using: "claw" })).toEqual(NO_ACTION);
});

test("SW5E-26 a power takes its own casting time", () => {
  const timed = (activation) => {
    const fight = bout({ H: { items: [power({ activation })] } });
    const violations = fight.violations("H", "castPower");
    fight.act("H", "castPower");
    return (
      violations[0] ??
      fight
        .state("H")
        .spent.map(({ kind }) => kind)
        .join()
    );
  };
  expect(["action", "bonus", "reaction", "free", "long"].map(timed)).toEqual([
    "action",
    "bonus",
    "reaction",
    "",
    said("takesLong"),
  ]);
});

test("SW5E-27 Dash adds the current speed: 60 ft at 30, and 30 ft when slowed to 15", () => {
  const fight = bout();
  fight.act("H", "dash");
  expect(feetLeft(fight)).toBe(60);
  expect(feetLeft(mark(fight, "H", "slowed"))).toBe(30);
});

test("SW5E-28 after Disengage nothing is provoked, for that turn only", () => {
  const fight = scene("F H . . G");
  fight.act("H", "disengage");
  expect(offered(drag(fight, "1,0 3,0"))).toEqual([]);
  turnOf(fight, "H");
  expect(offered(drag(fight, "3,0 2,0"))).toEqual(["G"]);
});

test("SW5E-29 Dodge hinders seen attackers and helps Dexterity saves until the next turn", () => {
  const fight = bout({ G: {} });
  fight.act("H", "dodge");
  mark(fight, "G", "invisible");
  expect(attack(fight, [17, 6], { by: "F", at: "H" }).total("attack")).toBe(8);
  expect(edge(fight, { by: "G", at: "H" })).toBe("advantage");
  expect([saveEdge(fight, "H", "dex"), saveEdge(fight, "H", "con")]).toEqual([
    "advantage",
    "normal",
  ]);
  turnOf(fight, "H");
  expect(edge(fight, { by: "F", at: "H" })).toBe("normal");
});

test.each(["incapacitated", "grappled"])("SW5E-29 Dodge is lost for good once %s", (condition) => {
  const fight = bout();
  fight.act("H", "dodge");
  unmark(mark(fight, "H", condition), "H", condition);
  expect(edge(fight, { by: "F", at: "H" })).toBe("normal");
});

test("SW5E-30 Guard hinders attackers whom the guard sees, while the ally is within 5 ft", () => {
  const fight = scene(". H A . . F . G");
  fight.act("H", "guard", { at: "A" });
  const onAlly = (by) => edge(fight, { by, at: "A" });
  expect(onAlly("F")).toBe("disadvantage");
  mark(fight, "G", "invisible");
  expect(onAlly("G")).toBe("advantage");
  const away = drag(fight, "1,0 0,0");
  expect(onAlly("F")).toBe("normal");
  expect(fight.violations("H", "guard", { at: "A" })).toContainEqual(
    said("outOfReach", { name: "A", feet: 5 }),
  );
  away.undo();
  turnOf(fight, "H");
  expect([onAlly("F"), icons(fight, "H"), icons(fight, "A")]).toEqual(["normal", [], []]);
});

test("SW5E-30 one guards neither oneself nor the dead", () => {
  const fight = mark(bout({ A: {} }), "A", "dead");
  const violations = (at) => fight.violations("H", "guard", { at });
  expect([violations("H"), violations("A")]).toEqual([
    [said("self", { name: "H" })],
    [said("Objection.stopped", { name: "A", condition: "dead" })],
  ]);
});

function guarded(weapon, H = {}) {
  const fight = bout({ H, F: { items: [pistol({ damage: "1d8+3", ...weapon })] }, A: {}, B: {} });
  fight.act("H", "guard", { at: "A" });
  return fight;
}
const atAlly = { by: "F", at: "A" };

test("SW5E-31 R3 the guard takes a hit of 1d8+3 for 11, whatever the guard's own Armor Class", () => {
  const fight = guarded({}, { ac: 30 });
  attack(fight, [15, 15], atAlly).answer("takeTheHit");
  expect([hp(fight, "H"), hp(fight, "A")]).toEqual([89, 100]);
  attack(fight, [15, 15], atAlly).answer("decline", [2]);
  expect([hp(fight, "H"), hp(fight, "A")]).toEqual([89, 95]);
});

test("SW5E-31 R3 a redirected critical is the doubled dice at most, and the guard's resistance counts", () => {
  const fight = guarded({}, { resistances: ["energy"] });
  attack(fight, [20, 20], atAlly).answer("takeTheHit");
  expect(hp(fight, "H")).toBe(100 - Math.floor((16 + 3) / 2));
});

test("SW5E-31 a second guard is asked when the first declines", () => {
  const fight = guarded();
  fight.act("B", "guard", { at: "A" });
  attack(fight, [15, 15], atAlly).answer("decline").answer("takeTheHit");
  expect([..."HAB"].map((ref) => hp(fight, ref))).toEqual([100, 100, 89]);
});

test("SW5E-73 R9 a guard cannot take true damage for an ally", () => {
  const fight = guarded({ damageType: "true" });
  expect(offered(attack(fight, [15, 15, 2], atAlly))).toEqual([]);
  expect(hp(fight, "A")).toBe(95);
});

test("SW5E-32 Help gives advantage on the next check for that task, before the helper's next turn", () => {
  const fight = bout({ A: {} });
  const help = () => fight.act("H", "help", { at: "A", with: { task: "athletics" } });
  help();
  expect(checkEdge(fight, "A", "stealth")).toBe("normal");
  expect(
    fight.act("A", "skillCheck", { using: "athletics", dice: [5, 14] }).total("athletics"),
  ).toBe(14);
  expect(checkEdge(fight, "A", "athletics")).toBe("normal");
  help();
  turnOf(fight, "H");
  expect(checkEdge(fight, "A", "athletics")).toBe("normal");
});

test("SW5E-33 or on the first attack on a foe within 5 ft of the helper", () => {
  const fight = scene("F H . .\n. . . .\nA . . G");
  expect(fight.violations("H", "help", { at: "A", with: { task: "G" } })).toEqual([
    said("outOfReach", { name: "G", feet: 5 }),
  ]);
  fight.act("H", "help", { at: "A" });
  expect(edge(fight, { by: "A", at: "G" })).toBe("normal");
  expect(attack(fight, [5, 14], { by: "A" }).total("attack")).toBe(16);
  expect(edge(fight, { by: "A" })).toBe("normal");
});

test("SW5E-34 Hide is a Stealth check against passive Perception, and makes one unseen", () => {
  const fight = bout({ F: { abilities: { wis: 16 } } });
  expect(fight.act("H", "hide", { dice: [12] }).verdict).toBe("failure");
  expect(edge(fight)).toBe("normal");
  expect(fight.act("H", "hide", { dice: [16] }).verdict).toBe("success");
  expect([edge(fight), edge(fight, { by: "F", at: "H" })]).toEqual(["advantage", "disadvantage"]);
});

test("SW5E-35 a readied attack is a reaction, and lapses at the next turn", () => {
  const fight = bout();
  const hasButton = () =>
    fight.ruleset.buttons(fight.actor("H")).some(({ action }) => action === "trigger");
  fight.act("H", "ready", { with: { trigger: "The door opens", response: "pistol" } });
  expect([refusal(fight), hasButton()]).toEqual([NO_ACTION, true]);
  fight.nextTurn();
  const card = attack(fight, [13], { action: "trigger" });
  expect([hp(fight), hasButton()]).toEqual([95, false]);
  expect(refusal(fight, { action: "opportunityAttack" })).toEqual([
    said("spent_reaction", { name: "H" }),
  ]);
  card.undo();
  fight.nextTurn();
  expect(hasButton()).toBe(false);
});

test("SW5E-35 a readied move is up to one's speed, and any other action is taken at no further cost", () => {
  const triggered = (response) => {
    const fight = bout();
    fight.act("H", "ready", { with: { response } });
    fight.nextTurn();
    fight.act("H", "trigger");
    return fight;
  };
  const moving = triggered("move");
  expect([walkRefusal(moving, 30).length, walkRefusal(moving, 35).length]).toEqual([0, 1]);
  const other = triggered("other");
  expect(other.violations("H", "dodge")).toEqual([]);
  other.act("H", "dodge");
  expect(other.violations("H", "dodge")).toHaveLength(1);
});

test("SW5E-36 readying shock pays at once and ends knight speed, and damage can lose it", () => {
  const speed = power({ id: "speed", name: "knight speed", range: 0, concentration: true });
  const fight = bout({ H: { items: [speed, shock()], ...points } });
  fight.act("H", "use", { using: "speed" });
  turnOf(fight, "H");
  expect(fight.act("H", "ready", { with: { response: "power" } }).texts).toContainEqual(
    said("powerEnds", { power: "knight speed" }),
  );
  expect(fight.state("H").forcePoints.value).toBe(8);
  suffer(fight, "H", 4).answer("roll", [9]);
  expect(icons(fight, "H")).toEqual([]);
  expect(() => attack(fight, [], { action: "trigger" })).toThrow("FIFTH.Missing.readied");
});

test("SW5E-36 a readied power goes off at the level paid for, and must take one action", () => {
  const swift = power({ id: "swift", activation: "bonus" });
  const fight = bout({ H: { items: [shock({ perLevel: "1d8" }), swift], ...points } });
  expect(fight.violations("H", "ready", { with: { response: "swift" } })).toEqual([
    said("notOneAction"),
  ]);
  fight.act("H", "ready", { with: { response: "power", level: 2 } });
  fight.nextTurn();
  attack(fight, [13, 4, 5], { action: "trigger", level: 9 });
  expect([hp(fight), fight.state("H").forcePoints.value, icons(fight, "H")]).toEqual([91, 7, []]);
});

test("SW5E-37 Search rolls Perception or Investigation for an action, and finds the hidden", () => {
  const fight = bout({ H: { abilities: { int: 16 } } });
  fight.act("F", "hide", { dice: [14] });
  const search = (dice, choices) => fight.act("H", "search", { with: choices, dice });
  expect(search([9], { skill: "investigation", difficulty: 12 }).verdict).toBe("success");
  expect([refusal(fight), edge(fight)]).toEqual([NO_ACTION, "disadvantage"]);
  expect(search([15]).texts).toContainEqual(said("notices", { name: "H", other: "F" }));
  expect(edge(fight)).toBe("normal");
});

test("SW5E-37 an improvised action has the cost, check and DC or contest that the GM names", () => {
  const fight = bout();
  const improvise = (dice, how) =>
    attack(fight, dice, { action: "improvise", check: "intimidation", ...how }).verdict;
  expect(improvise([14], { cost: "bonus", difficulty: 15 })).toBe("failure");
  expect(refusal(fight)).toEqual([]);
  expect(improvise([14, 13], { opposedBy: "insight" })).toBe("success");
  expect(refusal(fight)).toEqual(NO_ACTION);
});

test("SW5E-38 drawing and throwing a grenade is one action, and leaves the free object", () => {
  const grenade = gear({
    kind: "grenade",
    delivery: "save",
    damage: "2d10",
    difficulty: 14,
    area: { shape: "burst" },
  });
  const fight = bout({ H: { items: [grenade] } });
  rollSaves(attack(fight, [6, 7], { action: "useObject" }), 14);
  expect([hp(fight), fight.item("H", "gear").quantity]).toEqual([94, 0]);
  expect(fight.state("H").spent.map(({ kind }) => kind)).toEqual(["action"]);
  turnOf(fight, "H");
  expect(refusal(fight, { action: "useObject" })).toEqual([said("usedUp", { item: "gear" })]);
});

test("SW5E-38 a grenade is thrown 30 ft, and 5 ft more for each point of Strength modifier", () => {
  const items = [gear({ kind: "grenade", damage: "5", area: { shape: "burst" } })];
  const fight = scene("H", { H: { items, abilities: { str: 14 } } });
  const thrownTo = (point) => refusal(fight, { action: "useObject", at: [], point });
  expect([thrownTo("9,0"), thrownTo("10,0")]).toEqual([[], [said("outOfRange", { feet: 40 })]]);
});
