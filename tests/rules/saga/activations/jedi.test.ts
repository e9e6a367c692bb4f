import { describe, expect, test } from "vitest";
import { said } from "../../support/texts.ts";
import { levels, sword } from "../cast.ts";
import { entry } from "../content.ts";
import { drag, scene } from "../maps.ts";
import { pass, reflex, skilled, spent } from "../rounds.ts";
import {
  atLevel,
  bonusOf,
  combat,
  hit,
  kindsOn,
  npc,
  probe,
  refusals,
  someone,
  stepOf,
  table,
  use,
} from "./table.ts";

describe("Adept Negotiator", () => {
  const adept = entry("talents/adept-negotiator");
  const stepAfter = (die, foe, items = [adept]) => {
    const fight = table(items, { ...atLevel(3), ...skilled("persuasion", 0) }, { foe: npc(foe) });
    use(fight, "adept-negotiator", { at: "foe", dice: [die] });
    return stepOf(fight, "foe");
  };

  test("Persuasion against Will moves a foe down a step", () => {
    expect([stepAfter(9, atLevel(3)), stepAfter(10, atLevel(3))]).toEqual([0, 1]);
  });

  test("a foe of higher level has +5", () => {
    expect([stepAfter(14, atLevel(4)), stepAfter(15, atLevel(4))]).toEqual([0, 1]);
  });

  test("it takes a mind, and Intelligence 3", () => {
    const foes = [{ nature: "droid" }, { abilities: { int: 2 } }, { abilities: { int: 3 } }];
    expect(foes.map((foe) => stepAfter(20, foe))).toEqual([0, 0, 1]);
  });

  test("Master Negotiator makes it two steps", () => {
    expect(stepAfter(10, {}, [adept, entry("talents/master-negotiator")])).toBe(2);
  });

  test("at the bottom the foe stays awake, and stops fighting until attacked", () => {
    const fight = table(adept, {}, { foe: npc({ step: 4 }) });
    const violations = () => fight.violations("foe", "attack", { using: "pistol", at: "hero" });
    use(fight, "adept-negotiator", { at: "foe", dice: [10] });
    expect([stepOf(fight, "foe"), violations()]).toEqual([
      4,
      [said("hasYielded", { name: "foe" })],
    ]);
    fight.act("ally", "attack", { using: "pistol", at: "foe", dice: [1] });
    expect(violations()).toEqual([]);
  });
});

test.each([
  [false, 5, 1],
  [true, 10, 0],
])(
  "Skilled Advisor (Force Point: %s) adds %i to an ally's next skill check",
  (adviceWithForce, bonus, points) => {
    const fight = table(entry("talents/skilled-advisor"), { forcePoints: 1 });
    use(fight, "skilled-advisor", { at: "ally", with: { adviceWithForce } });
    const check = (action, using) =>
      fight.act("ally", action, { using, dice: [10] }).total("check");
    const totals = [
      check("abilityCheck", "wis"),
      check("skillCheck", "jump"),
      check("skillCheck", "jump"),
    ];
    expect(totals).toEqual([10, 10 + bonus, 10]);
    expect(fight.state("hero").forcePoints).toBe(points);
  },
);

describe("Battle Meditation", () => {
  const meditation = entry("talents/battle-meditation");

  test("a full round and a Force Point give the Jedi and allies +1 to hit for the encounter", () => {
    const fight = combat(meditation, { forcePoints: 2 });
    use(fight, "battle-meditation");
    expect([spent(fight), fight.state("hero").forcePoints]).toEqual([["full"], 1]);
    pass(fight, 6);
    expect([bonusOf(fight, "hero"), bonusOf(fight, "ally"), bonusOf(fight, "foe", "hero")]).toEqual(
      [1, 1, 0],
    );
    fight.act("ally", "endEncounter");
    expect(bonusOf(fight, "ally")).toBe(0);
  });

  test("an ally who goes beyond 6 squares loses it for good", () => {
    const fight = scene("H . . . . A . . . . . F", { H: { items: [meditation], forcePoints: 1 } });
    use(fight, "battle-meditation", { by: "H" });
    const after = ["6,0", "7,0", "6,0"].map((path) => {
      drag(fight, path, "A");
      return bonusOf(fight, "A", "F");
    });
    expect(after).toEqual([8, 7, 7]);
  });
});

test("Resilience is two steps up for a full round", () => {
  const fight = combat(entry("talents/resilience"), { step: 3 });
  use(fight, "resilience");
  expect([stepOf(fight, "hero"), spent(fight)]).toEqual([1, ["full"]]);
});

describe("Lightsaber Defense", () => {
  const saber = sword({ id: "saber", group: "lightsabers", damage: "5" });
  const picks = (count) =>
    Array.from({ length: count }, (_, at) =>
      entry("talents/lightsaber-defense", { id: `pick${at}` }),
    );

  test.each([
    [1, 11],
    [3, 13],
    [4, 13],
  ])("%i picks make Reflex %i until the next turn", (count, defense) => {
    const fight = combat([saber, ...picks(count)]);
    use(fight, "pick0");
    pass(fight, 2);
    expect(reflex(fight)).toBe(defense);
    pass(fight, 1);
    expect(reflex(fight)).toBe(10);
  });

  test("it needs a lightsaber in hand and an attack that is seen coming", () => {
    expect(refusals(table(picks(1)), "pick0")).toEqual([
      said("noLightsaberInHand", { name: "hero" }),
    ]);
    const fight = table([saber, ...picks(1)]);
    use(fight, "pick0");
    expect(
      [false, true].map((unaware) => probe(fight, "foe", "hero", "pistol", { unaware }).reflex),
    ).toEqual([11, 10]);
    fight.act("hero", "drop", { using: "saber" });
    expect(reflex(fight)).toBe(10);
  });

  test("with no tracker it outlasts that turn's attack, and ends with the next", () => {
    const fight = table([saber, ...picks(1)]);
    use(fight, "pick0");
    hit(fight, "hero");
    expect(reflex(fight)).toBe(11);
    hit(fight, "hero");
    expect(reflex(fight)).toBe(10);
  });
});

describe("Force Haze", () => {
  const haze = (level) => [entry("talents/force-haze"), levels(level)];
  const jedi = { forcePoints: 1, ...skilled("useTheForce", 0) };
  const wary = npc({ overrides: { will: 11 } });
  const unaware = (fight, by, at) =>
    fight.plan(by, "attack", { using: "pistol", at }).targets[0].settled().unaware;

  test("hides one for each class level from foes whose Will is met", () => {
    const fight = table(haze(2), jedi, { wary, third: someone() });
    expect(refusals(fight, "force-haze", { with: { "hides:third": true } })).toEqual([
      said("hidesTooMany", { name: "hero", most: 2 }),
    ]);
    use(fight, "force-haze", { dice: [10] });
    expect(["hero", "ally", "third"].map((at) => bonusOf(fight, "foe", at))).toEqual([-5, -5, 0]);
    expect(bonusOf(fight, "wary", "hero")).toBe(0);
    expect([unaware(fight, "ally", "foe"), unaware(fight, "ally", "wary")]).toEqual([true, false]);
  });

  test("an attack from inside ends it for all", () => {
    const fight = table(haze(2), jedi);
    use(fight, "force-haze", { dice: [10] });
    hit(fight, "ally");
    expect(["hero", "ally"].map((at) => bonusOf(fight, "foe", at))).toEqual([0, 0]);
  });

  test("lasts a minute", () => {
    const fight = combat(haze(2), jedi);
    use(fight, "force-haze", { dice: [10] });
    pass(fight, 29);
    expect(kindsOn(fight, "ally")).toEqual(["hazed"]);
    pass(fight, 1);
    expect(kindsOn(fight, "ally")).toEqual([]);
  });
});
