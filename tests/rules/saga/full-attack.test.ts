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
  SHOT,
  skirmish,
  spent,
  THREATENED,
} from "./rounds.ts";

const ones = () => 1;
const volley = (fight, choices) =>
  bonuses(fight.act("hero", "fullAttack", { at: "foe", with: choices, dice: ones }));
const full = (baseAttack, items, choices) => volley(meeting(armed(baseAttack, items)), choices);
const pair = [gun(), gun({ id: "second" })];
const staff = sword({ otherEnd: "1d6" });

describe("full attacks", () => {
  test("SAGA-ATK-11 two weapons are at -10, and an unfamiliar one at -5 more", () => {
    expect(full(8, pair)).toEqual([-2, -2]);
    expect(full(8, [gun(), gun({ id: "second", familiar: false })])).toEqual([-2, -7]);
  });

  test("SAGA-ATK-12 four pistols give two attacks, with whichever is picked", () => {
    const four = [...pair, gun({ id: "third" }), gun({ id: "fourth", attackBonus: 1 })];
    expect(full(8, four, { secondWeapon: "fourth" })).toEqual([-2, -1]);
  });

  test("SAGA-ATK-13 a double weapon is two weapons, or one with a single end", () => {
    expect(full(9, [staff])).toEqual([-1, -1]);
    expect(
      bonuses(meeting(armed(9, [staff])).act("hero", "attack", { ...MISS, using: "sword" })),
    ).toEqual([9]);
  });

  test("SAGA-ATK-13 each end rolls its own damage", () => {
    const fight = meeting(armed(9, [staff]));
    fight.act("hero", "fullAttack", { at: "foe", dice: (sides) => (sides === 20 ? 15 : sides) });
    expect(hp(fight)).toBe(84);
  });

  test.each([
    [1, 3],
    [2, 6],
    [3, 8],
  ])("SAGA-ATK-14 Dual Weapon Mastery %i leaves +8 at +%i", (rank, each) => {
    const mastery = entry(`feats/dual-weapon-mastery-${"i".repeat(rank)}`);
    expect([...full(8, [...pair, mastery]), ...full(8, [staff, mastery])]).toEqual([
      each,
      each,
      each,
      each,
    ]);
  });

  test("SAGA-ATK-15 Double Attack adds one attack, all at -5, with its own kind of weapon", () => {
    const double = trait("doubleAttack", { weaponGroup: "pistols" });
    expect([full(10, [gun(), double]), full(10, [sword(), double])]).toEqual([[5, 5], [10]]);
  });

  test("SAGA-ATK-16 Triple Attack adds a third, all at -10, and can be left out", () => {
    const items = [gun(), trait("doubleAttack"), trait("tripleAttack")];
    expect([full(12, items), full(12, items, { tripleAttack: false })]).toEqual([
      [2, 2, 2],
      [7, 7],
    ]);
  });

  test("SAGA-ATK-17 penalties add up, and last until the next turn", () => {
    const fight = skirmish(
      armed(12, [...pair, entry("feats/dual-weapon-mastery-ii"), trait("doubleAttack")]),
    );
    expect(volley(fight)).toEqual([5, 5, 5]);
    fight.nextTurn();
    expect(
      bonuses(fight.act("foe", "move", { with: { "threat-hero": true } }).answer("pistol", [1])),
    ).toEqual([5]);
    pass(fight, 2);
    expect(bonuses(fight.act("hero", "attack", MISS))).toEqual([12]);
  });

  test("SAGA-ACT-38 a full attack takes the round, and needs a source of extra attacks", () => {
    expect(skirmish().violations("hero", "fullAttack", { at: "foe" })).toEqual([
      said("noExtraAttacks"),
    ]);
    const fight = skirmish(armed(8, pair));
    volley(fight);
    expect(spent(fight)).toEqual(["full"]);
  });

  test("SAGA-ACT-38 when the first shot drops its target, the second may go to another", () => {
    const fight = meeting(armed(8, pair), dummy({ hp: 5 }));
    fight.add("other", dummy({ type: "npc" }));
    fight.act("hero", "fullAttack", { at: "foe", dice: [15] }).answer("other", [15]);
    expect([hp(fight), hp(fight, "other")]).toEqual([0, 95]);
  });

  test("SAGA-ACT-34 an aim helps only the first shot of a full attack", () => {
    const fight = meeting(armed(8, pair));
    fight.act("hero", "aim", { at: "foe" });
    const card = fight.act("hero", "fullAttack", {
      at: ["foe", "foe"],
      with: { cover: "cover" },
      dice: ones,
    });
    expect(card.totals("against", { defense: "reflex" })).toEqual([10, 15]);
  });
});

describe("feats that trade accuracy for damage", () => {
  const pointBlank = feat("Point Blank Shot", {
    effects: ["attack", "damage"].map((target) => ({ target, value: 1, when: ["pointBlank"] })),
  });
  const shooter = (str) =>
    meeting(
      armed(5, [pistol({ shots: { value: 9, max: 9 } }), pointBlank, entry("feats/rapid-shot")], {
        abilities: { str },
      }),
    );

  test.each([
    ["pointBlank", 4, 9],
    ["short", 1, 8],
  ])("SAGA-ATK-02 Rapid Shot with Point Blank Shot at %s range", (range, bonus, damage) => {
    const fight = shooter(13);
    const card = fight.act("hero", "attack", {
      ...SHOT,
      with: { range, rapidShot: true },
      dice: [10, 2, 2, 2, 2],
    });
    expect([
      card.total("attack"),
      card.total("damage"),
      fight.item("hero", "pistol").shots.value,
    ]).toEqual([10 + bonus, damage, 7]);
  });

  test("SAGA-ATK-02 Rapid Shot is at -5 below Strength 13", () => {
    expect(
      bonuses(shooter(12).act("hero", "attack", { ...MISS, with: { rapidShot: true } })),
    ).toEqual([1]);
  });

  test.each([
    [13, "medium", 3],
    [12, "medium", 0],
    [12, "small", 3],
  ])("SAGA-ATK-01 Rapid Strike at Dexterity %i with a %s weapon", (dex, size, bonus) => {
    const fight = meeting(
      armed(5, [sword({ size }), entry("feats/rapid-strike")], { abilities: { dex } }),
    );
    const card = fight.act("hero", "attack", {
      using: "sword",
      at: "foe",
      with: { rapidStrike: true },
      dice: [10, 3, 4],
    });
    expect([card.total("attack"), card.total("damage")]).toEqual([10 + bonus, 7]);
  });

  test.each([
    [false, 7],
    [true, 10],
  ])("SAGA-ATK-01 Power Attack, two hands %s, lasts until the next turn", (twoHands, damage) => {
    const fight = skirmish(armed(5, [sword({ twoHands }), entry("feats/power-attack")]));
    const strike = (action, choices) => {
      const card = fight.act("hero", action, {
        using: "sword",
        at: "foe",
        with: choices,
        dice: [10, 4],
      });
      return [card.total("attack"), card.total("damage")];
    };
    expect([strike("attack", { powerAttack: 3 }), strike("opportunityAttack")]).toEqual([
      [12, damage],
      [12, damage],
    ]);
    pass(fight, 3);
    expect(strike("attack")).toEqual([15, 4]);
  });
});

describe("Force Points on a roll", () => {
  const hero = (level) => armed(0, [gun(), levels(level)], { forcePoints: 2 });
  const boosted = { with: { forcePoint: true } };

  test.each([
    [7, [3]],
    [8, [3, 2]],
    [15, [1, 3, 2]],
  ])("SAGA-ATK-03 at level %i a Force Point adds the best of %j to a miss", (level, dice) => {
    const fight = meeting(hero(level));
    const card = fight.act("hero", "attack", { ...SHOT, dice: [7] });
    expect(card.verdict).toBe("miss");
    card.correct({ forcePoint: true }, dice);
    expect([card.total("attack"), card.verdict, fight.state("hero").forcePoints]).toEqual([
      10,
      "hit",
      1,
    ]);
  });

  test("SAGA-ATK-03 only one Force Point a round goes on rolls", () => {
    const fight = skirmish(hero(1));
    const check = (dice) =>
      fight.act("hero", "abilityCheck", { using: "str", ...boosted, dice }).total("check");
    expect([check([10, 4]), check([10]), fight.state("hero").forcePoints]).toEqual([14, 10, 1]);
    pass(fight, 3);
    expect(check([10, 6])).toBe(16);
  });
});

describe("ammunition", () => {
  const loaded = (value, quantity, settings) =>
    skirmish(
      armed(0, [
        gun({ shots: { value, max: 50 }, ammunition: "powerPack" }),
        { type: "equipment", id: "pack", ammunition: "powerPack", quantity },
      ]),
      armed(0, [sword()]),
      settings,
    );
  const stock = (fight) => [
    fight.item("hero", "pistol").shots.value,
    fight.item("hero", "pack").quantity,
  ];

  test("SAGA-ACT-25 a shot is used up, and a reload takes a move action and a spare", () => {
    const fight = loaded(1, 2);
    fight.act("hero", "attack", MISS);
    expect(stock(fight)).toEqual([0, 2]);
    fight.act("hero", "reload");
    expect([stock(fight), spent(fight)]).toEqual([
      [50, 1],
      ["standard", "move"],
    ]);
  });

  test("SAGA-ACT-25 no shots and no spares are objected to", () => {
    const fight = loaded(0, 0);
    expect(fight.violations("hero", "attack", SHOT)).toEqual([
      said("noShots", { name: "pistol", left: 0, needed: 1 }),
    ]);
    expect(fight.violations("hero", "reload")).toEqual([said("noAmmunition")]);
  });

  test("SAGA-ACT-25 with counting off, neither shots nor spares are used", () => {
    const fight = loaded(0, 1, { countAmmunition: false });
    expect(fight.violations("hero", "attack", SHOT)).toEqual([]);
    fight.act("hero", "reload");
    fight.act("hero", "attack", MISS);
    expect(stock(fight)).toEqual([50, 1]);
  });

  test("SAGA-ACT-45 a reload provokes, and a shot does not", () => {
    const fight = loaded(5, 1);
    expect(fight.act("hero", "attack", { ...MISS, with: THREATENED }).offers).toEqual([]);
    expect(fight.act("hero", "reload", { with: THREATENED }).offers).toMatchObject([
      { kind: "opportunity", to: "foe" },
    ]);
  });

  test("SAGA-ACT-42 an empty pistol is offered no attack of opportunity", () => {
    expect(loaded(0, 1).act("foe", "move", { with: { "threat-hero": true } }).offers).toEqual([]);
  });
});

describe("coup de grace", () => {
  const blade = armed(0, [sword()], { abilities: scores({ str: 2 }) });
  const finish = (foe, die, settings) => {
    const fight = skirmish(blade, dummy(foe), settings);
    return { fight, card: fight.act("hero", "coupDeGrace", { at: "foe", dice: [die] }) };
  };
  const violations = (foe, choices, hero = blade) =>
    skirmish(hero, dummy(foe)).violations("hero", "coupDeGrace", { at: "foe", with: choices });

  test("SAGA-ACT-39 a full round buys a critical hit with no attack roll", () => {
    const { fight } = finish({ helpless: true }, 10);
    expect([hp(fight), spent(fight), fight.state("foe").dead]).toEqual([76, ["full"], false]);
  });

  test("SAGA-ACT-39 not on an object, nor by a shot from afar", () => {
    expect(violations({ helpless: true, nature: "object" })).toEqual([
      said("isObject", { name: "foe" }),
    ]);
    expect(violations({ helpless: true }, { adjacent: false }, armed(0, [gun()]))).toEqual([
      said("notAdjacent", { name: "foe" }),
    ]);
  });

  test("SAGA-ATK-22 an unaware target counts as helpless only when the switch says so", () => {
    expect([violations({}), violations({}, { unawareHelpless: true })]).toEqual([
      [said("notHelpless", { name: "foe" })],
      [],
    ]);
  });

  test.each([{ helpless: true, hp: 10, threshold: 20 }, { step: 5 }, { step: 5, nature: "droid" }])(
    "SAGA-ACT-40 12 damage is the end of %j",
    (foe) => {
      expect(finish(foe, 4).fight.state("foe").dead).toBe(true);
    },
  );

  test.each([false, true])(
    "SAGA-RUL-13 a Force Point stops a coup de grace: %s",
    (forcePointStopsAnyDeath) => {
      const { fight, card } = finish({ helpless: true, hp: 10, forcePoints: 1 }, 4, {
        forcePointStopsAnyDeath,
      });
      if (forcePointStopsAnyDeath) card.answer("spend");
      expect([card.offers, fight.state("foe").dead]).toEqual([[], !forcePointStopsAnyDeath]);
    },
  );
});
