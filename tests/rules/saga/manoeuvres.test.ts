import { describe, expect, test } from "vitest";
import { said } from "../support/texts.ts";
import { dummy, feat, levels, pistol, scores, sword, trait } from "./cast.ts";
import { entry } from "./content.ts";
import {
  armed,
  bonuses,
  gun,
  hp,
  meeting,
  MISS,
  pass,
  reflex,
  SHOT,
  skilled,
  skirmish,
  spent,
  TOO_FEW,
} from "./rounds.ts";

const shots = (fight, ref, ...targets) =>
  targets.flatMap((at) => bonuses(fight.act(ref, "attack", { ...MISS, at })));
const kinds = (fight, ref) => fight.state(ref).timed.map(({ kind }) => kind);

describe("aiding and suppressing", () => {
  test.each([
    [10, 2],
    [9, 0],
  ])("SAGA-ACT-02 aid of %i gives +%i, once, on the same check", (die, bonus) => {
    const fight = skirmish();
    fight.act("hero", "aidCheck", { at: "ally", with: { check: "climb" }, dice: [die] });
    const check = (using) =>
      fight.act("ally", "skillCheck", { using, dice: [10] }).total("check") - 10;
    expect([...["jump", "climb", "climb"].map(check), ...spent(fight)]).toEqual([
      0,
      bonus,
      0,
      "standard",
    ]);
  });

  test.each([
    [12, 7],
    [9, 5],
  ])("SAGA-ACT-03 aid of %i leaves the ally's +5 at +%i, once, on that foe", (die, bonus) => {
    const fight = skirmish(undefined, dummy({ reflex: 30 }));
    fight.act("hero", "aidAttack", { at: "foe", dice: [die] });
    expect([...shots(fight, "ally", "hero", "foe", "foe"), hp(fight)]).toEqual([5, bonus, 5, 100]);
  });

  test.each([
    [10, 4],
    [9, 6],
  ])("SAGA-ACT-04 suppression of %i leaves the foe's +6 at +%i, once", (die, bonus) => {
    const fight = skirmish(undefined, armed(6, [gun()], { overrides: { reflex: 30 } }));
    fight.act("hero", "suppress", { at: "foe", dice: [die] });
    expect(shots(fight, "foe", "ally", "ally")).toEqual([bonus, 6]);
  });
});

describe("disarming", () => {
  const holder = (more, ...items) =>
    armed(0, [sword(more), ...items], { overrides: { reflex: 15 } });
  const duel = (items, foe = holder(), settings = {}) => skirmish(armed(9, items), foe, settings);
  const disarm = (fight, ...dice) => fight.act("hero", "disarm", { at: "foe", dice });

  test("SAGA-ACT-08 +9 is +4 against 25 when Reflex is 15 and the grip has two hands", () => {
    const card = disarm(duel([sword()], holder({ twoHands: true })), 1);
    expect([...bonuses(card), card.total("against", { defense: "reflex" })]).toEqual([4, 25]);
  });

  test("SAGA-ACT-09 the weapon falls, and nobody is hurt", () => {
    const fight = duel([sword()]);
    disarm(fight, 16);
    expect([fight.item("foe", "sword"), hp(fight)]).toMatchObject([
      { equipped: false, kept: "ground" },
      100,
    ]);
  });

  test("SAGA-ACT-09 an unarmed disarmer may take it, and undoing hands it back", () => {
    const fight = duel([trait("martialArts")]);
    const card = disarm(fight, 16).answer("take");
    expect([fight.item("hero", "sword").equipped, fight.cast.foe.items]).toEqual([true, []]);
    card.undo();
    expect([fight.item("foe", "sword").equipped, fight.cast.hero.items.length]).toEqual([true, 1]);
  });

  test("SAGA-ACT-10 24 against 25 gives the target an attack of opportunity", () => {
    expect(disarm(duel([sword()]), 15).offers).toMatchObject([{ kind: "opportunity", to: "foe" }]);
  });

  test("SAGA-ACT-11 Improved Disarm is at +5 and safe to fail", () => {
    const card = disarm(duel([sword(), entry("feats/improved-disarm")]), 1);
    expect([bonuses(card), card.offers]).toEqual([[14], []]);
  });

  test("SAGA-ACT-12 a ranged disarm needs the talent, and is safe to fail", () => {
    expect(duel([gun()]).violations("hero", "disarm", SHOT)).toEqual([said("noRangedDisarm")]);
    const fight = duel([gun(), trait("rangedDisarm")]);
    expect([fight.violations("hero", "disarm", { at: "foe" }), disarm(fight, 2).offers]).toEqual([
      [],
      [],
    ]);
  });

  test.each([
    [false, 0],
    [true, 1],
  ])(
    "SAGA-RUL-17 with the setting %s, a foe who struck at the bare hand has %i more attack",
    (disarmGivesFreeAttack, more) => {
      const card = disarm(duel([], holder(), { disarmGivesFreeAttack }));
      expect(card.answer("sword", [1, 2]).offers).toHaveLength(more);
    },
  );
});

describe("fighting defensively", () => {
  const fencer = (more, settings) =>
    skirmish(armed(6, [gun()], { overrides: { reflex: 16 }, ...more }), undefined, settings);

  test("SAGA-ACT-13 +2 Reflex and -5 on attacks, until the next turn", () => {
    const fight = fencer();
    fight.act("hero", "fightDefensively");
    pass(fight, 2);
    expect([reflex(fight), ...bonuses(fight.act("hero", "opportunityAttack", MISS))]).toEqual([
      18, 1,
    ]);
    fight.nextTurn();
    expect([reflex(fight), ...shots(fight, "hero", "foe")]).toEqual([16, 6]);
  });

  test("SAGA-ACT-14 giving up every attack makes it +5", () => {
    const fight = fencer();
    fight.act("hero", "totalDefense");
    fight.nextTurn();
    expect([
      reflex(fight),
      fight.act("foe", "move", { with: { "threat-hero": true } }).offers,
    ]).toEqual([21, []]);
    expect(fight.violations("hero", "opportunityAttack", SHOT)).toEqual([
      said("noAttacks", { name: "hero" }),
    ]);
  });

  test.each([
    ["fightDefensively", 21],
    ["totalDefense", 26],
  ])("SAGA-ACT-15 with Acrobatics, %s gives Reflex %i", (action, expected) => {
    const fight = fencer(skilled("acrobatics", 5));
    fight.act("hero", action);
    expect(reflex(fight)).toBe(expected);
  });

  test("SAGA-RUL-16 it includes no attack, and an attack rules out defending only", () => {
    const fight = fencer();
    const card = fight.act("hero", "fightDefensively");
    expect(fight.violations("hero", "attack", SHOT)).toEqual(TOO_FEW);
    card.undo();
    fight.act("hero", "attack", MISS);
    expect(fight.violations("hero", "totalDefense")).toContainEqual(
      said("hasAttacked", { name: "hero" }),
    );
  });

  test("SAGA-RUL-16 with the setting it pays for one attack, and for nothing else", () => {
    const fight = fencer({}, { defensiveIncludesAttack: true });
    fight.act("hero", "fightDefensively");
    expect(fight.violations("hero", "ready")).toEqual(TOO_FEW);
    fight.act("hero", "move");
    expect([fight.violations("hero", "attack", SHOT), shots(fight, "hero", "foe")]).toEqual([
      [],
      [1],
    ]);
    expect(fight.violations("hero", "attack", SHOT)).toEqual(TOO_FEW);
  });
});

describe("holds", () => {
  const knife = sword({ id: "knife", size: "tiny", damage: "1d4" });
  const wrestler = (...items) => armed(6, [trait("martialArts"), ...items]);
  const grab = (fight, ref = "hero", die = 15) =>
    fight.act(ref, "grab", { at: "foe", dice: [die] });

  test.each([
    [15, ["grabbed"]],
    [14, []],
  ])("SAGA-ACT-16 a grab at +6 with die %i against Reflex 16", (die, expected) => {
    const fight = skirmish(wrestler(), dummy({ reflex: 16 }));
    expect([grab(fight, "hero", die).total("attack"), kinds(fight, "foe"), hp(fight)]).toEqual([
      die + 1,
      expected,
      100,
    ]);
  });

  test("SAGA-ACT-17 one foe at a time, and at most one size larger", () => {
    const sized = (size) =>
      meeting(wrestler(), dummy({ size })).violations("hero", "grab", { at: "foe" });
    expect([sized("large"), sized("huge")]).toEqual([[], [said("tooBig", { name: "foe" })]]);
    const fight = meeting(wrestler());
    grab(fight);
    expect(fight.violations("hero", "grab", { at: "ally" })).toEqual([
      said("alreadyHolding", { name: "hero" }),
    ]);
  });

  test("SAGA-ACT-18 the grabbed cannot move, and are at -2 with all but light weapons", () => {
    const fight = meeting(wrestler(), armed(5, [gun({ id: "rifle", size: "medium" }), knife]));
    grab(fight);
    const attacks = ["rifle", "knife"].flatMap((using) =>
      bonuses(fight.act("foe", "attack", { using, at: "hero", dice: [1] })),
    );
    expect([attacks, fight.violations("foe", "move")]).toEqual([
      [3, 5],
      [said("Objection.held", { name: "foe" })],
    ]);
  });

  test("SAGA-ACT-19 level 2 breaks free of two of three, by its own choice", () => {
    const fight = meeting(wrestler(), dummy({ items: [levels(2)] }));
    fight.add("third", wrestler());
    for (const ref of ["hero", "ally", "third"]) grab(fight, ref);
    expect(fight.violations("foe", "breakGrab", { with: { "shed-2": true } })).toEqual([
      said("tooManyGrabbers", { name: "foe", most: 2 }),
    ]);
    fight.act("foe", "breakGrab", { with: { "shed-0": false, "shed-2": true } });
    expect(["foe", "hero", "ally", "third"].map((ref) => kinds(fight, ref))).toEqual([
      ["grabbed"],
      ["holding"],
      [],
      [],
    ]);
  });

  test("SAGA-ACT-20 a grapple needs a feat, has no -5, and wins a tie", () => {
    expect(meeting(wrestler()).violations("hero", "grapple", { at: "foe" })).toEqual([
      said("noGrapplingFeat"),
    ]);
    const fight = meeting(wrestler(trait("pin")));
    fight.act("hero", "grapple", { at: "foe", dice: [4, 12, 18] }).answer("hold");
    expect([kinds(fight, "foe"), hp(fight)]).toEqual([["grappled"], 100]);
  });

  test.each([
    ["fine", -3],
    ["diminutive", 2],
    ["tiny", 7],
    ["small", 12],
    ["medium", 17],
    ["large", 22],
    ["huge", 27],
    ["gargantuan", 32],
    ["colossal", 37],
  ])(
    "SAGA-ACT-21 die 10, base attack 4 and Dexterity +3 grapple, if %s, at %i",
    (size, expected) => {
      const fight = meeting(
        armed(4, [trait("pin")], { size, abilities: scores({ str: 1, dex: 3 }) }),
      );
      expect(
        fight
          .act("hero", "grapple", { at: "foe", dice: [15, 10, 10] })
          .total("grapple", { name: "hero" }),
      ).toBe(expected);
    },
  );

  const grappled = (items, theirs = 1) => {
    const fight = skirmish(armed(0, [...items, levels(2)], { abilities: scores({ str: 2 }) }));
    return { fight, card: fight.act("hero", "grapple", { at: "foe", dice: [15, 10, theirs] }) };
  };

  test("SAGA-ACT-22 the winner may use a light weapon with no attack roll", () => {
    const { fight, card } = grappled([trait("pin"), knife, sword()]);
    expect(card.offers[0].options).toEqual(["pin", "knife", "hold"]);
    card.answer("knife", [3]);
    expect(hp(fight)).toBe(94);
  });

  test("SAGA-ACT-22 a pin lasts until the winner's next turn, and a trip fells", () => {
    const { fight, card } = grappled([trait("pin")]);
    card.answer("pin");
    fight.nextTurn();
    expect(fight.violations("foe", "activate")).toEqual([said("cannotAct")]);
    pass(fight, 2);
    expect(kinds(fight, "foe")).toEqual(["grappled"]);
    const tripped = grappled([trait("trip")]);
    tripped.card.answer("trip");
    expect(tripped.fight.state("foe").prone).toBe(true);
  });

  test("SAGA-ACT-22 a defender who wins only gets away", () => {
    const { fight, card } = grappled([trait("pin")], 13);
    expect([card.offers, kinds(fight, "foe"), kinds(fight, "hero")]).toEqual([[], [], []]);
  });

  test.each(["grab", "grapple"])("SAGA-RUL-18 a %s provokes without Martial Arts", (action) => {
    const card = meeting(armed(0, [trait("pin")]), armed(0, [sword()])).act("hero", action, {
      at: "foe",
    });
    expect(card.offers).toMatchObject([{ kind: "opportunity", to: "foe" }]);
  });

  test.each([
    ["hero", "letGo", {}],
    ["hero", "takeDamage", { with: { amount: "98" } }],
    ["hero", "setCondition", { using: "helpless" }],
    ["foe", "removeEffect", { using: "0" }],
  ])("SAGA-RUL-18 a hold ends for both after %s's %s", (ref, action, options) => {
    const fight = meeting({ ...wrestler(), hp: { value: 50, max: 50 } });
    grab(fight);
    fight.act(ref, action, options);
    expect([kinds(fight, "hero"), kinds(fight, "foe")]).toEqual([[], []]);
  });
});

describe("aiming", () => {
  const aimed = (items = [gun()]) => {
    const fight = skirmish(armed(6, items), dummy({ reflex: 15 }));
    fight.act("hero", "aim", { at: "foe" });
    return fight;
  };
  const covered = (fight) =>
    fight
      .act("hero", "attack", { ...MISS, with: { cover: "improved" } })
      .total("against", { defense: "reflex" });

  test("SAGA-ACT-34 two swift actions, and the next shot alone ignores cover", () => {
    const fight = aimed();
    expect([spent(fight), covered(fight), covered(fight)]).toEqual([["swift", "swift"], 15, 25]);
  });

  test.each([
    ["move", {}],
    ["attack", { ...MISS, at: "ally" }],
  ])("SAGA-ACT-35 the aim is lost to another %s", (action, options) => {
    const fight = aimed();
    fight.act("hero", action, options);
    expect(covered(fight)).toBe(25);
  });

  test("SAGA-ACT-36 Careful Shot and Deadeye make +6 and 3d8 into +7 and 4d8", () => {
    const onAim = (name, target) =>
      feat(name, { effects: [{ target, value: 1, when: ["aimed"] }] });
    const fight = aimed([
      pistol({ damage: "3d8" }),
      onAim("Careful Shot", "attack"),
      onAim("Deadeye", "damageDice"),
    ]);
    const card = fight.act("hero", "attack", { ...SHOT, dice: [10, 8, 8, 8, 8] });
    expect([card.total("attack"), card.total("damage"), ...shots(fight, "hero", "foe")]).toEqual([
      17, 32, 6,
    ]);
  });
});
