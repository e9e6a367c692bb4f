import { describe, expect, test } from "vitest";
import { said } from "../../support/texts.ts";
import { levels, sagaFight, scores } from "../cast.ts";
import { entry } from "../content.ts";
import { hp, spent } from "../rounds.ts";
import { tags, trained } from "./rolling.ts";

const MEDPACS = entry("equipment/medpac", { name: "Bacta patch", quantity: 2 });
const MEDICAL_KIT = entry("equipment/medical-kit");
const SURGERY_KIT = entry("equipment/surgery-kit");
const HURT = { hp: { value: 20, max: 60 } };

/** A medic with Treat Injury +5, and a patient of level 4 with a threshold of 15. */
const ward = (items, patient = {}, medic = trained("treatInjury")) =>
  sagaFight({
    medic: { ...HURT, items, ...medic },
    patient: { ...HURT, items: [levels(4)], overrides: { threshold: 15 }, ...patient },
    foe: { type: "npc" },
  });
const tend = (fight, action, die, choices) =>
  fight.act("medic", action, { at: "patient", with: choices, dice: die ? [die] : [] });
const refusals = (fight, action) => fight.violations("medic", action, { at: "patient" });

describe("first aid", () => {
  test("heals level plus margin, uses up a medpac of any name, and can be undone", () => {
    const fight = ward([MEDPACS]).begin({ medic: 20, foe: 10 });
    const card = tend(fight, "firstAid", 13);
    expect([hp(fight, "patient"), fight.item("medic", "medpac").quantity]).toEqual([20 + 4 + 3, 1]);
    expect(spent(fight, "medic")).toEqual(["full"]);
    card.undo();
    expect([hp(fight, "patient"), fight.item("medic", "medpac").quantity]).toEqual([20, 2]);
    expect(refusals(fight, "firstAid")).toEqual([]);
  });

  test("helps a patient once a day", () => {
    const fight = ward([MEDPACS]);
    tend(fight, "firstAid", 10);
    expect(refusals(fight, "firstAid")).toEqual([said("hadFirstAid", { name: "patient" })]);
    fight.act("patient", "rest");
    expect(refusals(fight, "firstAid")).toEqual([]);
  });

  test("a failure wastes the medpac, and may be tried again while there are any", () => {
    const fight = ward([MEDPACS]);
    tend(fight, "firstAid", 9);
    expect(refusals(fight, "firstAid")).toEqual([]);
    tend(fight, "firstAid", 9);
    expect([hp(fight, "patient"), refusals(fight, "firstAid")]).toEqual([
      20,
      [said("noKit", { name: "medic", kit: "medpac" })],
    ]);
  });

  test("a medical kit gives +2 and oneself −5, and both figures can be changed", () => {
    const own = (choices) =>
      ward([MEDPACS, MEDICAL_KIT])
        .act("medic", "firstAid", { with: choices, dice: [10] })
        .total("check");
    expect([{}, { onSelf: -2, medicalKit: 4 }].map(own)).toEqual([12, 17]);
  });

  test("is not for droids or the dead", () => {
    expect(refusals(ward([MEDPACS], { nature: "droid" }), "firstAid")).toEqual([
      said("noPatient", { name: "patient" }),
    ]);
    expect(refusals(ward([MEDPACS], { dead: true }), "firstAid")).toEqual([
      said("pastTreating", { name: "patient" }),
    ]);
  });
});

describe("revivify", () => {
  function bereaved(medic) {
    const fight = ward([MEDICAL_KIT], {}, medic).begin({ foe: 20, medic: 10, patient: 5 });
    fight.act("patient", "takeDamage", { with: { amount: "40" } });
    fight.nextTurn();
    return fight;
  }

  test.each([
    [19, true],
    [20, false],
  ])("is DC 25: after %i + 5, dead is %s", (die, dead) => {
    const fight = bereaved();
    expect(refusals(fight, "revivify")).toEqual([]);
    tend(fight, "revivify", die);
    expect(fight.state("patient")).toMatchObject({ dead, step: 5, hp: { value: 0 } });
  });

  test("comes too late a round on", () => {
    const fight = bereaved();
    fight.nextTurn();
    fight.nextTurn();
    expect(refusals(fight, "revivify")).toEqual([said("deadTooLong", { name: "patient" })]);
  });

  test("takes training, a medical kit and someone dead", () => {
    expect(refusals(ward([], {}, {}), "revivify")).toEqual([
      said("trainedUse", { skill: "treatInjury" }),
      said("noKit", { name: "medic", kit: "medical-kit" }),
      said("notDead", { name: "patient" }),
    ]);
  });
});

describe("surgery", () => {
  test.each([
    [3, 12],
    [-1, 4],
  ])("with Constitution %i it heals %i at level 4", (con, healed) => {
    const fight = ward([SURGERY_KIT], { abilities: scores({ con }) });
    tend(fight, "surgery", 15);
    expect(hp(fight, "patient")).toBe(20 + healed);
  });

  test("ends one persistent condition, or the injury, in place of healing", () => {
    const fight = ward([SURGERY_KIT], { persistent: ["Burns", "Fracture"], injured: true });
    tend(fight, "surgery", 15, { treated: "Fracture" });
    expect(fight.state("patient")).toMatchObject({ persistent: ["Burns"], injured: true, ...HURT });
    tend(fight, "surgery", 15);
    expect(fight.state("patient")).toMatchObject({ persistent: ["Burns"], injured: false });
  });

  test("a failure deals the threshold through any shield, and can kill", () => {
    const fight = ward([SURGERY_KIT], { shield: { value: 20, max: 20 } });
    tend(fight, "surgery", 14, { failureHarms: false });
    tend(fight, "surgery", 14);
    expect(fight.state("patient")).toMatchObject({ hp: { value: 5 }, step: 1, dead: false });
    tend(fight, "surgery", 14);
    expect(fight.state("patient").dead).toBe(true);
  });

  test("takes an hour, or ten minutes with Surgical Expertise, and never fits a fight", () => {
    const time = (items) => tags(ward(items).plan("medic", "surgery", { at: "patient" })).at(-1);
    expect([[], [entry("feats/surgical-expertise")]].map(time)).toEqual([
      said("Time.minutes", { minutes: 60 }),
      said("Time.minutes", { minutes: 10 }),
    ]);
    expect(refusals(ward([SURGERY_KIT]).begin({ medic: 20, foe: 10 }), "surgery")).toEqual([
      said("noTime"),
    ]);
  });

  test("Cybernetic Surgery fits a prosthesis at DC 20", () => {
    expect(refusals(ward([SURGERY_KIT]), "fitProsthesis")).toEqual([
      said("noCyberneticSurgery", { name: "medic" }),
    ]);
    const fight = ward([SURGERY_KIT, entry("feats/cybernetic-surgery")]);
    expect(refusals(fight, "fitProsthesis")).toEqual([]);
    const fitted = (die) => tend(fight, "fitProsthesis", die) && fight.state("patient").cybernetic;
    expect([14, 15].map(fitted)).toEqual([false, true]);
  });
});

describe("poison and long-term care", () => {
  test("poison is cured at its own DC in a round, and disease takes eight hours", () => {
    const fight = ward([MEDICAL_KIT], { persistent: ["Dioxis"] }).begin({ medic: 20, foe: 10 });
    expect(
      tags(fight.plan("medic", "treatHazard", { at: "patient", with: { hazard: "disease" } })),
    ).toContainEqual(said("Time.minutes", { minutes: 480 }));
    tend(fight, "treatHazard", 17, { difficulty: 23 });
    expect([fight.state("patient").persistent, spent(fight, "medic")]).toEqual([
      ["Dioxis"],
      ["full"],
    ]);
    tend(fight, "treatHazard", 18, { difficulty: 23 });
    expect(fight.state("patient").persistent).toEqual([]);
  });

  test("long-term care heals a patient's level once a day", () => {
    const fight = ward([]);
    tend(fight, "longTermCare");
    expect([hp(fight, "patient"), refusals(fight, "longTermCare")]).toEqual([
      24,
      [said("hadCare", { name: "patient" })],
    ]);
  });

  test("it takes training to care for more than one", () => {
    const both = (medic) =>
      ward([], {}, medic).violations("medic", "longTermCare", { at: ["patient", "foe"] });
    expect([{}, trained("treatInjury")].map(both)).toEqual([
      [said("tooManyPatients", { name: "medic", most: 1 })],
      [],
    ]);
  });
});
