import { describe, expect, test } from "vitest";
import { featuresOf } from "../../../../src/rules/saga/activations/features.ts";
import { saga } from "../../../../src/rules/saga/index.ts";
import { checked, idOf, said } from "../../support/texts.ts";
import { reasonFor } from "../blows.ts";
import { feat, levels, trait } from "../cast.ts";
import { scene } from "../maps.ts";
import { hp, pass, reflex, skilled, spent } from "../rounds.ts";
import {
  atLevel,
  bonusOf,
  combat,
  hurt,
  npc,
  refusals,
  snapshot,
  someone,
  stepOf,
  table,
  use,
} from "./table.ts";

const trick = (...activations) => feat("trick", { key: "trick", name: "Trick", activations });
const gives = (target, value, more) => ({ effects: [{ target, value }], ...more });
const listed = (fight) =>
  featuresOf(fight.actor("hero")).map(({ label, left, most }) => [
    idOf(checked(label)),
    left,
    most,
  ]);

describe("the list of features", () => {
  test("copies of an item share one entry, and add their uses", () => {
    const one = trick({ per: "day", uses: 2 });
    const fight = table([one, { ...one, id: "copy" }]);
    use(fight, "copy");
    expect(listed(fight)).toEqual([["Trick", 3, 4]]);
  });

  test("one from a later level waits for that level of its class, or else of the character", () => {
    const activations = [{ name: "Early" }, { name: "Late", fromLevel: 3 }];
    const names = (items) => listed(table(items)).map(([name]) => name);
    expect(names([levels(2, { activations }), levels(5, { id: "other" })])).toEqual(["Early"]);
    expect(names([levels(3, { activations })])).toEqual(["Early", "Late"]);
    expect(names([trick(...activations)])).toEqual(["Early"]);
    expect(names([trick(...activations), levels(3)])).toEqual(["Early", "Late"]);
  });

  test("each has a button under their own heading, and stowed gear has none", () => {
    const fight = table([trick({}), { type: "equipment", id: "kit", activations: [{}] }]);
    const buttons = saga
      .buttons(fight.actor("hero"), fight.world)
      .filter(({ action }) => action === "useFeature");
    expect(buttons.map(({ using, place }) => [using, checked({ key: place.heading })])).toEqual([
      ["trick:0", said("Heading.features")],
    ]);
    expect(reasonFor(() => use(fight, "kit"))).toBe("SAGA.Problem.noFeature");
  });
});

describe("its price", () => {
  test.each([
    ["full", ["full"]],
    ["twoSwift", ["swift", "swift"]],
    ["reaction", []],
  ])("%s", (cost, actions) => {
    const fight = combat(trick({ cost }));
    use(fight, "trick");
    expect(spent(fight)).toEqual(actions);
  });

  test.each([
    ["round", (fight) => pass(fight, 3)],
    ["encounter", (fight) => fight.act("hero", "endEncounter")],
    ["day", (fight) => fight.act("hero", "rest")],
  ])("a use each %s comes back with the next", (per, wait) => {
    const fight = combat(trick({ cost: "free", per }));
    use(fight, "trick");
    expect(refusals(fight, "trick")).toEqual([said("noUsesLeft", { name: "Trick" })]);
    wait(fight);
    expect(refusals(fight, "trick")).toEqual([]);
  });

  test("a Force Point is spent, and is missed when there is none", () => {
    const fight = table(trick({ costsForcePoint: true }), { forcePoints: 1 });
    expect(refusals(fight, "trick")).toEqual([]);
    use(fight, "trick");
    expect(fight.state("hero").forcePoints).toBe(0);
    expect(refusals(fight, "trick")).toHaveLength(1);
  });

  test("a formula that cannot be read is refused, and nothing is spent", () => {
    const fight = table(trick({ per: "day", results: [{ damage: "2d6" }] }));
    fight.item("hero", "trick").activations[0].results[0].damage = "lots";
    expect(reasonFor(() => use(fight, "trick"))).toBe("BB.Problem.formula");
    expect(fight.state("hero").used).toEqual([]);
  });
});

describe("its check", () => {
  const tiers = trick({
    per: "day",
    check: "acrobatics",
    results: [
      gives("reflex", 1, { difficulty: 10 }),
      gives("reflex", 3, { difficulty: 20 }),
      gives("will", 2, { difficulty: 20 }),
    ],
  });

  test.each([
    [9, "failure", 10, 10],
    [10, "success", 11, 10],
    [20, "success", 13, 12],
  ])(
    "a %i reaches the best results that it can, and spends the use",
    (die, verdict, ...defenses) => {
      const fight = table(tiers);
      expect(use(fight, "trick", { dice: [die] }).verdict).toBe(verdict);
      expect([reflex(fight), fight.stats("hero").will.total]).toEqual(defenses);
      expect(listed(fight)).toEqual([["Trick", 0, 1]]);
    },
  );

  test("a Force Point can be added to it afterwards", () => {
    const fight = table(tiers, { forcePoints: 1 });
    use(fight, "trick", { dice: [8] }).correct({ forcePoint: true }, [2]);
    expect([reflex(fight), fight.state("hero").forcePoints]).toEqual([11, 0]);
  });

  test("with no check, a DC and a defense stop nothing", () => {
    const fight = table(
      trick({
        who: "target",
        against: "will",
        results: [
          { difficulty: 15, steps: 1 },
          { difficulty: 25, steps: 3 },
        ],
      }),
    );
    use(fight, "trick", { at: "foe" });
    expect(stepOf(fight, "foe")).toBe(1);
  });

  test("a skill that needs training is objected to without it", () => {
    expect(refusals(table(trick({ check: "mechanics" })), "trick")).toEqual([
      said("Objection.untrained", { skill: "mechanics" }),
    ]);
    expect(refusals(table(trick({ check: "mechanics" }), skilled("mechanics")), "trick")).toEqual(
      [],
    );
  });
});

describe("its targets", () => {
  const blast = (more) =>
    trick({
      who: "foes",
      check: "level",
      against: "reflex",
      halfOnMiss: true,
      results: [{ damage: "2d6+1", steps: 1, prone: true }],
      ...more,
    });
  const foes = { nimble: npc({ overrides: { reflex: 14 } }), droid: npc({ nature: "droid" }) };

  test("one roll meets each defense, damage is rolled once, and a miss takes only half of that", () => {
    const fight = table(blast(), atLevel(3), foes);
    const before = snapshot(fight);
    const card = use(fight, "trick", { dice: [10, 4, 4] });
    const state = (ref) => [hp(fight, ref), stepOf(fight, ref), fight.state(ref).prone];
    expect(["foe", "nimble", "ally"].map(state)).toEqual([
      [91, 1, true],
      [96, 0, false],
      [100, 0, false],
    ]);
    card.undo();
    expect(snapshot(fight)).toEqual(before);
  });

  test("anyone in a group can be switched off", () => {
    const fight = table(blast(), {}, foes);
    use(fight, "trick", { at: { ref: "foe", with: { included: false } }, dice: [20, 4, 4] });
    expect([hp(fight), hp(fight, "nimble")]).toEqual([100, 91]);
  });

  test("what affects the mind passes a droid by, and fear the fearless", () => {
    const fight = table(
      blast({ descriptors: ["mindAffecting", "fear"] }),
      {},
      { ...foes, brave: npc({}, [trait("fearless")]) },
    );
    use(fight, "trick", { dice: [20, 4, 4] });
    expect(["foe", "droid", "brave"].map((ref) => hp(fight, ref))).toEqual([91, 100, 100]);
  });

  test("on a map, a group is those in range and in sight", () => {
    const items = [trick({ who: "foes", range: 2, results: [{ steps: 1 }] })];
    const fight = scene("W|H . F G", { H: { items } });
    use(fight, "trick", { by: "H" });
    expect(["W", "F", "G"].map((ref) => stepOf(fight, ref))).toEqual([0, 1, 0]);
  });

  test("one for a target needs one, and only one", () => {
    const fight = table(trick({ who: "target" }));
    expect(reasonFor(() => use(fight, "trick"))).toBe("SAGA.Missing.target");
    expect(refusals(fight, "trick", { at: ["foe", "ally"] })).toEqual([
      said("Objection.tooManyTargets", { name: "Trick", most: 1 }),
    ]);
  });

  test("one for oneself ignores whoever is targeted", () => {
    const fight = table(
      trick({ results: [{ healsPerLevel: 2, says: "<b>Ah</b>" }] }),
      { ...hurt(50), ...atLevel(4) },
      { foe: npc(hurt(50)) },
    );
    expect(use(fight, "trick", { at: "foe" }).texts.map(idOf)).toContain("<b>Ah</b>");
    expect([hp(fight, "hero"), hp(fight)]).toEqual([58, 50]);
  });

  test("a bonus against a group counts against each of them, and nobody else", () => {
    const fight = table(
      trick({
        who: "foes",
        results: [gives("attack", 2, { againstTarget: true, lasts: "encounter" })],
      }),
      {},
      foes,
    );
    use(fight, "trick");
    expect(["foe", "nimble", "ally"].map((ref) => bonusOf(fight, "hero", ref))).toEqual([2, 2, 0]);
  });
});

describe("how long it lasts", () => {
  test.each([
    ["thisTurn", 1],
    ["nextTurn", 3],
    ["theirTurn", 3],
    ["endOfNextTurn", 4],
    ["minute", 30],
  ])("%s ends after %i changes of turn", (lasts, turns) => {
    const fight = combat(trick({ who: "ally", results: [gives("will", 2, { lasts })] }));
    use(fight, "trick", { at: "ally" });
    pass(fight, turns - 1);
    expect(fight.stats("ally").will.total).toBe(12);
    pass(fight, 1);
    expect(fight.stats("ally").will.total).toBe(10);
  });

  test("using it again renews it, and another activation of the item leaves it be", () => {
    const lasting = (target) => ({ results: [gives(target, 2, { lasts: "encounter" })] });
    const fight = table(trick(lasting("reflex"), lasting("will")));
    for (const id of ["trick:0", "trick:0", "trick:1"]) use(fight, id);
    expect([reflex(fight), fight.stats("hero").will.total]).toEqual([12, 12]);
  });
});

describe("showing an item", () => {
  const show = (more) =>
    table([], {}, { hero: someone([feat("trick", { name: "Trick", ...more })]) }).act(
      "hero",
      "showItem",
      { using: "trick" },
    );

  test("its description is plain text, and its reminder follows", () => {
    const notes =
      "<p>Fast &amp; <b>loose</b>, if 1 &lt; 2.</p><ul><li>See @UUID[Item.x]{Dodge}&#33;</li></ul>";
    expect(show({ notes, reminder: "Ask <first>." }).texts.map(idOf)).toEqual([
      "Fast & loose, if 1 < 2.",
      "See Dodge!",
      "Ask <first>.",
    ]);
  });

  test("a secret block stays secret", () => {
    expect(
      show({
        notes: '<p>Old.</p><section id="a" class="secret"><p>Cursed.</p></section>',
      }).texts.map(idOf),
    ).toEqual(["Old."]);
  });
});
