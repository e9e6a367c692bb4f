import { describe, expect, test } from "vitest";
import { d6 } from "../../../src/rules/d6/index.ts";
import { sagaFantasy } from "../../../src/rules/saga-fantasy/index.ts";
import { CHALLENGES } from "../../../src/rules/saga/challenges.ts";
import { saga } from "../../../src/rules/saga/index.ts";
import { sw5e } from "../../../src/rules/sw5e/index.ts";
import { swurpg } from "../../../src/rules/swurpg/index.ts";
import { dummy, feat, levels, pistol, sagaFight } from "../saga/cast.ts";
import { armed, hp } from "../saga/rounds.ts";
import { Fight } from "../support/fight.ts";
import { checked, said } from "../support/texts.ts";

const HEROES = ["a", "b", "c", "d"];
const foe = (challengeLevel, more) => ({
  type: "npc",
  step: 5,
  overrides: { challengeLevel },
  ...more,
});

function party(foes = {}, heroes = {}) {
  const cast = HEROES.map((ref) => [ref, armed(0, [levels(1)], heroes[ref])]);
  return sagaFight({ ...Object.fromEntries(cast), ...foes });
}

const each = (fight, what) => HEROES.map((ref) => fight.state(ref)[what]);
const share = (fight, action, choices = {}) =>
  fight.act("a", action, { at: HEROES, with: choices });

describe("experience", () => {
  test("is 200 for each CL of the defeated, split evenly, and is given once", () => {
    const fight = party({
      x: foe(1),
      y: foe(4),
      living: foe(9, { step: 0 }),
    });
    const card = share(fight, "awardExperience");
    expect(each(fight, "experience")).toEqual([250, 250, 250, 250]);
    expect(fight.plan("a", "awardExperience", { at: HEROES }).missing).toBeDefined();
    card.undo();
    share(fight, "awardExperience", { eased: 50, each: 10 });
    expect(each(fight, "experience")).toEqual([135, 135, 135, 135]);
  });

  test("is a tenth for a hero five levels above the foe", () => {
    const fight = party({ x: foe(2) }, { c: { items: [levels(6)] }, d: { items: [levels(7)] } });
    share(fight, "awardExperience");
    expect(each(fight, "experience")).toEqual([100, 100, 100, 10]);
  });

  test("announces a level at 1,000", () => {
    expect(share(party(), "awardExperience", { each: 999 }).texts).not.toContainEqual(
      said("Line.levelEarned"),
    );
    expect(share(party(), "awardExperience", { each: 1000 }).texts).toContainEqual(
      said("levelEarned", { name: "a", level: 2 }),
    );
  });
});

test.each([
  [[3, 3, 3], [3, 3, 3, 3], 3, "challenging"],
  [[5, 5, 5], [3, 3, 3, 3], 5, "difficult"],
  [[6, 6, 6], [3, 3, 3], 7, "overwhelming"],
  [[3, 3, 3], [3, 3, 3, 3, 3], 2, "challenging"],
])(
  "foes of CL %j against heroes of levels %j make level %i: %s",
  (foes, heroes, level, verdict) => {
    const rated = CHALLENGES.rateEncounter(foes, heroes);
    expect([rated.level, checked(rated.difficulty)]).toEqual([level, said(verdict)]);
  },
);

test("splitting credits loses none", () => {
  const fight = party();
  share(fight, "splitCredits", { total: 1002 });
  expect(each(fight, "credits")).toEqual([251, 251, 250, 250]);
});

describe("gear that changes hands", () => {
  const packs = (quantity) => ({ type: "equipment", id: "packs", quantity });
  const held = (fight, ref) =>
    fight
      .actor(ref)
      .items.filter(({ type }) => type !== "class")
      .map(({ name, system }) => `${name} ${system.quantity ?? 1}`);

  test("part of a stack joins the taker's own, and undo takes it back", () => {
    const fight = party({}, { a: { items: [packs(5)], credits: 50 }, b: { items: [packs(1)] } });
    const card = fight.act("a", "give", {
      using: "packs",
      at: "b",
      with: { "count-packs": 2, credits: 20 },
    });
    expect([held(fight, "a"), held(fight, "b"), each(fight, "credits")]).toEqual([
      ["packs 3"],
      ["packs 3"],
      [30, 20, 0, 0],
    ]);
    card.undo();
    expect([held(fight, "a"), held(fight, "b"), each(fight, "credits")]).toEqual([
      ["packs 5"],
      ["packs 1"],
      [50, 0, 0, 0],
    ]);
  });

  test("looting takes the gear and the purse, but neither feats nor the owner's skill", () => {
    const items = [pistol({ overrides: { attack: 9 } }), feat("dodge")];
    const fight = party({ x: foe(1, { items, credits: 30 }) });
    fight.act("a", "loot", { at: "x" });
    expect([
      held(fight, "a"),
      fight.actor("x").items.map(({ id }) => id),
      fight.state("a").credits,
    ]).toEqual([["pistol 1"], ["dodge"], 30]);
    expect(fight.item("a", "pistol")).toMatchObject({
      equipped: false,
      overrides: { attack: null },
    });
  });

  test.each([
    ["a foe who stands", "x"],
    ["a fallen hero", "b"],
  ])("%s cannot be looted", (_, at) => {
    const fight = party(
      { x: { type: "npc", ...dummy(), credits: 5 } },
      { b: { step: 5, credits: 5 } },
    );
    expect(checked(fight.plan("a", "loot", { at }).missing)).toEqual(
      said("notBeaten", { name: at }),
    );
  });
});

describe("the GM's damage and healing", () => {
  const HURT = { hp: { value: 20, max: 40 } };

  test.each([
    ["Saga", saga, { ...HURT, reductions: [{ value: 2 }] }, 13],
    ["Saga fantasy", sagaFantasy, HURT, 11],
    ["SW5e", sw5e, HURT, 11],
    ["SWURPG", swurpg, HURT, 11],
  ])("goes through %s's own procedure", (_, ruleset, victim, left) => {
    const fight = new Fight(ruleset, { a: victim, b: HURT });
    const at = ["a", { ref: "b", with: { half: true } }];
    fight.act("a", "harmOrHeal", { at, with: { amount: "2d6 + 2" }, dice: [3, 4] });
    expect([hp(fight, "a"), hp(fight, "b")]).toEqual([left, 16]);
    fight.act("a", "harmOrHeal", { at: "b", with: { amount: "99", effect: "healing" } });
    expect(hp(fight, "b")).toBe(40);
  });

  test("is resisted with Strength in D6, and takes a die code", () => {
    const fight = new Fight(d6, { a: {} });
    fight.act("a", "harmOrHeal", {
      at: "a",
      with: { amount: "3D+1" },
      dice: [2, 2, 2, 3, 3],
    });
    expect(fight.state("a").wound).toBe("wounded");
  });
});
