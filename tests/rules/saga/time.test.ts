import { describe, expect, test } from "vitest";
import { hazardChoices } from "../../../src/rules/saga/hazards/actions.ts";
import { sagaFight } from "./cast.ts";
import { entry } from "./content.ts";
import { adept, plain } from "./force/adepts.ts";

const lasting = { kind: "custom", name: "Curse", ends: "removed" };
const names = (fight, ref = "H") => fight.state(ref).timed.map(({ name }) => name);

const LONG = [
  ["restMinute", {}],
  ["rest", {}],
  ["forceTrance", { dice: [10] }],
  ["surgery", { at: "A", dice: [20] }],
];

describe.each(LONG)("%s", (action, options) => {
  const pair = (more) =>
    sagaFight({
      H: adept([entry("powers/surge"), entry("powers/battle-strike")], {
        hp: 50,
        timed: [lasting],
        ...more,
      }),
      A: plain({
        timed: [
          { kind: "custom", name: "Rallied", ends: "turnStart", of: "H" },
          { ...lasting, name: "Scar" },
        ],
      }),
    });

  test("ends what lasts rounds, on the actor and on those who wait for its turn", () => {
    const fight = pair();
    for (const using of ["surge", "battle-strike"])
      fight.act("H", "usePower", { using, dice: [10] });
    expect(names(fight)).toEqual(["Curse", "Surge", "Battle Strike"]);
    const card = fight.act("H", action, options);
    expect([names(fight), names(fight, "A")]).toEqual([["Curse"], ["Scar"]]);
    card.undo();
    expect(names(fight).toSorted()).toEqual(["Battle Strike", "Curse", "Surge"]);
  });

  test("is refused while a hazard goes on, and allowed once that has ended", () => {
    const { name, ...system } = entry("hazards/burning");
    const fight = pair({ hazards: [hazardChoices({ name, system })] });
    expect(fight.plan("H", action, options).missing).toMatchObject({
      key: "SAGA.Objection.hazardFirst",
      args: { hazard: "Burning" },
    });
    fight.act("H", "escapeHazard", { using: "Burning" });
    expect(fight.plan("H", action, options).missing).toBeUndefined();
  });
});

test("a bonus from just before a fight lasts into its first round", () => {
  const fight = sagaFight({ H: adept([entry("powers/battle-strike")]), F: plain() });
  fight.act("H", "usePower", { using: "battle-strike", dice: [10] });
  expect(names(fight.begin({ H: 20, F: 10 }))).toEqual(["Battle Strike"]);
  fight.nextTurn();
  expect(names(fight)).toEqual([]);
});
