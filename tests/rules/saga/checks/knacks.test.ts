import { describe, expect, test } from "vitest";
import { said } from "../../support/texts.ts";
import { sagaFight, scores } from "../cast.ts";
import { entry } from "../content.ts";
import { skirmish } from "../rounds.ts";
import { alone, check, labels, press, refusals, rerollBy, trained } from "./rolling.ts";

const named = (rows) => rows.map((row) => [row[0].name, ...row.slice(1), row[0]]);
const bonus = (fight, skill) => check(fight, skill, [10]).total("check") - 10;

describe("taking 10 and 20", () => {
  test.each([10, 20])("taking %i needs no die, and offers no reroll", (take) => {
    const card = check(alone([entry("talents/knack")], trained("climb")), "climb", [], {
      take: String(take),
    });
    expect([card.total("check"), labels(card)]).toEqual([take + 5, []]);
  });

  test("neither is allowed in a fight while a foe stands", () => {
    const fight = skirmish();
    expect(refusals(fight, "climb", { take: "10" })).toEqual([
      said("underThreat", { name: "hero", takes: 10 }),
    ]);
    expect(refusals(fight, "climb", { take: "20" })).toEqual([
      said("underThreat", { name: "hero", takes: 20 }),
    ]);
    fight.state("foe").step = 5;
    expect(refusals(fight, "climb", { take: "10" })).toEqual([]);
  });

  test.each(
    named([
      [entry("species/gungan"), "swim"],
      [entry("species/mon-calamari"), "swim"],
      [entry("species/quarren"), "swim"],
      [entry("species/sullustan"), "climb"],
      [entry("species/wookiee"), "climb"],
    ]),
  )("a %s takes 10 on %s under threat, and no more than that", (_, skill, species) => {
    const fight = skirmish({ items: [species] });
    expect(refusals(fight, skill, { take: "10" })).toEqual([]);
    expect(refusals(fight, skill, { take: "20" })).toHaveLength(1);
    expect(refusals(fight, "jump", { take: "10" })).toHaveLength(1);
  });

  test("aiding another must be rolled", () => {
    const card = sagaFight({ hero: {}, ally: {} }).act("hero", "aidCheck", {
      at: "ally",
      with: { take: "10" },
      dice: [4],
    });
    expect(card.verdict).toBe("failure");
  });
});

describe("training and focus", () => {
  test("Skill Training and Skill Focus each give +5 to the chosen skill", () => {
    const training = entry("feats/skill-training", { skill: "mechanics" });
    const focus = entry("feats/skill-focus", { skill: "mechanics" });
    expect(bonus(alone([training]), "mechanics")).toBe(5);
    expect(refusals(alone([training]), "mechanics")).toEqual([]);
    expect(["mechanics", "pilot"].map((skill) => bonus(alone([training, focus]), skill))).toEqual([
      10, 0,
    ]);
  });

  test.each(
    named([
      [entry("species/bothan"), "gatherInformation", 0],
      [entry("species/cerean"), "initiative", -1],
      [entry("species/ewok"), "survival", 0],
      [entry("species/ithorian"), "lifeSciences", 0],
      [entry("species/mon-calamari"), "perception", 1],
      [entry("species/quarren"), "persuasion", -1],
      [entry("species/rodian"), "survival", -1],
    ]),
  )("a %s has Skill Focus in %s once trained", (_, skill, ability, species) => {
    expect(bonus(alone([species]), skill)).toBe(ability);
    expect(bonus(alone([species], trained(skill)), skill)).toBe(ability + 10);
  });
});

describe("the untrained", () => {
  test("Knowledge reaches only DC 10, unless one is trained or Educated", () => {
    const hard = { difficulty: 11 };
    expect(refusals(alone(), "technology", { difficulty: 10 })).toEqual([]);
    expect(refusals(alone(), "technology", hard)).toEqual([
      said("uncommonKnowledge", { difficulty: 10 }),
    ]);
    expect(check(alone(), "technology", [18]).texts).toContainEqual(
      said("commonKnowledge", { difficulty: 10 }),
    );
    for (const fight of [alone([entry("talents/educated")]), alone([], trained("technology"))]) {
      expect(refusals(fight, "technology", hard)).toEqual([]);
      expect(check(fight, "technology", [18]).texts).not.toContainEqual(said("commonKnowledge"));
    }
    expect(bonus(alone([entry("talents/educated")]), "technology")).toBe(0);
  });

  test("some uses take training where the skill does not", () => {
    const use = { skillUse: "softenFall" };
    expect(refusals(alone(), "acrobatics")).toEqual([]);
    expect(refusals(alone(), "acrobatics", use)).toEqual([
      said("trainedUse", { skill: "acrobatics" }),
    ]);
    expect(refusals(alone([], trained("acrobatics")), "acrobatics", use)).toEqual([]);
  });

  test("a basic processor knows only four skills untrained", () => {
    const droid = alone([entry("equipment/basic-processor")], {
      nature: "droid",
      ...trained("pilot"),
    });
    const allowed = ["acrobatics", "climb", "jump", "perception", "pilot"];
    expect(allowed.flatMap((skill) => refusals(droid, skill))).toEqual([]);
    expect(refusals(droid, "persuasion")).toEqual([
      said("Objection.basicProcessor", { skill: "persuasion" }),
    ]);
  });

  test("Use the Force needs Force Sensitivity", () => {
    expect(refusals(alone(), "useTheForce")).toEqual([said("needsSensitivity", { name: "hero" })]);
    expect(refusals(alone([entry("feats/force-sensitivity")]), "useTheForce")).toEqual([]);
  });

  test.each(["raging", "impatient"])("being %s bars the patient skills only", (trait) => {
    const fight = alone([], { timed: [{ kind: "bestowed", effects: [{ kind: "grant", trait }] }] });
    expect(refusals(fight, "stealth")).toEqual([
      said("noPatience", { name: "hero", skill: "stealth" }),
    ]);
    expect(refusals(fight, "climb")).toEqual([]);
  });

  test("Spontaneous Skill counts as training for one check a day", () => {
    const fight = alone([entry("talents/spontaneous-skill")]);
    const sudden = { spontaneous: true };
    expect(refusals(fight, "mechanics")).toHaveLength(1);
    expect(refusals(fight, "mechanics", sudden)).toEqual([]);
    expect(refusals(fight, "useTheForce", sudden)).toEqual([
      said("needsSensitivity", { name: "hero" }),
    ]);
    expect(check(fight, "mechanics", [10], sudden).total("check")).toBe(15);
    expect(check(fight, "pilot", [10], sudden).total("check")).toBe(10);
  });
});

describe("one skill in place of another", () => {
  test.each(
    named([
      [entry("talents/force-persuasion"), "persuasion", "useTheForce"],
      [entry("talents/force-intuition"), "initiative", "useTheForce"],
      [entry("talents/force-perception"), "perception", "useTheForce"],
      [entry("talents/force-pilot"), "pilot", "useTheForce"],
      [entry("talents/trace"), "gatherInformation", "useComputer"],
    ]),
  )("%s rolls %s with %s, as trained and with its own rerolls", (_, skill, other, talent) => {
    const knack = { type: "feat", id: "Flair", effects: [{ kind: "reroll", roll: skill }] };
    const items = [talent, knack, entry("equipment/basic-processor")];
    const fight = alone(items, { skills: { [other]: { trained: true, override: 12 } } });
    expect(refusals(fight, skill)).toEqual([]);
    expect(press(check(fight, skill, [3]), rerollBy("Flair"), [10]).total("check")).toBe(22);
  });

  test("the skill's own modifier stands where it is the better", () => {
    const fight = alone([entry("talents/force-pilot")], {
      abilities: scores({ dex: 4 }),
      ...trained("pilot", "useTheForce"),
    });
    expect(bonus(fight, "pilot")).toBe(9);
  });
});
