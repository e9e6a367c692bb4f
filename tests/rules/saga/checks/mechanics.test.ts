import { describe, expect, test } from "vitest";
import { said } from "../../support/texts.ts";
import { levels, pistol, sagaFight } from "../cast.ts";
import { entry } from "../content.ts";
import { hp } from "../rounds.ts";
import { press, rerollBy, trained } from "./rolling.ts";

const TOOLS = entry("equipment/tool-kit");
const DROID = { nature: "droid", hp: { value: 10, max: 40 }, step: 2, persistent: ["Bent strut"] };
const WRECK = { type: "object", hp: { value: 0, max: 20 }, step: 5 };

/** Mechanics +5. */
const shop = (items, thing = {}, more = {}) =>
  sagaFight({ hero: { items, ...trained("mechanics"), ...more }, thing });

describe("repair", () => {
  test("at DC 20 a droid regains its level, and its persistent conditions end", () => {
    const fight = shop([TOOLS], { ...DROID, items: [levels(6)] });
    fight.act("hero", "makeRepair", { at: "thing", dice: [14] });
    expect(fight.state("thing")).toMatchObject(DROID);
    const card = fight.act("hero", "makeRepair", { at: "thing", dice: [15] });
    expect(fight.state("thing")).toMatchObject({ hp: { value: 16 }, step: 2, persistent: [] });
    card.undo();
    expect(fight.state("thing")).toMatchObject(DROID);
  });

  test("a droid repairs itself at −5", () => {
    expect(
      shop([TOOLS], {}, DROID)
        .act("hero", "makeRepair", { dice: [10] })
        .total("check"),
    ).toBe(10 + 5 - 2 - 5);
  });

  test("an object regains 1d8 and works again", () => {
    const fight = shop([TOOLS], WRECK);
    fight.act("hero", "makeRepair", { at: "thing", dice: [15, 6] });
    expect(fight.state("thing")).toMatchObject({ hp: { value: 6 }, step: 0 });
  });

  test("so does a carried weapon", () => {
    const fight = shop([TOOLS, pistol({ hpLost: 4, step: 2 })]);
    fight.act("hero", "makeRepair", { dice: [15, 3] });
    expect(fight.item("hero", "pistol")).toMatchObject({ hpLost: 1, step: 0 });
  });

  test("it takes a tool kit, and something to repair that is not destroyed", () => {
    expect(
      shop([], { ...WRECK, dead: true }).violations("hero", "makeRepair", { at: "thing" }),
    ).toEqual([
      said("noKit", { name: "hero", kit: "tool-kit" }),
      said("pastRepairing", { name: "thing" }),
    ]);
    expect(() => shop([TOOLS]).act("hero", "makeRepair", { at: "thing" })).toThrow(
      "SAGA.Missing.repairable",
    );
  });
});

describe("jury-rig", () => {
  test("at DC 25, with +5 for tools, gives two steps and 1d8 until the encounter ends", () => {
    const fight = shop([TOOLS], WRECK);
    fight.act("hero", "juryRig", { at: "thing", dice: [14] });
    expect(fight.state("thing").step).toBe(5);
    fight.act("hero", "juryRig", { at: "thing", dice: [15, 4] });
    expect([hp(fight, "thing"), fight.state("thing").step]).toEqual([4, 3]);
    fight.act("thing", "endEncounter");
    expect(fight.state("thing")).toMatchObject({ step: 5, timed: [] });
  });

  test("Jury-Rigger rerolls it, and a rigged weapon fails again", () => {
    const fight = shop([entry("talents/jury-rigger"), pistol({ hpLost: 5, step: 5 })]);
    press(fight.act("hero", "juryRig", { dice: [2] }), rerollBy("Jury-Rigger"), [20, 2]);
    expect(fight.item("hero", "pistol")).toMatchObject({ hpLost: 3, step: 3 });
    fight.act("hero", "endEncounter");
    expect(fight.item("hero", "pistol").step).toBe(5);
  });

  test("a proper repair outlasts the encounter", () => {
    const fight = shop([TOOLS], WRECK);
    fight.act("hero", "juryRig", { at: "thing", dice: [15, 4] });
    fight.act("hero", "makeRepair", { at: "thing", dice: [15, 4] });
    fight.act("thing", "endEncounter");
    expect(fight.state("thing").step).toBe(0);
  });
});

describe("explosives", () => {
  const twos = (count) => Array.from({ length: count }, () => 2);

  test("a charge is set at the chosen DC, is 5 harder to disarm, and deals 10d6", () => {
    const fight = shop([entry("equipment/explosive-charge")]);
    const place = (dice) => fight.act("hero", "placeCharge", { with: { difficulty: 15 }, dice });
    expect([place([9]).verdict, fight.item("hero", "explosive-charge").quantity]).toEqual([
      "failure",
      1,
    ]);
    const card = place([10, ...twos(10)]);
    expect(card.texts).toContainEqual(said("chargePlaced", { difficulty: 20 }));
    expect(card.buttons[0]).toMatchObject({
      action: "takeDamage",
      choices: { amount: "20", energy: true },
    });
    expect(() => place([])).toThrow("SAGA.Missing.explosive");
  });

  test("Demolitionist adds two dice for each pick", () => {
    const talents = [
      entry("talents/demolitionist"),
      entry("talents/demolitionist", { id: "again" }),
    ];
    const card = shop([entry("equipment/detonite"), ...talents]).act("hero", "placeCharge", {
      dice: [5, ...twos(9)],
    });
    expect(card.total("damage")).toBe(18);
  });
});
