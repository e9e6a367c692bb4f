import { describe, expect, test } from "vitest";
import { said } from "../../support/texts.ts";
import { entry } from "../content.ts";
import { scene } from "../maps.ts";
import { gun, hp, pass, spent } from "../rounds.ts";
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

describe("Bolster Ally", () => {
  const bolster = entry("talents/bolster-ally");

  test.each([
    [51, 0],
    [50, 4],
  ])("an ally at %i of 100 moves up a step and gains %i bonus hit points", (left, bonus) => {
    const fight = table(
      bolster,
      {},
      { ally: someone([], { step: 2, ...hurt(left), ...atLevel(4) }) },
    );
    use(fight, "bolster-ally", { at: "ally" });
    expect(fight.state("ally")).toMatchObject({ step: 1, bonusHitPoints: bonus });
  });

  test("it works once on each ally in an encounter, and never on oneself", () => {
    const fight = table(bolster, {}, { third: someone() });
    const against = (at) => refusals(fight, "bolster-ally", { at });
    use(fight, "bolster-ally", { at: "ally" });
    expect(["ally", "third", "hero"].map(against)).toEqual([
      [said("bolsteredAlready", { name: "ally" })],
      [],
      [said("notOneself", { name: "hero" })],
    ]);
    fight.act("hero", "endEncounter");
    expect(against("ally")).toEqual([]);
  });
});

test("Inspire Confidence gives living allies, and not the noble, +1 on attacks and skills", () => {
  const fight = combat(
    entry("talents/inspire-confidence"),
    {},
    { droid: someone([], { nature: "droid" }) },
  );
  use(fight, "inspire-confidence");
  pass(fight, 6);
  const numbers = (ref) => [bonusOf(fight, ref), fight.stats(ref).skills.jump.total];
  expect(["ally", "hero", "droid"].map(numbers)).toEqual([
    [1, 1],
    [0, 0],
    [0, 0],
  ]);
});

describe("Inspire Haste", () => {
  const check = (fight) =>
    fight.act("ally", "skillCheck", { using: "climb", with: { cost: "standard" }, dice: [10] });
  const hasten = (turns) => {
    const fight = combat(entry("talents/inspire-haste"));
    use(fight, "inspire-haste", { at: "ally" });
    pass(fight, turns);
    return fight;
  };

  test("one standard skill check on the ally's next turn is a move action", () => {
    const fight = hasten(2);
    check(fight);
    check(fight);
    expect(spent(fight, "ally")).toEqual(["move", "standard"]);
  });

  test("it does not keep for the turn after", () => {
    const fight = hasten(5);
    check(fight);
    expect(spent(fight, "ally")).toEqual(["standard"]);
  });
});

describe("Ignite Fervor", () => {
  const setUp = () =>
    table(
      entry("talents/ignite-fervor"),
      {},
      { ally: someone([], atLevel(4)), droid: someone([], { nature: "droid" }) },
    );

  test("after a hit, one ally adds its level to the damage of its next attack", () => {
    const fight = setUp();
    const card = hit(fight, "hero");
    expect(card.offers).toMatchObject([{ to: "hero", options: ["ally0", "decline"] }]);
    card.answer("ally0");
    hit(fight, "ally");
    hit(fight, "ally");
    expect(hp(fight)).toBe(100 - 5 - 9 - 5);
  });

  test("so does a hit with an area weapon", () => {
    const fight = table([entry("talents/ignite-fervor"), gun({ id: "grenade", area: "burst" })]);
    expect(hit(fight, "hero", "foe", "grenade").offers).toMatchObject([{ kind: "trigger" }]);
  });

  test("a miss inspires nobody", () => {
    expect(setUp().act("hero", "attack", { using: "pistol", at: "foe", dice: [2] }).offers).toEqual(
      [],
    );
  });
});

describe("Inspire Zeal", () => {
  const zeal = entry("talents/inspire-zeal");
  const stepAfter = (by, threshold) => {
    const fight = table(zeal, {}, { foe: npc({ overrides: { threshold } }) });
    hit(fight, by);
    return stepOf(fight, "foe");
  };

  test("an ally's attack that moves a foe down moves it one step more, and the noble's does not", () => {
    expect([stepAfter("ally", 5), stepAfter("ally", 6), stepAfter("hero", 5)]).toEqual([2, 0, 1]);
  });

  test("the ally must be in sight", () => {
    const fight = scene("H|A . F", { H: { items: [zeal] }, F: { overrides: { threshold: 5 } } });
    hit(fight, "A", "F");
    expect(stepOf(fight, "F")).toBe(1);
  });
});
