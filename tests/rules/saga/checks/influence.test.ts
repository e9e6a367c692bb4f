import { describe, expect, test } from "vitest";
import { said } from "../../support/texts.ts";
import { dummy, scores } from "../cast.ts";
import { entry } from "../content.ts";
import { armed, gun, meeting, MISS, pass, skirmish, spent } from "../rounds.ts";
import { labels, press, rerollBy } from "./rolling.ts";

/** Reflex 13 with its Dexterity and 10 without, Initiative +3 and Will 14. */
const foe = (more) =>
  dummy({ abilities: scores({ dex: 3 }), overrides: { will: 14, threshold: 99 }, ...more });
const BEAST = { abilities: { int: 2 } };
const hero = (items = [], more) => armed(0, [gun(), ...items], more);
const use = (fight, action, dice, choices) =>
  fight.act("hero", action, { at: "foe", with: choices, dice });
const reflexMet = (fight, by = "hero") =>
  fight.act(by, "attack", MISS).total("against", { defense: "reflex" });

describe("feint", () => {
  test("meeting the target's Initiative denies it Dexterity against one's own first attack next round", () => {
    const fight = skirmish(hero(), foe());
    expect(use(fight, "feintAt", [13, 10]).verdict).toBe("success");
    expect(spent(fight)).toEqual(["standard"]);
    pass(fight, 2);
    expect(reflexMet(fight, "ally")).toBe(13);
    pass(fight, 1);
    expect([reflexMet(fight), reflexMet(fight)]).toEqual([10, 13]);
  });

  test("only the first attack of a full attack gains by it", () => {
    const fight = skirmish(hero([gun({ id: "second" })]), foe());
    use(fight, "feintAt", [13, 10]);
    pass(fight, 3);
    const card = use(fight, "fullAttack", [1, 1], { secondWeapon: "second" });
    expect(card.totals("against", { defense: "reflex" })).toEqual([10, 13]);
  });

  test("it is lost if that round goes by", () => {
    const fight = skirmish(hero(), foe());
    use(fight, "feintAt", [13, 10]);
    pass(fight, 6);
    expect(reflexMet(fight)).toBe(13);
  });

  test.each([
    [12, 13],
    [13, 10],
  ])("with no tracker, %i against 13 leaves Reflex %i", (die, reflex) => {
    const fight = meeting(hero(), foe());
    use(fight, "feintAt", [die, 10]);
    expect(reflexMet(fight)).toBe(reflex);
  });

  test("it is −5 against a beast", () => {
    expect(use(meeting(hero(), foe(BEAST)), "feintAt", [13, 10]).total("check")).toBe(8);
  });

  test("the target has its own rerolls, and no Force Point", () => {
    const fight = meeting(
      hero(),
      foe({ items: [entry("talents/improved-initiative")], forcePoints: 1 }),
    );
    const card = use(fight, "feintAt", [13, 10]);
    expect(labels(card)).toEqual([rerollBy("Improved Initiative")]);
    expect(press(card, rerollBy("Improved Initiative"), [11]).verdict).toBe("failure");
    expect(reflexMet(fight)).toBe(13);
  });
});

describe("intimidate", () => {
  test("it must meet Will, with the upper hand counted", () => {
    const fight = meeting(hero(), foe());
    expect(use(fight, "intimidate", [18], { upperHand: -5 }).verdict).toBe("failure");
    expect(fight.state("foe").timed).toEqual([]);
    expect(use(fight, "intimidate", [9], { upperHand: 5 }).texts).toContainEqual(
      said("Line.intimidated", { name: "foe" }),
    );
    expect(fight.state("foe").timed).toMatchObject([{ other: "hero", ends: "encounter" }]);
  });

  test("it takes a full round, or a standard action with Presence", () => {
    const cost = (items) => {
      const fight = skirmish(hero(items), foe());
      use(fight, "intimidate", [2]);
      return spent(fight);
    };
    expect([[], [entry("talents/presence")]].map(cost)).toEqual([["full"], ["standard"]]);
  });

  test("a Wookiee rerolls it, but not a change of attitude", () => {
    const fight = meeting(hero([entry("species/wookiee")]), foe());
    expect(
      ["intimidate", "changeAttitude"].map((action) => labels(use(fight, action, [2]))),
    ).toEqual([[rerollBy("Wookiee")], []]);
  });
});

describe("change attitude", () => {
  test("each success is one step better, and the next check starts from there", () => {
    const fight = meeting(hero([], { skills: { persuasion: { override: 10 } } }), foe());
    const cards = [13, 14, 14, 14, 14].map((die) => use(fight, "changeAttitude", [die]));
    expect(cards.map((card) => card.total("check"))).toEqual([13, 14, 19, 22, 24]);
    expect(cards.at(-1).texts).toContainEqual(said("attitudeChanged", { attitude: "helpful" }));
    expect(fight.violations("hero", "changeAttitude", { at: "foe" })).toEqual([
      said("alreadyHelpful", { name: "foe" }),
    ]);
  });

  test("Charm Beast rolls Use the Force on a beast, with no penalty for language", () => {
    const total = (items, target) => {
      const fight = meeting(
        hero(items, { skills: { useTheForce: { trained: true, override: 9 } } }),
        foe(target),
      );
      return use(fight, "changeAttitude", [10], { attitudeNow: "friendly" }).total("check");
    };
    const charm = [entry("talents/charm-beast")];
    expect([total([], BEAST), total(charm, BEAST), total(charm, {})]).toEqual([5, 19, 10]);
  });
});
