import { describe, expect, test } from "vitest";
import { said } from "../../support/texts.ts";
import { levels, sagaFight } from "../cast.ts";
import { entry } from "../content.ts";
import { armed, gun, meeting, SHOT, skirmish, spent } from "../rounds.ts";
import { alone, check, labels, press, trained } from "./rolling.ts";

const bestowed = (target, value, more) => ({
  kind: "bestowed",
  effects: [{ target, value }],
  ...more,
});

describe("what adds to a check", () => {
  test("Gambler gives +2 for each pick to Wisdom checks to gamble", () => {
    const fight = alone([entry("talents/gambler"), entry("talents/gambler", { id: "again" })]);
    const total = (skillUse) =>
      fight
        .act("hero", "abilityCheck", { using: "wis", with: { skillUse }, dice: [10] })
        .total("check");
    expect(["gamble", "any"].map(total)).toEqual([14, 10]);
  });

  test("a helper's bonus to aid raises the +2, for one check, and is not passed on", () => {
    const fight = sagaFight({ hero: {}, ally: { timed: [bestowed("aidBonus", 2)] }, third: {} });
    const aid = (by, at, skill) =>
      fight.act(by, "aidCheck", { at, with: { check: skill }, dice: [10] });
    expect(aid("ally", "hero", "climb").texts).toContainEqual(
      said("aidGiven", { name: "hero", bonus: 4 }),
    );
    expect(aid("hero", "third", "swim").texts).toContainEqual(
      said("aidGiven", { name: "third", bonus: 2 }),
    );
    expect([1, 2].map(() => check(fight, "climb", [10]).total("check"))).toEqual([14, 10]);
  });

  test("a bonus for one check waits for a check that it helps", () => {
    const fight = alone([], { timed: [bestowed("strengthChecks", 5, { spentBy: "check" })] });
    const totals = ["perception", "climb", "climb"].map((skill) =>
      check(fight, skill, [10]).total("check"),
    );
    expect(totals).toEqual([10, 15, 10]);
  });

  const hyperdriven = said("Verbatim", { words: "Hyperdriven" });
  const driven = [
    levels(3, { key: "scoundrel" }),
    levels(3, { id: "other" }),
    entry("talents/hyperdriven", { takenIn: "scoundrel" }),
  ];

  test("Hyperdriven adds class level after the roll, once a day, aboard a starship", () => {
    expect(labels(check(alone(driven), "pilot", [10]))).toEqual([]);
    const fight = alone(driven, { aboard: true });
    expect(press(check(fight, "pilot", [10]), hyperdriven).total("check")).toBe(10 + 3 + 3);
    expect(labels(check(fight, "pilot", [10]))).toEqual([]);
  });

  test("Hyperdriven turns a miss into a hit, out of the same daily use", () => {
    const fight = meeting(armed(0, [gun(), ...driven], { aboard: true }));
    const card = fight.act("hero", "attack", { ...SHOT, dice: [7] });
    expect(card.verdict).toBe("miss");
    press(card, hyperdriven);
    expect([card.total("attack"), card.verdict]).toEqual([10, "hit"]);
    expect(labels(check(fight, "pilot", [10]))).toEqual([]);
  });

  test("Fringe Savant gains a Force Point for the encounter on a skill's natural 20", () => {
    const savant = { items: [entry("talents/fringe-savant")] };
    const fight = skirmish(savant);
    check(fight, "climb", [19]);
    check(fight, "climb", [], { take: "20" });
    fight.act("hero", "abilityCheck", { using: "str", dice: [20] });
    expect(fight.state("hero").forcePoints).toBe(0);
    check(fight, "climb", [20]);
    expect(fight.state("hero").forcePoints).toBe(1);
    fight.act("hero", "endEncounter");
    expect(fight.state("hero").forcePoints).toBe(0);

    const atEase = meeting(savant);
    check(atEase, "climb", [20]);
    expect(atEase.state("hero").forcePoints).toBe(0);
  });

  test.each([
    [9, 0],
    [10, -5],
    [11, -15],
  ])(
    "an Ewok's scent, for what is unseen %i squares away, leaves %i",
    (noticeDistance, penalty) => {
      const card = check(alone([entry("species/ewok")]), "perception", [10], {
        concealment: "total",
        noticeDistance,
      });
      expect(card.total("check")).toBe(10 + penalty);
    },
  );
});

describe("uses that set their own DC", () => {
  test.each([
    ["jump", { skillUse: "longJump", jumpLength: 4 }, 12],
    ["jump", { skillUse: "longJump", jumpLength: 4, runUp: false }, 24],
    ["jump", { skillUse: "highJump", jumpHeight: 150 }, 18],
    ["jump", { skillUse: "highJump", difficulty: 7 }, 7],
    ["acrobatics", { skillUse: "crossTerrain" }, 15],
    ["mechanics", { skillUse: "disableDevice", device: "tricky" }, 20],
    ["mechanics", { skillUse: "disableDevice", device: "complex", noTrace: true }, 30],
  ])("%s with %j is DC %i", (skill, choices, difficulty) => {
    expect(check(alone(), skill, [10], choices).texts).toContainEqual(
      said("Line.difficulty", { difficulty }),
    );
  });

  test("disabling a device takes a full round", () => {
    const fight = skirmish(trained("mechanics"));
    check(fight, "mechanics", [10], { skillUse: "disableDevice" });
    expect(spent(fight)).toEqual(["full"]);
  });

  test.each([
    [19, 3],
    [20, 6],
  ])("a softened fall: %i + 5 takes off %i m", (die, metres) => {
    const card = check(alone([], trained("acrobatics")), "acrobatics", [die], {
      skillUse: "softenFall",
    });
    expect(card.texts).toContainEqual(said("fallSoftened", { metres }));
  });
});
