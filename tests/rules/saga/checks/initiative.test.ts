import { describe, expect, test } from "vitest";
import { said } from "../../support/texts.ts";
import { sagaFight } from "../cast.ts";
import { entry } from "../content.ts";
import { countOf, whoseTurn } from "../rounds.ts";
import { labels, press, rerollBy } from "./rolling.ts";

const reroll = (source, name) => said("whose", { button: rerollBy(source), name });

/** Initiative +0 for both. The dice fall to "a" and then to "b". */
function seated(a, b = {}) {
  const skills = { initiative: { override: 0 } };
  return sagaFight({ a: { skills, ...a }, b: { skills, ...b } }).seat({ a: {}, b: {} });
}

describe("initiative rerolls", () => {
  test("a Cerean's reroll on the card that starts the fight changes who goes first", () => {
    const fight = seated({ items: [entry("species/cerean")] });
    const card = fight.track("startCombat", { dice: [3, 10] });
    expect(whoseTurn(fight)).toBe("b");
    press(card, reroll("Cerean", "a"), [17]);
    expect([countOf(fight, "a"), countOf(fight, "b"), whoseTurn(fight)]).toEqual([17, 10, "a"]);
  });

  test("Improved Initiative must keep the second roll", () => {
    const fight = seated({ items: [entry("talents/improved-initiative")] });
    press(
      fight.track("rollInitiative", { at: "a", dice: [12] }),
      reroll("Improved Initiative", "a"),
      [2],
    );
    expect(countOf(fight, "a")).toBe(2);
  });

  test("two can use Knack on one card, and each pays for it", () => {
    const lucky = { items: [entry("talents/knack")] };
    const fight = seated(lucky, lucky);
    const card = fight.track("startCombat", { dice: [3, 10] });
    press(card, reroll("Knack", "a"), [14]);
    expect(fight.state("b").used).toEqual([]);
    press(card, reroll("Knack", "b"), [5]);
    expect([countOf(fight, "a"), countOf(fight, "b")]).toEqual([14, 10]);
    expect(["a", "b"].map((ref) => fight.state(ref).used.length)).toEqual([1, 1]);
    card.undo();
    expect(["a", "b"].map((ref) => fight.state(ref).used.length)).toEqual([0, 0]);
  });

  test.each([
    [2, 9, 0],
    [19, 19, 0],
    [20, 20, 1],
  ])(
    "Foresight: after a 9, a %i gives %i and leaves %i Force Points of 1",
    (second, count, left) => {
      const fight = seated({ items: [entry("talents/foresight")], forcePoints: 1 });
      press(fight.track("rollInitiative", { at: "a", dice: [9] }), reroll("Foresight", "a"), [
        second,
      ]);
      expect([countOf(fight, "a"), fight.state("a").forcePoints]).toEqual([count, left]);
    },
  );

  test("Foresight is not offered without a Force Point", () => {
    const fight = seated({ items: [entry("talents/foresight")] });
    expect(labels(fight.track("rollInitiative", { at: "a", dice: [9] }))).toEqual([]);
  });

  test("the card says nothing of a hidden fighter's reroll", () => {
    const fight = seated({ items: [entry("species/cerean")], hidden: true });
    const card = press(
      fight.track("rollInitiative", { at: "a", dice: [9] }),
      reroll("Cerean", fight.actor("a").name),
      [11],
    );
    expect([countOf(fight, "a"), card.texts]).toEqual([11, []]);
  });
});
