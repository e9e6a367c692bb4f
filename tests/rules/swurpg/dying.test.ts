import { expect, test } from "vitest";
import { said } from "../support/texts.ts";
import {
  attack,
  blade,
  bout,
  duel,
  heal,
  hp,
  icons,
  mark,
  medpac,
  offered,
  rollSaves,
  saves,
  suffer,
  turnOf,
  whoseTurn,
} from "./cast.ts";

/** H has just dropped to 0 hit points, on its own turn. */
function fallen(cast = {}, settings = {}) {
  const fight = bout({ H: { hp: 6 }, ...cast }, settings);
  suffer(fight, "H", 9);
  return fight;
}

function deathSaves(fight, ...faces) {
  for (const face of faces) rollSaves(turnOf(fight, "H"), face);
  return fight;
}

const isDead = (fight, ref = "H") => fight.state(ref).dead;
const isStable = (fight) => icons(fight, "H").includes("stable");

test("SWU-89 9 damage takes 6 hit points to 0 and Unconscious, and each turn then starts with a death save", () => {
  const fight = fallen();
  expect([hp(fight, "H"), icons(fight, "H"), saves(fight)]).toEqual([
    0,
    ["unconscious", "prone"],
    [0, 0],
  ]);
  expect(offered(fight.nextTurn())).toEqual([]);
  expect(fight.nextTurn().offers).toMatchObject([{ kind: "deathSave", to: "H" }]);
});

test("SWU-89 R19 an NPC dies at 0 unless the GM says otherwise, and no blow is so big that it kills a hero", () => {
  const fight = duel({ G: { notable: true } });
  for (const ref of "HFG") suffer(fight, ref, 500);
  expect([..."HFG"].map((ref) => isDead(fight, ref))).toEqual([false, true, false]);
});

test("SWU-90 R19 10 succeeds and 9 fails, Constitution adds nothing, and 1 and 20 are not special", () => {
  const after = (face) => {
    const fight = deathSaves(fallen({ H: { hp: 6, abilities: { con: 18 } } }), face);
    return [...saves(fight), hp(fight, "H")];
  };
  expect([10, 9, 20, 1].map(after)).toEqual([
    [1, 0, 0],
    [0, 1, 0],
    [1, 0, 0],
    [0, 1, 0],
  ]);
});

test("SWU-91 R19 12, 4, 15 and 10 leave one stable at 0, with both counts cleared and no more saves", () => {
  const fight = deathSaves(fallen(), 12, 4, 15);
  expect([isStable(fight), saves(fight)]).toEqual([false, [2, 1]]);
  deathSaves(fight, 10);
  expect([isStable(fight), hp(fight, "H"), saves(fight)]).toEqual([true, 0, [0, 0]]);
  fight.nextTurn();
  expect([offered(fight.nextTurn()), whoseTurn(fight)]).toEqual([[], "F"]);
});

test("SWU-91 the third failure kills", () => {
  const fight = deathSaves(fallen(), 9, 15, 4);
  expect(isDead(fight)).toBe(false);
  expect(isDead(deathSaves(fight, 2))).toBe(true);
});

test("SWU-92 damage while down is one failure, and a critical hit two more", () => {
  const fight = fallen({ F: { items: [blade()] } });
  suffer(fight, "H", 1);
  expect([saves(fight), isDead(fight)]).toEqual([[0, 1], false]);
  attack(fight, [15, 2], { by: "F", at: "H", using: "blade" });
  expect(isDead(fight)).toBe(true);
});

test("SWU-92 R19 damage restarts a stable creature's saves, and is no failure above 0 hit points", () => {
  const fight = deathSaves(fallen(), 10, 10, 10);
  suffer(fight, "H", 1);
  expect([isStable(fight), saves(fight), offered(turnOf(fight, "H"))]).toEqual([
    false,
    [0, 1],
    ["H"],
  ]);
  const asleep = mark(duel(), "H", "unconscious");
  suffer(asleep, "H", 5);
  expect([hp(asleep, "H"), saves(asleep)]).toEqual([95, [0, 0]]);
});

const medic = { level: 5, abilities: { wis: 16 }, skills: { treatInjury: { rank: "expert" } } };

test.each([
  [25, {}],
  [15, { stabilizeDc: "15" }],
])(
  "SWU-93 R20 an Action and Treat Injury %i stabilize, and one less does not, with settings %j",
  (dc, settings) => {
    const after = (total) => {
      const fight = fallen({ A: medic }, settings);
      turnOf(fight, "A");
      fight.act("A", "stabilize", { at: "H", dice: [total - 9] });
      expect([hp(fight, "H"), fight.violations("A", "dodge")]).toEqual([
        0,
        [said("spent_action", { name: "A" })],
      ]);
      return isStable(fight);
    };
    expect([after(dc - 1), after(dc)]).toEqual([false, true]);
  },
);

test("SWU-93 R20 example: a medpac saves a fallen teammate with no check", () => {
  const fight = deathSaves(fallen({ A: { items: [medpac()] } }), 4);
  turnOf(fight, "A");
  fight.act("A", "treatInjury", { at: "H", dice: [1, 1] });
  expect([hp(fight, "H"), saves(fight), offered(turnOf(fight, "H"))]).toEqual([4, [0, 0], []]);
});

test("SWU-94 R19 healed for 5, one wakes with 5 hit points and no saves counted, still Prone", () => {
  const fight = deathSaves(fallen(), 12, 4);
  heal(fight, "H", 5);
  expect([hp(fight, "H"), icons(fight, "H"), saves(fight)]).toEqual([5, ["prone"], [0, 0]]);
  expect(fight.violations("H", "standUp")).toEqual([]);
});
