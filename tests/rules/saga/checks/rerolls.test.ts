import { describe, expect, test } from "vitest";
import { said } from "../../support/texts.ts";
import { entry } from "../content.ts";
import { alone, check, labels, press, rerollBy, trained } from "./rolling.ts";

const SECOND = 4;
const BEST = 15;

describe("rerolls", () => {
  test.each(
    [
      [entry("species/cerean"), "initiative", "any", SECOND],
      [entry("species/duros"), "pilot", "any", SECOND],
      [entry("species/ewok"), "stealth", "any", SECOND],
      [entry("species/gungan"), "swim", "any", SECOND],
      [entry("species/ithorian"), "survival", "any", SECOND],
      [entry("species/kel-dor"), "useTheForce", "searchFeelings", BEST],
      [entry("species/kel-dor"), "useTheForce", "senseForce", BEST],
      [entry("species/mon-calamari"), "swim", "any", SECOND],
      [entry("species/quarren"), "swim", "any", SECOND],
      [entry("species/rodian"), "perception", "any", SECOND],
      [entry("species/sullustan"), "perception", "any", SECOND],
      [entry("species/twilek"), "deception", "any", SECOND],
      [entry("species/wookiee"), "persuasion", "intimidate", SECOND],
      [entry("species/zabrak"), "perception", "any", SECOND],
      [entry("talents/acute-senses"), "perception", "any", SECOND],
      [entry("talents/barter"), "persuasion", "haggle", SECOND],
      [entry("talents/clear-mind"), "useTheForce", "avoidDetection", SECOND],
      [entry("talents/dark-side-sense"), "useTheForce", "senseDarkSide", SECOND],
      [entry("talents/improved-initiative"), "initiative", "any", SECOND],
      [entry("talents/improved-stealth"), "stealth", "any", SECOND],
      [entry("talents/jury-rigger"), "mechanics", "juryRig", SECOND],
      [entry("talents/master-slicer"), "useComputer", "improveAccess", BEST],
    ].map(([item, skill, use, kept]) => [item.name, skill, use, kept, item]),
  )("%s rerolls %s (%s): of 15 and then 4 it keeps %i", (name, skill, skillUse, kept, item) => {
    const fight = alone([item]);
    const card = check(fight, skill, [15], { skillUse });
    const bonus = card.total("check") - 15;
    expect(press(card, rerollBy(name), [4]).total("check")).toBe(kept + bonus);
    expect(labels(card)).toEqual([]);
    expect(labels(check(fight, skill, [15], { skillUse }))).toEqual([rerollBy(name)]);
    expect(labels(check(fight, "climb", [15]))).toEqual([]);
    expect(labels(check(fight, skill, [15]))).toHaveLength(skillUse === "any" ? 1 : 0);
  });

  test("Knack rerolls any skill once a day for each pick, keeps the better, and comes back with rest", () => {
    const fight = alone([entry("talents/knack"), entry("talents/knack", { id: "again" })]);
    expect(press(check(fight, "climb", [15]), rerollBy("Knack"), [4]).total("check")).toBe(15);
    expect(press(check(fight, "ride", [3]), rerollBy("Knack"), [12]).total("check")).toBe(12);
    expect(labels(check(fight, "climb", [3]))).toEqual([]);
    fight.act("hero", "rest");
    expect(labels(check(fight, "climb", [3]))).toEqual([rerollBy("Knack")]);
  });

  test("Knack is no help to an ability check", () => {
    const card = alone([entry("talents/knack")]).act("hero", "abilityCheck", {
      using: "str",
      dice: [3],
    });
    expect(labels(card)).toEqual([]);
  });

  test("a reroll that is used up cannot be had by asking for it", () => {
    const fight = alone([entry("talents/knack")]);
    const { choices } = press(check(fight, "climb", [3]), rerollBy("Knack"), [4]).progress.intent;
    expect(check(fight, "climb", [2], choices).total("check")).toBe(2);
  });

  test.each(["reroll", "Force Point"])(
    "a reroll and a Force Point both hold, the %s first",
    (first) => {
      const fight = alone([entry("talents/knack")], { forcePoints: 2, ...trained("climb") });
      const card = check(fight, "climb", [3]);
      const presses = [
        [rerollBy("Knack"), [12]],
        [said("Button.forcePoint"), [4]],
      ];
      for (const each of first === "reroll" ? presses : presses.toReversed()) press(card, ...each);
      expect(card.total("check")).toBe(12 + 5 + 4);
      expect(labels(card)).toEqual([]);
      const { forcePoints, used } = fight.state("hero");
      expect([forcePoints, used.filter(({ per }) => per === "day").length]).toEqual([1, 1]);
      card.undo();
      expect(fight.state("hero")).toMatchObject({ forcePoints: 2, used: [] });
    },
  );
});
