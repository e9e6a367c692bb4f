import { expect, test } from "vitest";
import { hazardChoices } from "../../../src/rules/saga/hazards/actions.ts";
import { said } from "../support/texts.ts";
import { entry } from "./content.ts";
import { armed, hp, meeting, pass, skilled, spent } from "./rounds.ts";

/** "hero" has Fortitude 15, and is exposed outside a fight. */
function exposed(name, dice, { hero = {}, ...choices } = {}) {
  const fight = meeting(armed(0, [], { overrides: { fortitude: 15 }, ...hero }));
  const { name: title, ...system } = entry(`hazards/${name}`);
  const card = fight.act("hero", "expose", {
    with: { ...hazardChoices({ name: title, system }), ...choices },
    dice,
  });
  return { fight, card };
}

const suffering = (fight) => fight.state("hero").hazards.map(({ name }) => name);

test.each([
  ["burning", [10, 5], 5, 0],
  ["burning", [9, 5], 2, 0],
  ["acid", [10, 4, 4], 8, 0],
  ["toxic-air", [10, 6], 6, 1],
  ["toxic-air", [9, 6], 3, 0],
  ["vacuum", [2, 4], 4, 2],
  ["vacuum", [1], 0, 1],
  ["knockout-drops", [11], 0, 1],
  ["knockout-drops", [10], 0, 0],
  ["dioxis-gas", [5, 3, 3, 3, 3], 12, 1],
  ["dioxis-gas", [4, 3, 3, 3, 3], 6, 0],
])("%s with the dice %j deals %i damage and %i steps, and stays", (name, dice, damage, step) => {
  const { fight } = exposed(name, dice);
  expect(fight.state("hero")).toMatchObject({ hp: { value: 100 - damage }, step });
  expect(suffering(fight)).toHaveLength(1);
});

test.each([
  [10, 3],
  [300, 20],
])("a fall of %i metres is %id6, leaves one prone, and is over", (metres, count) => {
  const { fight } = exposed("fall", [2, ...Array(count).fill(2)], { metres });
  expect(fight.state("hero")).toMatchObject({
    hp: { value: 100 - 2 * count },
    prone: true,
    hazards: [],
  });
});

test("a fire attacks at the start of each of its victim's turns, until a full round puts it out", () => {
  const { fight } = exposed("burning", [10, 1]);
  fight.begin({ foe: 20, hero: 10 }).nextTurn([10, 4]);
  expect(hp(fight, "hero")).toBe(95);
  const card = fight.act("hero", "escapeHazard", { using: "Burning" });
  expect([suffering(fight), spent(fight)]).toEqual([[], ["full"]]);
  card.undo();
  pass(fight, 1);
  fight.nextTurn([10, 6]);
  expect(hp(fight, "hero")).toBe(89);
});

test("a friend can put it out", () => {
  const { fight } = exposed("burning", [10, 1]);
  fight.act("ally", "rescue", { at: "hero" });
  expect(suffering(fight)).toEqual([]);
});

test("vacuum always hits the unconscious, and no step is regained in it", () => {
  expect(exposed("vacuum", [3], { hero: { step: 5 } }).card.verdict).toBe("hit");
  const { fight } = exposed("vacuum", [1]);
  expect(fight.violations("hero", "recover")).toHaveLength(1);
  fight.act("hero", "escapeHazard", { using: "Vacuum" });
  expect(fight.violations("hero", "recover")).toEqual([]);
});

test.each([
  [13, ["Knockout drops"]],
  [14, []],
])("Treat Injury of %i against knockout drops leaves %j", (die, left) => {
  const { fight } = exposed("knockout-drops", [11]);
  fight.add("medic", armed(0, [entry("equipment/medical-kit")], skilled("treatInjury", 0)));
  fight.act("medic", "treatHazard", { at: "hero", dice: [die] });
  expect(suffering(fight)).toEqual(left);
});

test("poison does nothing to a droid", () => {
  const { fight, card } = exposed("dioxis-gas", [], { hero: { nature: "droid" } });
  expect([card.texts, suffering(fight)]).toEqual([
    [said("hazardImmune", { hazard: "Dioxis gas", name: "hero" })],
    [],
  ]);
});
