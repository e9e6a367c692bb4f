import { describe, expect, test } from "vitest";
import { said } from "../../support/texts.ts";
import { trait } from "../cast.ts";
import { entry } from "../content.ts";
import { pass, skilled } from "../rounds.ts";
import {
  atLevel,
  combat,
  hit,
  hurt,
  kindsOn,
  npc,
  refusals,
  snapshot,
  table,
  use,
} from "./table.ts";

const noble = { ...atLevel(3), ...skilled("persuasion", 0) };

describe("Demand Surrender", () => {
  const demand = (die, foe) => {
    const fight = table(entry("talents/demand-surrender"), noble, { foe: npc(foe) });
    use(fight, "demand-surrender", { at: "foe", dice: [die] });
    return fight;
  };
  const yields = (...how) =>
    demand(...how).violations("foe", "attack", { using: "pistol", at: "hero" }).length > 0;

  test("a foe at half hit points or fewer gives up if Persuasion meets its Will", () => {
    expect([yields(10, hurt(50)), yields(9, hurt(50)), yields(20, hurt(51))]).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("one of higher level has +5", () => {
    const foe = { ...hurt(50), ...atLevel(4) };
    expect([yields(14, foe), yields(15, foe)]).toEqual([false, true]);
  });

  test("it is once an encounter, even if it fails", () => {
    expect(refusals(demand(1, {}), "demand-surrender", { at: "foe" })).toEqual([
      said("noUsesLeft", { name: "Demand Surrender" }),
    ]);
  });
});

describe("Weaken Resolve", () => {
  const weaken = entry("talents/weaken-resolve");
  // A hit of 5 meets its threshold, and leaves it with Will 9.
  const frail = (more, overrides, items) => ({
    foe: npc({ ...atLevel(2, { threshold: 5, ...overrides }), ...more }, items),
  });
  const offered = (fight) => hit(fight, "hero").offers.map(({ kind }) => kind);

  test("is offered when damage meets the threshold of a lesser foe that can feel fear", () => {
    const foes = [
      frail(),
      frail({}, { threshold: 6 }),
      frail({}, { level: 3 }),
      frail({ nature: "droid" }),
      frail({}, {}, [trait("fearless")]),
    ];
    expect(foes.map((foe) => offered(table(weaken, noble, foe)))).toEqual([
      ["weakenResolve"],
      [],
      [],
      [],
      [],
    ]);
  });

  test("Persuasion against Will puts it to flight for a minute", () => {
    const fight = combat(weaken, noble, frail());
    const before = snapshot(fight);
    const failed = hit(fight, "hero").answer("rout", [8]);
    expect(kindsOn(fight, "foe")).toEqual([]);
    failed.undo();
    expect(snapshot(fight)).toEqual(before);

    hit(fight, "hero").answer("rout", [9]);
    pass(fight, 28);
    expect(fight.violations("foe", "attack", { using: "pistol", at: "hero" })).toEqual([
      said("isFleeing", { name: "foe" }),
    ]);
    pass(fight, 2);
    expect(kindsOn(fight, "foe")).toEqual([]);
  });

  test("can be tried once a round", () => {
    const fight = combat(weaken, noble, frail());
    hit(fight, "hero").answer("rout", [1]);
    expect(offered(fight)).toEqual([]);
    pass(fight, 3);
    expect(offered(fight)).toEqual(["weakenResolve"]);
  });

  test.each([
    ["spend", 0, 0],
    ["decline", 1, 1],
  ])("a foe with a Force Point can %s", (answer, flights, points) => {
    const fight = table(weaken, noble, frail({ forcePoints: 1 }));
    hit(fight, "hero").answer("rout", [20]).answer(answer);
    expect([kindsOn(fight, "foe").length, fight.state("foe").forcePoints]).toEqual([
      flights,
      points,
    ]);
  });

  test("being hurt ends the flight, but not with Improved Weaken Resolve", () => {
    const afterWound = (...items) => {
      const fight = table([weaken, ...items], noble, frail());
      hit(fight, "hero").answer("rout", [20]);
      hit(fight, "ally");
      return fight.violations("foe", "attack", { using: "pistol", at: "hero" });
    };
    expect(afterWound()).toEqual([]);
    expect(afterWound(entry("talents/improved-weaken-resolve"))).toEqual([
      said("isFleeing", { name: "foe" }),
    ]);
  });
});
