import { describe, expect, test } from "vitest";
import { feat } from "../cast.ts";
import { entry } from "../content.ts";
import { scene } from "../maps.ts";
import { pass, reflex, spent } from "../rounds.ts";
import { bonusOf, combat, hit, npc, table, use } from "./table.ts";

test.each([
  [0, [1, 0, 10]],
  [1, [0, 5, 10]],
  [2, [0, 0, 11]],
])("Fool's Luck buys benefit %i with a Force Point, for the encounter", (index, numbers) => {
  const fight = combat(entry("talents/fools-luck"), { forcePoints: 1 });
  const now = () => [
    bonusOf(fight, "hero"),
    fight.stats("hero").skills.jump.total,
    fight.stats("hero").will.total,
  ];
  use(fight, `fools-luck:${index}`);
  pass(fight, 6);
  expect([now(), fight.state("hero").forcePoints]).toEqual([numbers, 0]);
  fight.act("hero", "endEncounter");
  expect(now()).toEqual([0, 0, 10]);
});

test("Disruptive suppresses foes' morale and insight bonuses until the next turn", () => {
  const bonus = (value, type) => ({ target: "attack", value, type });
  const pep = feat("pep", {
    effects: [bonus(1, "insight"), bonus(2, "luck")],
    activations: [{ results: [{ effects: [bonus(4, "morale")], lasts: "encounter" }] }],
  });
  const fight = combat(entry("talents/disruptive"), {}, { foe: npc({}, [pep]) });
  use(fight, "pep", { by: "foe" });
  use(fight, "disruptive");
  expect(spent(fight)).toEqual(["swift", "swift"]);
  pass(fight, 2);
  expect(bonusOf(fight, "foe", "hero")).toBe(2);
  pass(fight, 1);
  expect(bonusOf(fight, "foe", "hero")).toBe(7);
});

describe("Walk the Line", () => {
  const line = entry("talents/walk-the-line");

  test("foes within 6 squares have −2 to defenses until the next turn", () => {
    const fight = scene("H . . . . . F G", { H: { items: [line] } });
    const wills = () => ["F", "G"].map((ref) => fight.stats(ref).will.total);
    use(fight, "walk-the-line", { by: "H" });
    pass(fight, 2);
    expect(wills()).toEqual([8, 10]);
    pass(fight, 1);
    expect(wills()).toEqual([10, 10]);
  });

  test("with no tracker it ends at the scoundrel's next standard action", () => {
    const fight = table(line);
    use(fight, "walk-the-line");
    hit(fight, "foe", "ally");
    expect(hit(fight, "ally").total("against", { defense: "reflex" })).toBe(8);
    expect(hit(fight, "hero").total("against", { defense: "reflex" })).toBe(10);
    expect(reflex(fight, "foe")).toBe(10);
  });
});

test("Gimmick's routine command takes a swift action", () => {
  const fight = combat(entry("talents/gimmick"));
  use(fight, "gimmick");
  expect(spent(fight)).toEqual(["swift"]);
});
