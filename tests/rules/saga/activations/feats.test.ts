import { expect, test } from "vitest";
import { said } from "../../support/texts.ts";
import { entry } from "../content.ts";
import { hp, pass, spent } from "../rounds.ts";
import { combat, hit, npc, probe, table, use } from "./table.ts";

test("Dodge adds 1 to Reflex against the one foe last named, but not when unaware", () => {
  const fight = table(entry("feats/dodge"), {}, { other: npc() });
  const faced = (choices) =>
    ["foe", "other"].map((by) => probe(fight, by, "hero", "pistol", choices).reflex);
  expect(use(fight, "dodge", { at: "foe" }).texts).toEqual([
    said("Bestowed.only", {
      name: "hero",
      value: "+1",
      target: "reflex",
      only: said("Bestowed.against", { name: "foe" }),
    }),
  ]);
  expect(faced()).toEqual([11, 10]);
  expect(faced({ unaware: true })).toEqual([10, 10]);
  const card = use(fight, "dodge", { at: "other" });
  expect(faced()).toEqual([10, 11]);
  card.undo();
  expect(faced()).toEqual([11, 10]);
});

const swing = entry("feats/mighty-swing");
const club = { type: "weapon", id: "club", kind: "melee", damage: "1d6", familiar: true };

test.each([
  ["a tracker", combat],
  ["no tracker", table],
])("Mighty Swing adds a die to the next melee attack alone, with %s", (_, setUp) => {
  const fight = setUp([swing, club]);
  use(fight, "mighty-swing");
  hit(fight, "hero", "foe", "club", [3, 4]);
  hit(fight, "hero", "foe", "club", [2]);
  expect(hp(fight)).toBe(100 - 7 - 2);
});

test("Mighty Swing takes two swift actions, and is gone next round", () => {
  const fight = combat([swing, club]);
  expect(use(fight, "mighty-swing").texts).toContainEqual(
    said("Bestowed.only", { only: said("and", { all: "melee", next: "singleShot" }) }),
  );
  expect(spent(fight)).toEqual(["swift", "swift"]);
  pass(fight, 3);
  hit(fight, "hero", "foe", "club", [2]);
  expect(hp(fight)).toBe(98);
});
