import { describe, expect, test } from "vitest";
import { said } from "../support/texts.ts";
import { victim } from "./blows.ts";
import { dummy, levels, scores } from "./cast.ts";
import { armed, gun, meeting, pass, SHOT, skilled, skirmish, spent, whoseTurn } from "./rounds.ts";

const vitals = (fight, ref = "hero") => [fight.state(ref).hp.value, fight.state(ref).step];
const swifts = (fight, action, count, options) =>
  fight.act("hero", action, { with: { swifts: count }, ...options });

describe("three swift actions", () => {
  const begun = () => {
    const fight = skirmish({ step: 2 });
    swifts(fight, "recover", 1);
    pass(fight, 3);
    return fight;
  };

  test("SAGA-ACT-37 Recover takes three in one round, or one and then two", () => {
    const [once, spread] = [skirmish({ step: 2 }), begun()];
    swifts(once, "recover", 3);
    expect([once.state("hero").step, spent(once), spread.state("hero").step]).toEqual([
      1,
      ["swift", "swift", "swift"],
      2,
    ]);
    swifts(spread, "recover", 2);
    expect(spread.state("hero").step).toBe(1);
  });

  test("SAGA-RUL-19 other actions may come between", () => {
    const fight = begun();
    fight.act("hero", "move");
    swifts(fight, "recover", 2);
    expect(fight.state("hero").step).toBe(1);
  });

  test.each(["passed", "delayed away"])(
    "SAGA-RUL-19 a turn that is %s loses the progress",
    (how) => {
      const fight = begun();
      if (how === "passed") fight.nextTurn();
      else fight.act("hero", "delay");
      pass(fight, 2);
      swifts(fight, "recover", 2);
      expect([whoseTurn(fight), fight.state("hero").step]).toEqual(["hero", 2]);
    },
  );

  test("SAGA-CON-28 a persistent condition blocks Recover", () => {
    expect(skirmish({ step: 2, persistent: ["Poison"] }).violations("hero", "recover")).toEqual([
      said("Objection.persistent"),
    ]);
  });

  test.each([
    [15, 10],
    [14, 5],
  ])("SAGA-DMG-13 Mechanics +5 and die %i leave a device's shields of 5 at %i", (die, value) => {
    const fight = skirmish(skilled("mechanics", 5));
    fight.add("device", { nature: "object", shield: { value: 5, max: 15 } });
    swifts(fight, "rechargeShields", 3, { at: "device", dice: [die] });
    expect([fight.state("device").shield.value, spent(fight).length]).toEqual([value, 3]);
  });

  test.each([5, 8])(
    "SAGA-DMG-14 a droid's Endurance 23 takes its shields from %i to their maximum of 10",
    (value) => {
      const fight = skirmish({
        nature: "droid",
        shield: { value, max: 10 },
        ...skilled("endurance", 13),
      });
      swifts(fight, "rechargeShields", 3, { dice: [10] });
      expect(fight.state("hero").shield.value).toBe(10);
    },
  );
});

describe("waking", () => {
  const sleeper = (con = 1, more = {}) => ({
    hp: { value: 0, max: 40 },
    step: 5,
    prone: true,
    abilities: scores({ con }),
    items: [levels(5)],
    ...more,
  });
  const checked = (die, hero = sleeper(), settings = {}) => {
    const fight = meeting(hero, undefined, settings);
    return { fight, card: fight.act("hero", "wakeCheck", { dice: [die] }) };
  };

  test("SAGA-CON-13 ten rounds on, a check of 10 wakes with one's level in hit points", () => {
    const fight = skirmish(
      undefined,
      sleeper(1, { hp: { value: 5, max: 40 }, step: 0, prone: false }),
    );
    fight.act("hero", "attack", { ...SHOT, dice: [19] });
    pass(fight, 19);
    expect([fight.encounter.round, vitals(fight, "foe")]).toEqual([10, [0, 5]]);
    fight.nextTurn([9]);
    expect([vitals(fight, "foe"), fight.state("foe").prone, ...pass(fight, 1)]).toEqual([
      [5, 4],
      true,
      "foe",
    ]);
  });

  test("SAGA-CON-14 a total of 6 means another check in an hour, not in ten rounds", () => {
    const { fight, card } = checked(5);
    expect(card.texts).toContainEqual(said("staysOut"));
    pass(fight.begin({ hero: 20, ally: 5 }), 12);
    expect([vitals(fight), fight.state("hero").dead]).toEqual([[0, 5], false]);
  });

  test("SAGA-CON-15 a total of 5 kills, and so does a natural 1", () => {
    expect(
      [checked(4), checked(1, sleeper(9))].map(({ fight }) => fight.state("hero").dead),
    ).toEqual([true, true]);
  });

  test("SAGA-RUL-13 no Force Point stops a fatal check", () => {
    const { fight, card } = checked(1, sleeper(1, { forcePoints: 1 }), {
      forcePointStopsAnyDeath: true,
    });
    expect([card.offers, fight.state("hero").dead]).toEqual([[], true]);
  });

  test("SAGA-CON-16 one who fails and wakes later cannot Recover until they have rested", () => {
    const { fight } = checked(5);
    fight.act("hero", "wakeCheck", { dice: [9] });
    expect([vitals(fight), fight.violations("hero", "recover")]).toEqual([
      [5, 4],
      [said("Objection.persistent")],
    ]);
    fight.act("hero", "rest");
    expect(fight.violations("hero", "recover")).toEqual([]);
  });

  test("SAGA-CON-17 after stun, even a natural 1 only leaves one unconscious", () => {
    const fight = meeting(armed(0, [gun({ damage: "22", stun: "only" })]), dummy({ hp: 9 }));
    fight.act("hero", "attack", { ...SHOT, dice: [15] });
    fight.act("foe", "wakeCheck", { dice: [1] });
    expect(fight.state("foe")).toMatchObject({ step: 5, dead: false, injured: true });
  });

  test.each([
    [false, [7, 4]],
    [true, [12, 0]],
  ])(
    "SAGA-RUL-12 with the setting %s, the rest that mends the injury leaves %j",
    (injuredRestHeals, expected) => {
      const { fight } = checked(5, sleeper(), { injuredRestHeals });
      fight.act("hero", "heal", { with: { amount: "7" } });
      expect(fight.state("hero").injured).toBe(true);
      fight.act("hero", "rest");
      expect([vitals(fight), fight.state("hero").injured]).toEqual([expected, false]);
    },
  );
});

describe("rest that does not heal", () => {
  test("SAGA-CON-28 a blocked rest does not use up the day's healing", () => {
    const foe = victim({ hp: 20, persistent: ["Poison"], items: [levels(6)] });
    foe.act("rest");
    foe.state.persistent = [];
    foe.act("rest");
    expect(foe.vitals).toEqual([26, 0]);
  });

  test("SAGA-CON-20 care does not repair a droid", () => {
    const foe = victim({ nature: "droid", hp: 0, step: 5 });
    foe.act("rest", { care: 5 });
    expect(foe.vitals).toEqual([0, 5]);
  });
});
