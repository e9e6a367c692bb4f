import { describe, expect, test } from "vitest";
import { said } from "../support/texts.ts";
import { scores, sword, trait } from "./cast.ts";
import {
  armed,
  bonuses,
  gun,
  hp,
  pass,
  SHOT,
  skilled,
  skirmish,
  spent,
  THREATENED,
} from "./rounds.ts";

describe("attacks of opportunity", () => {
  const guarded = (foe = armed(0, [sword()]), settings = {}, hero = armed(0, [gun()])) =>
    skirmish(hero, foe, settings);
  const walk = (fight) => fight.act("hero", "move", { with: { squares: 3, ...THREATENED } });
  const rifle = (more) => gun({ group: "rifles", size: "medium", ...more });

  test.each([
    ["a melee weapon", sword(), 1],
    ["a natural weapon", sword({ group: "natural" }), 1],
    ["a pistol", gun(), 1],
    ["a carbine", rifle({ carbine: true }), 1],
    ["a folded stock", rifle({ stock: "folded" }), 1],
    ["an extended stock", rifle({ stock: "extended" }), 0],
    ["a sheathed sword", sword({ equipped: false }), 0],
  ])("SAGA-ACT-42 whether %s threatens", (_, item, offers) => {
    expect(walk(guarded(armed(0, [item]))).offers).toHaveLength(offers);
  });

  test("SAGA-RUL-20 Martial Arts threatens, and the helpless do not", () => {
    expect(walk(guarded(armed(0, [trait("martialArts")]))).offers[0].options).toEqual([
      "unarmed",
      "decline",
    ]);
    expect(walk(guarded(armed(0, [sword()], { helpless: true }))).offers).toEqual([]);
  });

  test("SAGA-RUL-20 the attack comes first, and whoever it fells does not finish", () => {
    const fight = guarded(
      undefined,
      {},
      armed(0, [gun({ equipped: false, kept: "ground" })], { hp: { value: 3, max: 9 } }),
    );
    fight.act("hero", "draw", { with: THREATENED }).answer("sword", [15, 5]);
    expect([hp(fight, "hero"), fight.item("hero", "pistol").equipped]).toEqual([0, false]);
  });

  test.each([
    ["attack", { using: "unarmed", at: "foe" }, {}],
    ["aim", { at: "foe" }, {}],
    ["manipulate", {}, { picksUp: true }],
    ["manipulate", {}, { fromContainer: true }],
  ])("SAGA-ACT-45 %s %j %j provokes", (action, options, choices) => {
    const card = guarded().act("hero", action, { ...options, with: { ...choices, ...THREATENED } });
    expect(card.offers).toMatchObject([{ kind: "opportunity", to: "foe" }]);
  });

  test("SAGA-ACT-45 a martial artist's punch does not", () => {
    const fight = guarded(undefined, {}, armed(0, [trait("martialArts")]));
    expect(fight.act("hero", "attack", { using: "unarmed", at: "foe", dice: [1] }).offers).toEqual(
      [],
    );
  });

  test("SAGA-ACT-46 a check provokes only when marked as distracting", () => {
    const check = (provokes, dice) =>
      guarded().act("hero", "skillCheck", {
        using: "climb",
        with: { provokes, ...THREATENED },
        dice,
      });
    expect([check(true).offers.length, check(false, [10]).offers.length]).toEqual([1, 0]);
  });

  test("SAGA-ACT-47 it is free, optional, under current penalties, and once until one's turn", () => {
    const fight = guarded(armed(8, [sword()], { step: 1 }));
    walk(fight).answer("decline");
    expect([
      bonuses(walk(fight).answer("sword", [1])),
      spent(fight, "foe"),
      walk(fight).offers,
    ]).toEqual([[7], [], []]);
    expect(fight.violations("foe", "opportunityAttack", { at: "hero" })).toEqual([
      said("noOpportunityLeft"),
    ]);
    pass(fight, 3);
    expect(walk(fight).offers).toHaveLength(1);
  });

  test("SAGA-ACT-47 with offers off, it is made from the action list", () => {
    const fight = guarded(undefined, { offerOpportunities: false });
    expect([
      walk(fight).offers,
      fight.violations("foe", "opportunityAttack", { at: "hero" }),
    ]).toEqual([[], []]);
  });

  test("SAGA-ACT-48 Combat Reflexes and Dexterity +2 give three, one for each move", () => {
    const fight = guarded(
      armed(0, [sword(), trait("combatReflexes")], { abilities: scores({ dex: 2 }) }),
    );
    for (let taken = 0; taken < 3; taken++)
      expect(walk(fight).answer("sword", [1]).offers).toEqual([]);
    expect(walk(fight).offers).toEqual([]);
  });
});

describe("Block and Deflect", () => {
  const jedi = (talent, more, saber) =>
    armed(0, [sword({ group: "lightsabers", ...saber }), trait(talent)], {
      ...skilled("useTheForce", 8),
      ...more,
    });
  const facing = (foe) => skirmish(armed(0, [gun(), sword({ damage: "5" })]), foe);
  const strike = (fight, using, choices) =>
    fight.act("hero", "attack", { ...SHOT, using, with: choices, dice: [15] });

  test.each([
    ["block", "sword", "pistol"],
    ["deflect", "pistol", "sword"],
  ])("SAGA-TURN-15 %s turns a %s on a tie, and never a %s", (talent, turned, other) => {
    const fight = facing(jedi(talent));
    expect([strike(fight, turned).answer(talent, [7]).verdict, hp(fight)]).toEqual([
      "parried",
      100,
    ]);
    expect([strike(fight, other).offers, hp(fight)]).toEqual([[], 95]);
  });

  test("SAGA-TURN-15 each shot has its own reaction, at -5 for each since one's turn", () => {
    const fight = facing(jedi("deflect"));
    const deflect = () => strike(fight, "pistol").answer("deflect", [11]).total("useTheForce");
    expect([deflect(), deflect(), hp(fight)]).toEqual([19, 14, 95]);
    pass(fight, 3);
    expect(deflect()).toBe(19);
  });

  test("SAGA-TURN-15 not when flat-footed, unaware or without the lightsaber in hand", () => {
    const cards = [
      strike(facing(jedi("deflect", { flatFooted: true })), "pistol"),
      strike(facing(jedi("deflect")), "pistol", { unaware: true }),
      strike(facing(jedi("deflect", {}, { equipped: false })), "pistol"),
    ];
    expect(cards.map((card) => card.total("damage"))).toEqual([5, 5, 5]);
  });
});
