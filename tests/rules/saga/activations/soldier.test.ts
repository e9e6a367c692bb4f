import { describe, expect, test } from "vitest";
import { said, says } from "../../support/texts.ts";
import { scores } from "../cast.ts";
import { entry } from "../content.ts";
import { drag, scene } from "../maps.ts";
import { hp, pass, skilled, spent } from "../rounds.ts";
import {
  bonusOf,
  combat,
  hit,
  hurt,
  npc,
  refusals,
  snapshot,
  someone,
  stepOf,
  table,
  use,
} from "./table.ts";

test("Battle Analysis, on a 15, names those at half hit points or fewer, but not the hidden", () => {
  const others = {
    foe: npc(hurt(50)),
    ally: someone([], hurt(51)),
    lurker: npc({ hidden: true, ...hurt(1) }),
  };
  const fight = table(entry("talents/battle-analysis"), skilled("tactics", 0), others);
  const named = (die) =>
    use(fight, "battle-analysis", { dice: [die] })
      .textsOf("isAtHalf")
      .map(({ args }) => args.name);
  expect([named(14), named(15)]).toEqual([[], ["foe"]]);
});

describe("Draw Fire", () => {
  const draw = entry("talents/draw-fire");
  const soldier = skilled("persuasion", 0);
  const barred = (fight, by, at) =>
    says(fight.violations(by, "attack", { using: "pistol", at }), "drawsFire");

  test("a foe whose Will is beaten may attack only the soldier, for a round", () => {
    const fight = combat(draw, soldier, { steady: npc({ overrides: { will: 11 } }) });
    use(fight, "draw-fire", { dice: [11] });
    pass(fight, 1);
    expect([
      barred(fight, "foe", "ally"),
      barred(fight, "foe", "hero"),
      barred(fight, "steady", "ally"),
    ]).toEqual([true, false, false]);
    pass(fight, 3);
    expect(barred(fight, "foe", "ally")).toBe(false);
  });

  test.each([
    ["within 6 squares", "A . . . . . H . F", true],
    ["beyond 6 squares", "A . . . . . . H . F", false],
    ["while the soldier has cover", "H A . . F", false],
  ])("an ally %s", (_, drawing, covered) => {
    const fight = scene(drawing, { H: { items: [draw], ...soldier } });
    use(fight, "draw-fire", { by: "H", dice: [20] });
    expect(barred(fight, "F", "A")).toBe(covered);
  });
});

describe("Harm's Way", () => {
  const harmsWay = entry("talents/harms-way");
  const shoot = (fight, by = "foe", at = "ally") =>
    fight.act(by, "attack", { using: "pistol", at });
  const guarding = () => {
    const fight = combat(harmsWay, { overrides: { reflex: 12 } });
    use(fight, "harms-way", { at: "ally" });
    return fight;
  };

  test.each([
    ["interpose", 12, [95, 100]],
    ["decline", 10, [100, 95]],
  ])("the soldier can %s before the roll", (answer, defense, left) => {
    const fight = guarding();
    pass(fight, 1);
    const before = snapshot(fight);
    const card = shoot(fight);
    expect(card.offers).toMatchObject([{ kind: "harmsWay", to: "hero" }]);
    expect(card.answer(answer, [15]).total("against", { defense: "reflex" })).toBe(defense);
    expect([hp(fight, "hero"), hp(fight, "ally")]).toEqual(left);
    card.undo();
    expect(snapshot(fight)).toEqual(before);
  });

  test("it is once a round, and lasts until the soldier's next turn", () => {
    const fight = guarding();
    expect(refusals(fight, "harms-way", { at: "ally" })).toEqual([
      said("noUsesLeft", { name: "Harm's Way" }),
    ]);
    pass(fight, 4);
    expect(hit(fight, "foe", "ally").offers).toEqual([]);
  });

  test("the ally must stay adjacent", () => {
    const fight = scene(". H A . . F", { H: { items: [harmsWay] } });
    use(fight, "harms-way", { by: "H", at: "A" });
    drag(fight, "0,0");
    expect(hit(fight, "F", "A").offers).toEqual([]);
  });
});

test("Indomitable is five steps up, once a day for each pick, and leaves persistent conditions", () => {
  const picks = [entry("talents/indomitable"), entry("talents/indomitable", { id: "again" })];
  const fight = table(picks, { step: 4, persistent: ["Poison"] });
  use(fight, "indomitable");
  expect([stepOf(fight, "hero"), fight.state("hero").persistent]).toEqual([0, ["Poison"]]);
  expect(refusals(fight, "indomitable")).toEqual([]);
  use(fight, "indomitable");
  fight.act("hero", "endEncounter");
  expect(refusals(fight, "indomitable")).toEqual([said("noUsesLeft", { name: "Indomitable" })]);
});

describe("Unbalance Opponent", () => {
  const unbalance = entry("talents/unbalance-opponent");
  const strong = (more) => npc({ abilities: scores({ str: 3 }), ...more });

  test("the named foe loses its Strength bonus to hit the brawler, and nothing else", () => {
    const fight = table(unbalance, {}, { foe: strong(), other: strong() });
    use(fight, "unbalance-opponent", { at: "foe" });
    const pairs = [
      ["foe", "hero"],
      ["foe", "ally"],
      ["other", "hero"],
    ];
    expect(pairs.map(([by, at]) => bonusOf(fight, by, at, "sword"))).toEqual([0, 3, 3]);
    hit(fight, "foe", "hero", "sword");
    expect(hp(fight, "hero")).toBe(92);
  });

  test("it must be within one size", () => {
    const against = (size) =>
      refusals(table(unbalance, {}, { foe: strong({ size }) }), "unbalance-opponent", { at: "foe" })
        .length;
    expect(["tiny", "small", "large", "huge"].map(against)).toEqual([1, 0, 0, 1]);
  });
});

test("Extreme Effort adds 5 to one Strength check or Strength skill that round", () => {
  const fight = combat(entry("talents/extreme-effort"));
  const check = (action, using) => fight.act("hero", action, { using, dice: [10] }).total("check");
  use(fight, "extreme-effort");
  expect(spent(fight)).toEqual(["swift", "swift"]);
  expect([
    check("skillCheck", "perception"),
    check("skillCheck", "climb"),
    check("skillCheck", "climb"),
  ]).toEqual([10, 15, 10]);
  use(fight, "extreme-effort");
  expect(check("abilityCheck", "str")).toBe(15);
  use(fight, "extreme-effort");
  pass(fight, 3);
  expect(check("abilityCheck", "str")).toBe(10);
});
