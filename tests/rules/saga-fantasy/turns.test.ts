import { expect, test } from "vitest";
import { drag, dragObjections, place } from "../saga/maps.ts";
import { countOf, whoseTurn } from "../saga/rounds.ts";
import { said } from "../support/texts.ts";
import {
  against,
  bout,
  bow,
  defenses,
  duel,
  feat,
  hp,
  refusal,
  scene,
  spell,
  spent,
  suffer,
  swing,
  sword,
  TOO_FEW,
  weapon,
} from "./cast.ts";

const flurry = { items: [sword(), feat("doubleAttack")] };
const STEP_OR_MOVE = [said("stepAndMove")];
const ward = spell({
  cost: "immediate",
  defense: "none",
  range: 0,
  effects: [{ target: "reflex", value: 4 }],
});

test("FAN-01 a full-round action leaves the swift, and nothing more", () => {
  const fight = bout(flurry);
  against(fight, "fullAttack", [1, 1]);
  expect(fight.violations("H", "move")).toEqual(TOO_FEW);
  expect(fight.violations("H", "activate")).toEqual([]);
  fight.act("H", "activate");
  expect(fight.violations("H", "activate")).toEqual(TOO_FEW);
});

test("FAN-02 a ward is up before the hit lands, once between its caster's turns", () => {
  const fight = bout({}, { items: [ward] });
  const card = swing(fight, [12]).answer("spell");
  expect([card.verdict, hp(fight), defenses(fight, "F")[0]]).toEqual(["miss", 100, 19]);
  expect(swing(fight, [15]).offers).toEqual([]);
  expect(fight.violations("F", "attack", { using: "spell" })).toHaveLength(1);
  fight.nextTurn();
  expect(fight.violations("F", "attack", { using: "spell" })).toEqual([]);
  expect(defenses(fight, "F")[0]).toBe(15);
});

test("FAN-02 a ward that is declined, or could not help, lets the hit land", () => {
  const fight = duel({}, { items: [ward] });
  swing(fight, [13]).answer("decline");
  expect(swing(fight, [14]).offers).toEqual([]);
  expect(hp(fight)).toBe(90);
});

test("FAN-03 Awareness 17 notices Stealth 15, out of turn and for nothing", () => {
  const fight = bout({}, { ranks: { awareness: 3 }, abilities: { wis: 2 } });
  const options = { using: "awareness", with: { difficulty: 15 } };
  expect(fight.violations("F", "skillCheck", options)).toEqual([]);
  const card = fight.act("F", "skillCheck", { ...options, dice: [12] });
  expect([card.total("check"), card.verdict, fight.state("F").spent]).toEqual([17, "success", []]);
});

test("FAN-04 dropping a weapon is free", () => {
  const fight = bout();
  fight.act("H", "drop");
  expect([fight.item("H", "sword").kept, spent(fight)]).toEqual(["ground", []]);
});

test("FAN-05 falling prone is free, even after a full attack", () => {
  const fight = bout(flurry);
  against(fight, "fullAttack", [1, 1]);
  fight.act("H", "fallProne");
  expect([fight.state("H").prone, spent(fight)]).toEqual([true, ["full"]]);
});

test("FAN-06 a step moves 1 square, provokes nothing and leaves a full-round action", () => {
  const fight = scene("H F\n. .", { H: flurry });
  const card = fight.act("H", "step", { with: { point: "0.5,1.5" } });
  expect([place(fight), card.offers]).toEqual(["0,1", []]);
  expect(fight.violations("H", "fullAttack", { at: "F" })).toEqual([]);
  expect(fight.violations("H", "step")).toEqual([said("oneStep")]);
  expect(scene("% H F").violations("H", "step", { with: { point: "0.5,0.5" } })).toEqual([
    said("stepIntoDifficult"),
  ]);
});

test("FAN-07 a turn has a step or movement, and other move actions are allowed", () => {
  const fight = bout({ items: [sword({ equipped: false })] });
  fight.act("H", "step");
  expect(fight.violations("H", "draw")).toEqual([]);
  expect(fight.violations("H", "move")).toEqual(STEP_OR_MOVE);
  const mover = bout();
  mover.act("H", "move");
  expect(mover.violations("H", "step")).toEqual(STEP_OR_MOVE);
  const mapped = scene("H . . . F");
  mapped.act("H", "step", { with: { point: "1.5,0.5" } });
  expect(dragObjections(mapped, "1,0 2,0")).toEqual(STEP_OR_MOVE);
});

test.each([
  [2, ["move"]],
  [1, ["move", "move"]],
])("FAN-08 at base attack +%i, a move and a draw cost %j", (baseAttack, costs) => {
  const fight = bout({ baseAttack, items: [sword({ equipped: false })] });
  fight.act("H", "move");
  fight.act("H", "draw");
  expect([fight.item("H", "sword").equipped, spent(fight)]).toEqual([true, costs]);
});

test("FAN-08 a weapon drawn on a charge is the one that strikes", () => {
  const fight = bout({ items: [sword({ equipped: false })] });
  against(fight, "charge", [10], { draws: "sword" });
  expect([hp(fight), spent(fight), fight.item("H", "sword").equipped]).toEqual([
    95,
    ["full"],
    true,
  ]);
});

test("FAN-09 a claw needs an empty hand, and no drawing", () => {
  const fight = bout({
    items: [
      sword({ grip: "twoHanded" }),
      weapon("claw", { grip: "limb", equipped: false }),
      weapon("bite", { grip: "body" }),
    ],
  });
  expect([refusal(fight, "claw"), refusal(fight, "bite")]).toEqual([
    [said("handsFull", { name: "H" })],
    [],
  ]);
  fight.act("H", "drop");
  expect(refusal(fight, "claw")).toEqual([]);
});

test("FAN-10 a charge is a full round: twice the speed, +2, and no Reflex lost", () => {
  const fight = scene(`H ${". ".repeat(12)}F`);
  expect(fight.violations("H", "charge", { at: "F" })).toEqual([]);
  expect(against(fight, "charge", [1]).total("attack")).toBe(1 + 7);
  expect([place(fight), spent(fight), defenses(fight)[0]]).toEqual(["12,0", ["full"], 15]);
  expect(fight.violations("H", "activate")).toEqual([]);
  expect(scene(`H ${". ".repeat(13)}F`).violations("H", "charge", { at: "F" })).toEqual([
    said("tooFar", { most: 12 }),
  ]);
});

test("FAN-11 a withdrawal goes twice the speed, and its first square is safe", () => {
  const fight = scene(`F H ${". ".repeat(13)}`);
  fight.act("H", "withdraw");
  expect(dragObjections(fight, "1,0 14,0")).toEqual([said("tooFar", { most: 12 })]);
  expect(dragObjections(fight, "1,0 13,0")).toEqual([]);
  expect([drag(fight, "1,0 13,0").offers, spent(fight)]).toEqual([[], ["full"]]);
});

test("FAN-12 later squares provoke against Reflex + 2, for that movement only", () => {
  const fight = scene("F H . . .", { F: { items: [sword({ extraReach: 1 })] } });
  fight.act("H", "withdraw");
  expect(drag(fight, "1,0 4,0").answer("sword", [1]).total("against", { defense: "reflex" })).toBe(
    17,
  );
  fight.nextTurn();
  expect(defenses(fight)[0]).toBe(15);
});

test.each([
  ["FAN-13", "partialDefense", 4, "standard", [17, 16, 14]],
  ["FAN-14", "totalDefense", 4, "full", [20, 19, 17]],
  ["FAN-15", "partialDefense", 5, "standard", [19, 18, 16]],
  ["FAN-15", "totalDefense", 5, "full", [23, 22, 20]],
])(
  "%s %s with %i ranks is a %s action, and gives %j until the next turn",
  (_, action, acrobatics, cost, expected) => {
    const fight = bout({
      ranks: { acrobatics },
      overrides: { fortitude: 14, will: 12, threshold: null },
    });
    fight.act("H", action);
    expect([defenses(fight), spent(fight), fight.stats("H").threshold.total]).toEqual([
      expected,
      [cost],
      expected[1],
    ]);
    fight.nextTurn();
    expect(defenses(fight)).toEqual(expected);
    fight.nextTurn();
    expect(defenses(fight)).toEqual([15, 14, 12]);
  },
);

test("FAN-16 refooting rerolls between rounds, keeps a worse result, and is once an encounter", () => {
  const fight = duel().begin({ H: 9, F: 6 });
  fight.act("H", "refoot");
  fight.nextTurn();
  expect(countOf(fight, "H")).toBe(9);
  fight.nextTurn([4]);
  expect([countOf(fight, "H"), fight.encounter.round, whoseTurn(fight)]).toEqual([4, 2, "F"]);
  expect(fight.violations("H", "refoot")).toEqual([said("refooted")]);
  fight.act("H", "endEncounter");
  expect(fight.violations("H", "refoot")).toEqual([]);
});

test("FAN-16 the last turn that anyone can take asks those who have yet to refoot", () => {
  const fight = scene("H F G", { G: { hp: 0, step: 5, dead: true } });
  const asked = () =>
    ["H", "F", "G"].filter((ref) =>
      fight.ruleset
        .buttons(fight.actor(ref), fight.world)
        .some(({ action, place }) => action === "refoot" && place === "tracker"),
    );
  expect(asked()).toEqual([]);
  expect(fight.nextTurn().texts).toContainEqual(said("mayRefoot"));
  expect(asked()).toEqual(["H", "F"]);
  fight.act("H", "refoot");
  fight.nextTurn([4]);
  expect(fight.nextTurn().texts).not.toContainEqual(said("mayRefoot"));
  expect([whoseTurn(fight), asked()]).toEqual(["H", ["F"]]);
});

test("FAN-84 death follows Saga, and Force Points are off until the GM turns them on", () => {
  const victim = { hp: 8, forcePoints: 3, overrides: { threshold: 15 } };
  const fight = duel({}, victim);
  expect(suffer(fight, 15, "slashing").offers).toEqual([]);
  expect(fight.state("F")).toMatchObject({ dead: true, forcePoints: 3 });
  expect(suffer(duel({}, victim, { forcePoints: true }), 15, "slashing").offers).toMatchObject([
    { kind: "cheatDeath" },
  ]);
  expect(defenses(duel({ step: 5, overrides: { fortitude: 15 } }))[1]).toBe(15);
});

test.each([
  [["move", "move"], "activate", []],
  [["activate", "activate"], "activate", []],
  [["activate", "activate", "activate"], "activate", TOO_FEW],
  [["partialDefense"], "partialDefense", TOO_FEW],
])("FAN-85 after %j, %s meets %j", (before, next, violations) => {
  const fight = bout();
  for (const action of before) fight.act("H", action);
  expect(fight.violations("H", next)).toEqual(violations);
});

test("FAN-86 standing, casting and a command word spend the whole turn, and talk is free", () => {
  const fight = bout({ prone: true, items: [spell({ damage: "5" }), bow()] });
  fight.act("H", "standUp");
  swing(fight, [1], {}, "spell");
  fight.act("H", "activate");
  expect(spent(fight)).toEqual(["move", "standard", "swift"]);
  expect([fight.violations("H", "activate"), fight.violations("H", "freeAction")]).toEqual([
    TOO_FEW,
    [],
  ]);
});
