import { describe, expect, test } from "vitest";
import { saga } from "../../../src/rules/saga/index.ts";
import { said } from "../support/texts.ts";
import { afterHit, attack, ION, reasonFor, sheet, STUN, victim } from "./blows.ts";
import { levels, sagaFight, scores, sword } from "./cast.ts";

const icons = (foe) => saga.conditionsOf(foe.fight.actor("foe"));
const frail = { hp: 8, threshold: 15 };

describe("the condition track", () => {
  test.each([
    [1, -1],
    [2, -2],
    [3, -5],
    [4, -10],
  ])("SAGA-CON-01 step %i gives %i to defenses and attacks, and not to damage", (step, penalty) => {
    const hero = { step, abilities: scores({ dex: 1 }), items: [levels(7), sword()] };
    const { reflex, fortitude, will } = sheet(hero);
    expect([reflex.total, fortitude.total, will.total]).toEqual([
      18 + penalty,
      17 + penalty,
      17 + penalty,
    ]);
    const { card, lost } = attack(hero, { dice: [15, 5] });
    expect([card.total("attack"), lost]).toEqual([22 + penalty, 8]);
  });

  test("SAGA-CON-02 step 4 halves speed, and step 3 does not", () => {
    expect([3, 4].map((step) => sheet({ step }).speeds.land.total)).toEqual([6, 3]);
  });

  test.each([
    ["living", "unconscious"],
    ["droid", "disabled"],
    ["object", "disabled"],
  ])("SAGA-CON-03 at step 5, whatever is %s is %s though it has hit points", (nature, state) => {
    const foe = victim({ nature, hp: 25, step: 4, threshold: 15 });
    foe.hit(5);
    expect([...foe.vitals, foe.state.dead]).toEqual([20, 5, false]);
    expect(icons(foe)).toContain(state);
  });

  test.each([
    [false, [9, 14, 9, 14]],
    [true, [-1, 4, -1, 4]],
  ])(
    "SAGA-RUL-10 with lastStepKeepsPenalty %s, defenses and threshold at step 5 are %j",
    (lastStepKeepsPenalty, wanted) => {
      const fallen = { step: 5, abilities: scores({ dex: 3 }), items: [levels(4)] };
      const { reflex, fortitude, will, threshold, abilityChecks } = sheet(fallen, {
        lastStepKeepsPenalty,
      });
      expect([reflex, fortitude, will, threshold].map(({ total }) => total)).toEqual(wanted);
      expect(abilityChecks.con.total).toBe(0);
    },
  );

  test("SAGA-CON-04 steps from every cause add up, and stop at the bottom", () => {
    const foe = victim({ threshold: 15, reflex: 18 });
    foe.act("setStep", { step: 1 });
    foe.hit(16, STUN);
    expect([foe.state.step, foe.stats.reflex.total]).toEqual([3, 13]);
    foe.hit(16);
    foe.hit(16, STUN);
    expect(foe.state.step).toBe(5);
  });

  test.each([-1, 6])("SAGA-CON-04 there is no step %i to set by hand", (step) => {
    expect(reasonFor(() => victim({}).act("setStep", { step }))).toBe("BB.Problem.number");
  });

  test.each([15, 40])("SAGA-CON-05 a hit of %i on threshold 15 costs one step", (amount) => {
    expect(afterHit({ threshold: 15 }, amount)).toEqual([100 - amount, 1]);
  });

  test("SAGA-CON-05 two hits under the threshold are not added together", () => {
    const foe = victim({ threshold: 15 });
    foe.hit(14);
    foe.hit(14);
    expect(foe.vitals).toEqual([72, 0]);
  });

  test("SAGA-CON-05 one under the threshold costs no step, and exactly on it does", () => {
    const foe = victim({ hp: 40, threshold: 15 });
    foe.hit(14);
    expect(foe.vitals).toEqual([26, 0]);
    foe.hit(15);
    expect(foe.vitals).toEqual([11, 1]);
  });
});

describe("falling and dying", () => {
  test("SAGA-CON-08 reaching 0 hit points by a hit under the threshold knocks out", () => {
    const foe = victim(frail);
    foe.hit(14);
    expect(foe.vitals).toEqual([0, 5]);
    expect(icons(foe)).toEqual(["unconscious", "prone"]);
  });

  test("SAGA-CON-09 reaching 0 by a hit that meets the threshold kills, however few points were left", () => {
    const foe = victim(frail);
    expect(foe.hit(15).texts).toContainEqual(said("dies", { name: "foe" }));
    expect(icons(foe)).toEqual(["dead"]);
  });

  test.each(["droid", "object"])(
    "SAGA-CON-10 any %s at 0 is disabled, or destroyed if the threshold was met",
    (nature) => {
      const after = (amount) => {
        const foe = victim({ nature, hp: 5, threshold: 12 });
        return [
          foe.hit(amount).says("Line.destroyed", { name: "foe" }),
          foe.state.dead,
          ...foe.vitals,
        ];
      };
      expect([11, 12].map(after)).toEqual([
        [false, false, 0, 5],
        [true, true, 0, 5],
      ]);
    },
  );

  test.each(["living", "droid"])(
    "SAGA-CON-11 a Force Point saves a %s character from a killing blow",
    (nature) => {
      const foe = victim({ ...frail, nature, forcePoints: 2 });
      const card = foe.hit(15);
      expect(card.offers).toMatchObject([{ kind: "cheatDeath", to: "foe" }]);
      card.answer("spend");
      expect(foe.state).toMatchObject({ forcePoints: 1, dead: false, hp: { value: 0 }, step: 5 });
    },
  );

  test("SAGA-CON-11 declining keeps the point and loses the life", () => {
    const foe = victim({ ...frail, forcePoints: 2 });
    foe.hit(15).answer("decline");
    expect(foe.state).toMatchObject({ forcePoints: 2, dead: true });
  });

  test("SAGA-CON-11 with no Force Point there is no offer", () => {
    const foe = victim(frail);
    expect([foe.hit(15).offers, foe.state.dead]).toEqual([[], true]);
  });

  test.each([
    [false, 0, true],
    [true, 1, false],
  ])(
    "SAGA-RUL-13 with forcePointStopsAnyDeath %s, the unconscious get %i offers",
    (forcePointStopsAnyDeath, offers, dead) => {
      const foe = victim(
        { hp: 30, step: 5, threshold: 16, forcePoints: 2 },
        { forcePointStopsAnyDeath },
      );
      const card = foe.hit(16);
      expect(card.offers).toHaveLength(offers);
      if (offers > 0) card.answer("spend");
      expect(foe.state).toMatchObject({ dead, forcePoints: 2 - offers });
    },
  );

  test("SAGA-RUL-13 no Force Point saves an object", () => {
    const foe = victim({ ...frail, nature: "object", forcePoints: 2 });
    expect([foe.hit(15).offers, foe.state.dead]).toEqual([[], true]);
  });

  test.each([
    ["living", "unconscious", true],
    ["droid", "disabled", true],
    ["object", "disabled", false],
  ])("SAGA-CON-12 a fallen %s target cannot act", (nature, state, prone) => {
    const foe = victim({ ...frail, nature });
    expect(foe.violations("attack", "unarmed")).toEqual([]);
    foe.hit(8);
    expect(foe.state.prone).toBe(prone);
    expect(foe.violations("attack", "unarmed")).toEqual([
      said("cannotAct", { name: "foe", state }),
    ]);
    expect(foe.violations("skillCheck", "climb")).toEqual([
      said("cannotAct", { name: "foe", state }),
    ]);
  });

  test.each([
    ["15 damage", 15, {}, false],
    ["16 damage", 16, {}, true],
    ["16 stun", 16, STUN, false],
    ["16 ion", 16, ION, false],
  ])(
    "SAGA-CON-18 %s against an unconscious creature's threshold of 16",
    (_, amount, weapon, dead) => {
      const foe = victim({ hp: 30, step: 5, threshold: 16 });
      foe.hit(amount, weapon);
      expect(foe.state.dead).toBe(dead);
    },
  );

  test.each([
    [false, false],
    [true, true],
  ])(
    "SAGA-RUL-10 with lastStepKeepsPenalty %s, whether 6 damage kills the unconscious is %s",
    (lastStepKeepsPenalty, dead) => {
      const foe = victim({ hp: 30, step: 5, threshold: 16 }, { lastStepKeepsPenalty });
      foe.hit(6);
      expect(foe.state.dead).toBe(dead);
    },
  );
});

test("taking the mark of defeat off leaves someone as they were, but one who died has 0 hit points", () => {
  const mark = (fight, active) =>
    fight.act("H", "setCondition", { using: "dead", with: { active } });
  const fight = sagaFight({ H: { hp: { value: 38, max: 45 }, step: 2 } });
  const before = fight.state("H");
  mark(fight, true);
  mark(fight, true);
  expect(fight.state("H").dead).toBe(true);
  mark(fight, false);
  expect(fight.state("H")).toEqual(before);

  const fallen = sagaFight({ H: { hp: { value: 0, max: 45 }, step: 5, dead: true, prone: true } });
  mark(fallen, false);
  expect(fallen.state("H")).toMatchObject({ dead: false, hp: { value: 0 }, step: 5, prone: true });
});
