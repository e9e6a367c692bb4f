import { describe, expect, test } from "vitest";
import { said } from "../support/texts.ts";
import { reasonFor, victim } from "./blows.ts";
import { feat, levels } from "./cast.ts";

const hurt = (value, max, more = {}) => {
  const foe = victim({});
  foe.fight.add("foe", { hp: { value, max }, items: [levels(6)], ...more });
  return foe;
};
const fallen = { hp: 0, step: 5, prone: true };
const extraWind = feat("Extra Second Wind", { effects: [{ target: "secondWinds", value: 1 }] });
const nonheroic = levels(6, { heroic: false });

describe("healing and repair", () => {
  test("SAGA-CON-19 any healing wakes the unconscious, who stay prone", () => {
    const foe = victim(fallen);
    foe.fight.add("medic", {});
    foe.fight.act("medic", "healTarget", { at: "foe", with: { amount: "1d8+2" }, dice: [5] });
    expect([...foe.vitals, foe.state.prone]).toEqual([7, 4, true]);
  });

  test("SAGA-CON-19 healing moves nobody who is awake up the track", () => {
    const foe = victim({ hp: 10, step: 3 });
    foe.act("heal", { amount: "7" });
    expect(foe.vitals).toEqual([17, 3]);
  });

  test("SAGA-CON-20 a disabled droid needs repair, not rest, and restarts prone", () => {
    const foe = victim({ nature: "droid", hp: 5, items: [levels(6)] });
    foe.hit(5);
    foe.act("rest");
    expect(foe.vitals).toEqual([0, 5]);
    foe.act("heal", { amount: "6" });
    expect([...foe.vitals, foe.state.prone]).toEqual([6, 4, true]);
  });

  test.each([
    ["living", "cannot be healed", "pastHealing"],
    ["droid", "cannot be repaired", "pastRepair"],
  ])("SAGA-CON-21 a slain %s target %s", (nature, _, reason) => {
    const foe = victim({ ...fallen, nature, dead: true });
    expect(foe.act("heal", { amount: "10" }).texts).toContainEqual(said(reason));
    foe.act("rest", { care: 5 });
    expect(reasonFor(() => foe.act("changePool", { by: 10 }, "hp"))).toBe("SAGA.Problem.dead");
    expect([...foe.vitals, foe.state.dead]).toEqual([0, 5, true]);
  });

  test("SAGA-CON-21 once Dead is switched off, healing works again", () => {
    const foe = victim({ ...fallen, dead: true });
    foe.act("setCondition", { active: false }, "dead");
    foe.act("heal", { amount: "10" });
    expect([...foe.vitals, foe.state.dead]).toEqual([10, 4, false]);
  });

  test.each([
    [20, 27],
    [38, 40],
  ])("SAGA-RUL-11 7 healing takes the unconscious from %i of 40 to %i", (hp, healed) => {
    const foe = hurt(hp, 40, { step: 5 });
    foe.act("heal", { amount: "7" });
    expect(foe.vitals).toEqual([healed, 4]);
  });
});

describe("second wind", () => {
  test("SAGA-CON-22 it needs half hit points or fewer", () => {
    expect(hurt(22, 45).violations("secondWind")).toEqual([]);
    expect(hurt(20, 40).violations("secondWind")).toEqual([]);
    expect(hurt(23, 45).violations("secondWind")).toEqual([said("notHurtEnough")]);
  });

  test.each([
    [45, 14],
    [70, 17],
  ])("SAGA-CON-23 with maximum %i and Constitution 14 it heals %i, and no step", (max, healed) => {
    const foe = hurt(10, max, { abilities: { con: 14 }, step: 2 });
    foe.act("secondWind");
    expect(foe.vitals).toEqual([10 + healed, 2]);
  });

  test("SAGA-CON-24 there is one a day", () => {
    const foe = hurt(1, 100);
    foe.act("secondWind");
    foe.act("endEncounter");
    expect(foe.violations("secondWind")).toEqual([said("windedToday")]);
    foe.act("rest");
    expect(foe.violations("secondWind")).toEqual([]);
  });

  test.each([
    ["a nonheroic", { items: [nonheroic] }],
    ["an object", { nature: "object" }],
  ])("SAGA-CON-24 %s has none", (_, more) => {
    expect(hurt(1, 40, more).violations("secondWind")).toEqual([said("notHeroic")]);
  });

  test("SAGA-CON-25 Extra Second Wind gives another, in another encounter", () => {
    const foe = hurt(1, 100, { items: [levels(6), extraWind] });
    foe.act("secondWind");
    expect(foe.violations("secondWind")).toEqual([said("windedThisEncounter")]);
    foe.act("endEncounter");
    expect(foe.violations("secondWind")).toEqual([]);
    foe.act("secondWind");
    expect(foe.violations("secondWind")).toEqual([said("windedToday")]);
  });

  test("SAGA-CON-25 it gives a nonheroic their only one", () => {
    const foe = hurt(1, 100, { items: [nonheroic, extraWind] });
    expect(foe.violations("secondWind")).toEqual([]);
    foe.act("secondWind");
    expect(foe.violations("secondWind")).toEqual([said("windedToday")]);
  });
});

describe("rest", () => {
  test("SAGA-CON-26 rest heals character level, once in 24 hours", () => {
    const foe = hurt(20, 40, { items: [levels(2), levels(4, { id: "other", heroic: false })] });
    const after = (choices) => {
      foe.act("rest", choices);
      return foe.state.hp.value;
    };
    expect([{}, {}, { newDay: true }].map(after)).toEqual([26, 26, 32]);
  });

  test("SAGA-CON-26 care adds to it", () => {
    const foe = hurt(20, 40);
    foe.act("rest", { care: 6 });
    expect(foe.state.hp.value).toBe(32);
  });

  test.each([
    [false, 0],
    [true, 3],
  ])("SAGA-CON-27 with an untreated cause %s, rest takes step 3 to %i", (untreated, step) => {
    const foe = hurt(20, 40, { step: 3 });
    foe.act("rest", { untreated });
    expect(foe.vitals).toEqual([26, step]);
  });

  test("SAGA-CON-28 a persistent condition makes rest useless", () => {
    const foe = hurt(20, 40, { step: 2, persistent: ["Poison"] });
    foe.act("rest");
    expect(foe.vitals).toEqual([20, 2]);
  });

  test("SAGA-CON-28 it does not stop other ways up the track", () => {
    const foe = victim({ ...fallen, persistent: ["Poison"] });
    foe.act("heal", { amount: "7" });
    expect(foe.vitals).toEqual([7, 4]);
  });

  test.each([
    [["Disease"], [20, 2]],
    [[], [26, 0]],
  ])("SAGA-CON-29 with poison cured and %j left, rest ends at %j", (left, vitals) => {
    const foe = hurt(20, 40, { step: 2, persistent: ["Poison", "Disease"] });
    foe.fight.write({ actor: "foe" }, [
      { path: ["persistent"], before: ["Poison", "Disease"], after: left },
    ]);
    foe.act("rest");
    expect(foe.vitals).toEqual(vitals);
  });
});
