import { describe, expect, test } from "vitest";
import { powerLimit, suiteOf } from "../../../../src/rules/saga/force/suite.ts";
import { hasPersistentCondition } from "../../../../src/rules/saga/model/creature.ts";
import { idOf, said } from "../../support/texts.ts";
import { reasonFor } from "../blows.ts";
import { armor, levels, scores, trait } from "../cast.ts";
import { entry } from "../content.ts";
import { scene } from "../maps.ts";
import { hp, pass, reflex, skilled, spent } from "../rounds.ts";
import {
  atLevel,
  bonusOf,
  combat,
  hit,
  hurt,
  npc,
  refusals,
  someone,
  stepOf,
  table,
  use,
} from "./table.ts";

const adept = { forcePoints: 2, ...skilled("useTheForce", 0) };
const sensitive = trait("forceSensitive");

describe("regaining a power", () => {
  const withSpentPowers = (talent) => {
    const fight = table(
      [talent, sensitive, entry("powers/surge"), entry("powers/force-slam")],
      adept,
    );
    const { items } = fight.actor("hero");
    fight.state("hero").used = items
      .filter(({ type }) => type === "power")
      .map((power) => ({ what: powerLimit(power, items).what, per: "encounter" }));
    return fight;
  };
  const left = (fight) => suiteOf(fight.actor("hero")).map((row) => row.left);

  test.each([
    [14, [0, 0]],
    [15, [0, 1]],
  ])("Force Focus, on a %i, brings back the chosen one from 15", (die, uses) => {
    const fight = withSpentPowers(entry("talents/force-focus"));
    use(fight, "force-focus", { with: { spentPower: "force-slam" }, dice: [die] });
    expect(left(fight)).toEqual(uses);
  });

  test("Telekinetic Savant brings back only a telekinetic one, once an encounter", () => {
    const fight = withSpentPowers(entry("talents/telekinetic-savant"));
    use(fight, "telekinetic-savant", { with: { spentPower: "surge" } });
    expect(left(fight)).toEqual([0, 1]);
    expect(refusals(fight, "telekinetic-savant")).toEqual([
      said("noUsesLeft", { name: "Telekinetic Savant" }),
    ]);
    expect(reasonFor(() => use(fight, "telekinetic-savant"))).toBe("SAGA.Missing.powerToRegain");
  });
});

test("Damage Reduction 10 lasts a minute, for a Force Point", () => {
  const fight = combat(entry("talents/damage-reduction-10"), adept);
  const take = () => fight.act("hero", "takeDamage", { with: { amount: "12" } });
  use(fight, "damage-reduction-10");
  pass(fight, 29);
  take();
  pass(fight, 1);
  take();
  expect([hp(fight, "hero"), fight.state("hero").forcePoints]).toEqual([100 - 2 - 12, 1]);
});

test("Equilibrium clears the track and persistent conditions, for a swift action and a Force Point", () => {
  const fight = combat(entry("talents/equilibrium"), {
    ...adept,
    step: 4,
    persistent: ["Poison"],
    injured: true,
  });
  use(fight, "equilibrium");
  const state = fight.state("hero");
  expect([
    stepOf(fight, "hero"),
    hasPersistentCondition(state),
    state.forcePoints,
    spent(fight),
  ]).toEqual([0, false, 1, ["swift"]]);
});

test("Dark Presence gives its user and allies within 6 squares +1 to defenses", () => {
  const fight = scene("F H . . . . . A B", {
    H: { items: [entry("talents/dark-presence")] },
    B: { type: "character" },
  });
  use(fight, "dark-presence", { by: "H" });
  pass(fight, 8);
  expect(["H", "A", "B", "F"].map((ref) => fight.stats(ref).fortitude.total)).toEqual([
    11, 11, 10, 10,
  ]);
});

describe("Revenge", () => {
  const revenge = entry("talents/revenge");
  const fall = (level, left = 5) => {
    const fight = table(revenge, atLevel(3), {
      ally: someone([], { ...atLevel(level), ...hurt(left) }),
    });
    return { fight, card: hit(fight, "foe", "ally") };
  };

  test("an ally of the same level or more who drops gives +2 to attacks and damage", () => {
    expect([fall(3), fall(2), fall(3, 6)].map(({ fight }) => bonusOf(fight, "hero"))).toEqual([
      2, 0, 0,
    ]);
    const { fight } = fall(3);
    hit(fight, "hero");
    expect(hp(fight)).toBe(93);
  });

  test("undoing the blow takes it away", () => {
    const { fight, card } = fall(3);
    card.undo();
    expect(bonusOf(fight, "hero")).toBe(0);
  });

  test("the fall must be seen", () => {
    const fight = scene("H|A . F", { H: { items: [revenge] }, A: hurt(5) });
    hit(fight, "F", "A");
    expect([stepOf(fight, "A"), fight.state("H").timed]).toEqual([5, []]);
  });
});

test("Gauge Force Potential, against Will, tells sensitivity, powers and Force Points", () => {
  const foe = npc({ forcePoints: 3 }, [
    sensitive,
    entry("powers/surge"),
    entry("powers/force-slam"),
  ]);
  const fight = table([entry("talents/gauge-force-potential"), sensitive], adept, { foe });
  const gauge = (at, die) => use(fight, "gauge-force-potential", { at, dice: [die] });
  expect(gauge("foe", 10).texts).toContainEqual(
    said("gaugedSensitive", { name: "foe", powers: 2, points: 3 }),
  );
  expect(gauge("foe", 9).textsOf("gaugedSensitive", "gaugedInsensitive")).toEqual([]);
  expect(gauge("ally", 10).texts).toContainEqual(said("gaugedInsensitive", { name: "ally" }));
});

test("Flight gives a fly speed equal to land speed until the next turn", () => {
  const fight = combat(entry("talents/flight"), { ...adept, speeds: { land: 4 } });
  use(fight, "flight");
  pass(fight, 2);
  expect([fight.stats("hero").speeds.fly.total, fight.state("hero").forcePoints]).toEqual([4, 1]);
  pass(fight, 1);
  expect(fight.stats("hero").speeds.fly.total).toBe(0);
});

describe("Attune Armor", () => {
  const attune = entry("talents/attune-armor");

  test("adds 2 to the worn suit's bonus and 1 to its maximum Dexterity, and only one suit is attuned", () => {
    const suits = [
      armor({ reflex: 4, maxDexterity: 1 }),
      armor({ id: "spare", equipped: false, attuned: true }),
    ];
    const fight = table(
      [],
      {},
      { hero: { ...adept, abilities: scores({ dex: 3 }), items: [attune, ...suits] } },
    );
    const card = use(fight, "attune-armor");
    expect([
      reflex(fight),
      fight.item("hero", "spare").attuned,
      fight.state("hero").forcePoints,
    ]).toEqual([10 + 6 + 2, false, 1]);
    card.undo();
    expect(reflex(fight)).toBe(10 + 4 + 1);
  });

  test("needs armor", () => {
    expect(reasonFor(() => use(table(attune, adept), "attune-armor"))).toBe(
      "SAGA.Missing.armorToAttune",
    );
  });
});

describe("Linked Defense", () => {
  const linked = entry("talents/linked-defense");
  const trade = (fight, attackTraded) =>
    use(fight, "linked-defense", { at: "ally", with: { attackTraded } });
  const withBaseAttack = (baseAttack) => [[linked, levels(1)], { overrides: { baseAttack } }];

  test("trades attack for an ally's Reflex until the next turn", () => {
    const fight = combat(...withBaseAttack(4));
    const numbers = () => [bonusOf(fight, "hero"), reflex(fight, "ally")];
    trade(fight, 3);
    pass(fight, 2);
    expect(numbers()).toEqual([1, 13]);
    pass(fight, 1);
    expect(numbers()).toEqual([4, 10]);
  });

  test("with no tracker, the price is paid on that turn's attack", () => {
    const fight = table(...withBaseAttack(4));
    trade(fight, 3);
    expect([hit(fight, "hero").total("attack"), reflex(fight, "ally")]).toEqual([20, 13]);
    expect([hit(fight, "hero").total("attack"), reflex(fight, "ally")]).toEqual([23, 10]);
  });

  test.each([
    [4, 5],
    [9, 6],
  ])("with base attack %i, %i is too much", (baseAttack, traded) => {
    expect(reasonFor(() => trade(table(...withBaseAttack(baseAttack)), traded))).toBe(
      "BB.Problem.number",
    );
  });
});

test("Force Cloak is a swift action to raise and a standard one to sustain", () => {
  const fight = combat(entry("talents/force-cloak"));
  expect(use(fight, "force-cloak").texts.map(idOf)).toContainEqual(
    expect.stringContaining("electronic sensors miss you"),
  );
  expect(spent(fight)).toEqual(["swift"]);
  pass(fight, 3);
  use(fight, "force-cloak:1");
  expect(spent(fight)).toEqual(["standard"]);
});
