import { describe, expect, test } from "vitest";
import { saga } from "../../../../src/rules/saga/index.ts";
import { hasPersistentCondition } from "../../../../src/rules/saga/model/creature.ts";
import { trait } from "../cast.ts";
import { entry } from "../content.ts";
import { scene } from "../maps.ts";
import { hp, pass, spent } from "../rounds.ts";
import {
  atLevel,
  bonusOf,
  combat,
  hit,
  kindsOn,
  npc,
  refusals,
  snapshot,
  stepOf,
  table,
  use,
} from "./table.ts";

describe("a Wookiee's Rage", () => {
  // Strength 14, Dexterity 8 and Constitution 12.
  const wookiee = entry("species/wookiee");
  const attacks = (fight) =>
    ["sword", "pistol"].map((weapon) => bonusOf(fight, "hero", "foe", weapon));
  const worn = (fight) => [stepOf(fight, "hero"), hasPersistentCondition(fight.state("hero"))];

  test("is a swift action, and adds 2 to melee attacks and damage", () => {
    const fight = combat(wookiee);
    use(fight, "wookiee");
    expect(spent(fight)).toEqual(["swift"]);
    expect(attacks(fight)).toEqual([4, -1]);
    hit(fight, "hero", "foe", "sword");
    expect(hp(fight)).toBe(100 - 5 - 2 - 2);
  });

  test("lasts 5 rounds and the Constitution modifier, and then costs a persistent step", () => {
    const fight = combat(wookiee);
    use(fight, "wookiee");
    pass(fight, 6 * 3 - 1);
    expect(worn(fight)).toEqual([0, false]);
    const before = snapshot(fight);
    const card = fight.nextTurn();
    expect(worn(fight)).toEqual([1, true]);
    expect(attacks(fight)).toEqual([1, -2]);
    card.undo();
    expect(snapshot(fight)).toEqual(before);
  });

  test.each([
    ["endEncounter", ""],
    ["removeEffect", "0"],
  ])("with no tracker, %s ends it at the same price", (action, using) => {
    const fight = table(wookiee);
    use(fight, "wookiee");
    hit(fight, "hero");
    hit(fight, "hero");
    expect(kindsOn(fight, "hero")).toEqual(["rage"]);
    fight.act("hero", action, { using });
    expect(worn(fight)).toEqual([1, true]);
  });

  test.each(["restAfterRage", "rest"])("%s gives the step back", (action) => {
    const fight = table(wookiee);
    const offered = () =>
      saga
        .buttons(fight.actor("hero"), fight.world)
        .some((each) => each.action === "restAfterRage");
    use(fight, "wookiee");
    fight.act("hero", "endEncounter");
    expect(offered()).toBe(true);
    fight.act("hero", action);
    expect([...worn(fight), offered()]).toEqual([0, false, false]);
  });

  test("comes once a day, and once more for each Extra Rage", () => {
    const extra = entry("feats/extra-rage");
    const ragesWith = (...feats) => {
      const fight = table([wookiee, ...feats]);
      let rages = 0;
      for (; rages < 9 && refusals(fight, "wookiee").length === 0; rages++) {
        use(fight, "wookiee");
        fight.act("hero", "endEncounter");
      }
      return rages;
    };
    expect([ragesWith(), ragesWith(extra), ragesWith(extra, { ...extra, id: "more" })]).toEqual([
      1, 2, 3,
    ]);
  });

  test("Dreadful Rage makes the bonus 5, and only in a rage", () => {
    const fight = table([wookiee, entry("feats/dreadful-rage")]);
    expect(attacks(fight)).toEqual([2, -1]);
    use(fight, "wookiee");
    expect(attacks(fight)).toEqual([7, -1]);
    hit(fight, "hero", "foe", "sword");
    expect(hp(fight)).toBe(100 - 5 - 2 - 5);
  });

  test("rules out skills that take patience", () => {
    const fight = table(wookiee);
    const violations = (using) => fight.violations("hero", "skillCheck", { using });
    use(fight, "wookiee");
    expect([violations("stealth").length, violations("jump").length]).toEqual([1, 0]);
  });
});

describe("an Ithorian's Bellow", () => {
  const ithorian = entry("species/ithorian");
  const tough = (items) => npc({ overrides: { fortitude: 14 } }, items);

  test("is d20 + level against Fortitude for 3d6, half on a miss, and costs a step", () => {
    const fight = table(ithorian, atLevel(3), { tough: tough() });
    use(fight, "ithorian", { at: ["foe", "tough"], dice: [10, 3, 3, 3] });
    expect([hp(fight), hp(fight, "tough"), stepOf(fight, "hero")]).toEqual([91, 96, 1]);
  });

  test("each added die costs one step more", () => {
    const fight = table(ithorian);
    use(fight, "ithorian", { at: "foe", with: { bellowDice: 2 }, dice: [10, 1, 1, 1, 6, 6] });
    expect([hp(fight), stepOf(fight, "hero")]).toEqual([85, 3]);
  });

  test("Evasion halves a hit and avoids a miss", () => {
    const evasion = [trait("evasion")];
    const fight = table(ithorian, {}, { foe: npc({}, evasion), tough: tough(evasion) });
    use(fight, "ithorian", { at: ["foe", "tough"], dice: [10, 4, 4, 4] });
    expect([hp(fight), hp(fight, "tough")]).toEqual([94, 100]);
  });

  test("on a map it catches friend and foe in a cone of 6 squares", () => {
    const fight = scene("B H A . . . . F G", { H: { items: [ithorian] } });
    use(fight, "ithorian", { by: "H", with: { point: "5,0" }, dice: [10, 2, 2, 2] });
    expect(["B", "A", "F", "G"].map((ref) => hp(fight, ref))).toEqual([100, 94, 94, 100]);
  });
});
