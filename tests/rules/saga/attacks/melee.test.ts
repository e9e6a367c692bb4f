import { describe, expect, test } from "vitest";
import { saga } from "../../../../src/rules/saga/index.ts";
import { scores } from "../cast.ts";
import { entry } from "../content.ts";
import { blade, drag, offered, place, scene } from "../maps.ts";
import { gun, reflex, spent } from "../rounds.ts";
import { battle, bonus, bout, dealt, having, lost, nextRound, swing } from "./bouts.ts";

const FRAIL = { hp: { value: 5, max: 100 } };

describe("Power Attack", () => {
  const H = having(entry("feats/power-attack"), entry("feats/whirlwind-attack"));
  const TRADE = { powerAttack: 3 };

  test("trades attack for damage, doubled with two hands, up to the base attack", () => {
    const fight = bout({ H });
    expect([bonus(fight, "sword", TRADE), dealt(fight, "sword", 15, TRADE)]).toEqual([4, 8]);
    expect(dealt(fight, "sword", 15, { ...TRADE, twoHands: true })).toBe(11);
    expect(() => swing(fight, "sword", 15, { powerAttack: 8 })).toThrow("BB.Problem.number");
  });

  test("adds no damage to an object, then or later in the round", () => {
    const fight = battle({ H });
    fight.add("door", {
      type: "object",
      hp: { value: 100, max: 100 },
      overrides: { threshold: 99 },
    });
    expect([
      dealt(fight, "sword", 15, { ...TRADE, at: "door" }),
      dealt(fight, "sword", 15, { at: "door" }),
    ]).toEqual([5, 5]);
    expect(dealt(fight, "sword", 15)).toBe(8);
  });

  test("adds no damage to an area attack", () => {
    const fight = bout({ H });
    const card = fight.act("H", "whirlwindAttack", { at: "F", with: TRADE, dice: [15] });
    expect([card.total("attack"), lost(fight)]).toEqual([19, 5]);
  });
});

test("Rapid Strike adds a die for -2, or for -5 under Dexterity 13", () => {
  const fight = (dex) =>
    bout({
      H: {
        abilities: { dex },
        items: [blade({ id: "w", damage: "1d8" }), entry("feats/rapid-strike")],
      },
    });
  const RAPID = { rapidStrike: true };
  expect([bonus(fight(13), "w", RAPID), bonus(fight(12), "w", RAPID)]).toEqual([5, 2]);
  expect(dealt(fight(13), "w", [15, 3, 4], RAPID)).toBe(7);
});

test("Weapon Finesse attacks with Dexterity, with a light weapon or a lightsaber", () => {
  const items = [
    entry("feats/weapon-finesse"),
    blade({ id: "knife", size: "tiny" }),
    blade({ id: "saber", group: "lightsabers" }),
  ];
  const fight = bout({ H: { abilities: scores({ dex: 3 }), items } });
  expect(["knife", "saber", "sword"].map((using) => bonus(fight, using))).toEqual([10, 10, 7]);
});

describe("Melee Defense", () => {
  const H = having(entry("feats/melee-defense"));

  test("trades attack for Reflex until the next turn", () => {
    const fight = battle({ H });
    expect([bonus(fight, "sword", { meleeDefense: 4 }), reflex(fight, "H")]).toEqual([3, 19]);
    const later = fight.act("H", "opportunityAttack", {
      at: "F",
      with: { weapon: "sword" },
      dice: [1],
    });
    expect(later.total("attack")).toBe(4);
    nextRound(fight);
    expect([reflex(fight, "H"), bonus(fight, "sword")]).toEqual([15, 7]);
  });

  test("goes up to 5 or the base attack, and not with a shot or a full attack", () => {
    const most = (baseAttack, action, using) =>
      bout({ H: { ...H, overrides: { baseAttack } } })
        .plan("H", action, { using, at: "F" })
        .form.choices.find(({ id }) => id === "meleeDefense")?.max;
    expect([
      most(7, "attack", "sword"),
      most(2, "attack", "sword"),
      most(7, "attack", "pistol"),
      most(7, "fullAttack", "sword"),
    ]).toEqual([5, 2, undefined, undefined]);
  });
});

describe("Cleave", () => {
  const RING = `
    F G . K
    H J . .`;
  const cleaving = (feat) => scene(RING, { H: having(feat), F: FRAIL, G: FRAIL });

  test("offers one more attack on a foe in reach when the last hit point goes, once a round", () => {
    const fight = cleaving(entry("feats/cleave"));
    const card = swing(fight, "sword", 15);
    expect(card.offers[0].options).toEqual(["G", "J", "decline"]);
    card.answer("G", [15]);
    expect([fight.state("G").hp.value, card.offers, spent(fight, "H")]).toEqual([
      0,
      [],
      ["standard"],
    ]);
  });

  test("Great Cleave has no such limit", () => {
    const fight = cleaving(entry("feats/great-cleave"));
    swing(fight, "sword", 15).answer("G", [15]).answer("J", [15]);
    expect(lost(fight, "J")).toBe(5);
  });

  test("comes of neither a shot nor a lesser wound", () => {
    const fight = () => cleaving(entry("feats/cleave"));
    expect([
      swing(fight(), "pistol", 15).offers,
      swing(fight(), "sword", 15, { at: "J" }).offers,
    ]).toEqual([[], []]);
  });

  test("keeps the first attack's bonus, and is back the next round", () => {
    const fight = battle({
      H: having(entry("feats/cleave"), entry("feats/power-attack")),
      F: FRAIL,
      G: { hp: { value: 9, max: 100 } },
    });
    const card = swing(fight, "sword", 15, { powerAttack: 2 }).answer("G", [15]);
    expect([card.totals("attack"), fight.state("G").hp.value]).toEqual([[20, 20], 2]);
    fight.add("K", { type: "npc" });
    while (fight.state("H").timed.length > 0) fight.nextTurn();
    expect(offered(swing(fight, "sword", 15, { at: "G" }))).toEqual(["H"]);
  });
});

describe("Bantha Rush", () => {
  const H = having(entry("feats/bantha-rush"));
  const CORNER = `
    # # # #
    H F . #
    # G # #`;

  test("offers each clear square after a melee hit, and moves the token", () => {
    const fight = scene(CORNER, { H });
    const card = swing(fight, "sword", 15);
    expect(card.offers[0].options).toEqual(["e", "decline"]);
    card.answer("e");
    expect([place(fight, "F"), card.offers]).toEqual(["2,1", []]);
    card.undo();
    expect(place(fight, "F")).toBe("1,1");
  });

  test("moves nobody who is two sizes bigger, grabbed or shot", () => {
    const offers = (F, using = "sword") => swing(bout({ H, F }), using, 15).offers.length;
    const grabbed = { timed: [{ kind: "grabbed", other: "A", ends: "encounter" }] };
    expect([
      offers({ size: "large" }),
      offers({ size: "huge" }),
      offers(grabbed),
      offers({}, "pistol"),
    ]).toEqual([1, 0, 0, 0]);
  });
});

describe("Whirlwind Attack", () => {
  const H = having(entry("feats/whirlwind-attack"));

  test("is a full-round area attack on everyone in reach", () => {
    const fight = scene("F H G K", { H, G: { overrides: { reflex: 25 } } });
    fight.act("H", "whirlwindAttack", { dice: [15] });
    expect([..."FGK"].map((ref) => lost(fight, ref))).toEqual([5, 2, 0]);
    expect(spent(fight, "H")).toEqual(["full"]);
  });

  test("has a button only for someone with the feat", () => {
    const fight = bout({ H });
    const listed = (ref) =>
      saga
        .buttons(fight.actor(ref), fight.world)
        .some(({ action }) => action === "whirlwindAttack");
    expect([listed("H"), listed("A")]).toEqual([true, false]);
  });
});

describe("Gun Club", () => {
  const rifle = gun({ id: "w", group: "rifles", shots: { value: 3, max: 3 } });
  const H = {
    abilities: scores({ str: 2 }),
    proficiencies: ["simple"],
    items: [rifle, entry("talents/gun-club")],
  };

  test("swings a gun as a club, with no penalty and no shot used", () => {
    const fight = bout({ H });
    expect([bonus(fight, "w", { club: true }), dealt(fight, "w", [15, 4], { club: true })]).toEqual(
      [9, 6],
    );
    expect(fight.item("H", "w")).toMatchObject({ kind: "ranged", shots: { value: 3, max: 3 } });
  });

  test("lets a rifle make an attack of opportunity", () => {
    const fight = scene(". H F", { F: H });
    drag(fight, "1,0 0,0").answer("w", [15, 4]);
    expect([lost(fight, "H"), fight.item("F", "w").shots.value]).toEqual([6, 3]);
  });

  test("makes two weapons of the gun and a bayonet", () => {
    const fight = bout({ H: { ...H, items: [...H.items, entry("weapons/bayonet")] } });
    const both = { weapon: "w", club: true, secondWeapon: "bayonet" };
    expect(
      fight.act("H", "fullAttack", { at: "F", with: both, dice: [1, 1] }).totals("attack"),
    ).toEqual([0, 0]);
  });
});
