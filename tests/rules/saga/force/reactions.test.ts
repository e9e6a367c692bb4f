import { describe, expect, test } from "vitest";
import { said } from "../../support/texts.ts";
import { pistol, sword } from "../cast.ts";
import { entry } from "../content.ts";
import { adept, duel, foe, hp, rolls, suite, use } from "./adepts.ts";

describe("Negate Energy", () => {
  const shot = (more = {}, weapon = pistol({ damage: "15" })) => {
    const fight = duel(
      [entry("powers/negate-energy")],
      { hp: 50, ...more },
      { F: foe({ items: [weapon] }) },
    );
    return { fight, card: fight.act("F", "attack", { using: weapon.id, at: "H", dice: [19] }) };
  };

  test("stops a hit whose damage its check meets, and is spent either way", () => {
    for (const [d20, left] of [
      [5, 50],
      [4, 35],
    ]) {
      const { fight, card } = shot();
      expect(card.offers).toMatchObject([{ to: "H", options: ["negate", "decline"] }]);
      card.answer("negate", [d20]);
      expect([hp(fight, "H"), suite(fight)]).toEqual([
        left,
        [said("Force.usesLeft", { power: "Negate Energy", left: 0, uses: 1 })],
      ]);
    }
  });

  test("heals that much for a Force Point, which a failure does not cost", () => {
    for (const [d20, after] of [
      [5, [65, 0]],
      [4, [35, 1]],
    ]) {
      const { fight, card } = shot({ forcePoints: 1 });
      card.answer("absorb", [d20]);
      expect([hp(fight, "H"), fight.state("H").forcePoints]).toEqual(after);
    }
  });

  test("is not offered against a blade, or to the flat-footed", () => {
    expect(shot({}, sword({ damage: "15" })).card.offers).toEqual([]);
    expect(shot({ flatFooted: true }).card.offers).toEqual([]);
  });
});

describe("Rebuke", () => {
  /** H's Force Stun has a check of 17, which is worth one step to either of them. */
  const stunned = (items = [], more = {}) => {
    const F = adept([entry("powers/rebuke")], { type: "npc", ...more });
    const fight = duel([entry("powers/force-stun"), ...items], {}, { F });
    return {
      card: use(fight, { at: "F", dice: [7] }),
      steps: () => ["H", "F"].map((ref) => fight.state(ref).step),
      fight,
    };
  };

  test("cancels a power whose check it meets", () => {
    for (const [d20, after] of [
      [6, [0, 1]],
      [7, [0, 0]],
      [11, [0, 0]],
    ]) {
      const { card, steps, fight } = stunned();
      expect(card.answer("rebuke", [d20]).offers).toEqual([]);
      expect([steps(), suite(fight, "F")]).toEqual([
        after,
        [said("Force.usesLeft", { power: "Rebuke", left: 0, uses: 1 })],
      ]);
    }
  });

  test("turns it back if it wins by 5", () => {
    const { card, steps } = stunned();
    card.answer("rebuke", [12]).answer("turn");
    expect(steps()).toEqual([1, 0]);
  });

  test("turned back twice, it strikes both, but for one who spends a Force Point", () => {
    const both = stunned([entry("powers/rebuke")]);
    both.card.answer("rebuke", [12]).answer("turn").answer("rebuke", [12]).answer("turn");
    expect(both.steps()).toEqual([1, 1]);
    const one = stunned([entry("powers/rebuke")], { forcePoints: 1 });
    one.card
      .answer("rebuke", [12])
      .answer("turn")
      .answer("rebuke", [12])
      .answer("turn")
      .answer("escape");
    expect([one.steps(), one.fight.state("F").forcePoints]).toEqual([[1, 0], 0]);
  });
});

test.each([
  [5, 5, 88],
  [5, 4, 76],
  [4, 4, 100],
])(
  "Deflect against Force Lightning, rolled %i and %i, leaves %i hit points",
  (lightning, deflect, left) => {
    const F = adept([entry("talents/deflect"), sword({ group: "lightsabers" })], { type: "npc" });
    const fight = duel([entry("powers/force-lightning")], {}, { F });
    use(fight, { at: "F", dice: rolls(lightning, 8) }).answer("deflect", [deflect]);
    expect(hp(fight)).toBe(left);
  },
);
