import { expect, test } from "vitest";
import { said } from "../../support/texts.ts";
import { sagaFight } from "../cast.ts";
import { entry } from "../content.ts";
import {
  against,
  duel,
  foe,
  FORCE_POINT,
  hp,
  plain,
  rolls,
  spent,
  started,
  suite,
  use,
} from "./adepts.ts";

const slam = (more) => entry("powers/force-slam", more);
const stun = () => entry("powers/force-stun");

test("copies of a power are one button, and each is one use, spent even on a failure", () => {
  const fight = duel([
    entry("powers/battle-strike"),
    entry("powers/battle-strike", { id: "copy" }),
  ]);
  expect(suite(fight)).toEqual([
    said("Force.usesLeft", { power: "Battle Strike", left: 2, uses: 2 }),
  ]);
  expect(use(fight, { dice: [4] }).verdict).toBe("failure");
  expect(suite(fight)).toEqual([
    said("Force.usesLeft", { power: "Battle Strike", left: 1, uses: 2 }),
  ]);
  expect(against(fight)).toEqual([]);
  const last = use(fight, { using: "copy", dice: [4] });
  expect(against(fight)).toEqual([said("powerSpent", { name: "H", power: "Battle Strike" })]);
  last.undo();
  expect(suite(fight)).toEqual([
    said("Force.usesLeft", { power: "Battle Strike", left: 1, uses: 2 }),
  ]);
});

test("Force Sensitivity is needed for a power, and for the skill's own uses", () => {
  const fight = sagaFight({ H: plain({ items: [entry("powers/surge")] }) });
  expect(against(fight)).toEqual([said("needsSensitivity", { name: "H" })]);
  expect(fight.violations("H", "searchFeelings")).toEqual(against(fight));
  fight.add("H", plain({ items: [entry("powers/surge"), entry("feats/force-sensitivity")] }));
  expect([...against(fight), ...fight.violations("H", "searchFeelings")]).toEqual([]);
});

test("a lower tier may be chosen, but not a higher one", () => {
  const fight = duel([entry("powers/force-grip")]);
  use(fight, { at: "F", with: { tier: "15" }, dice: rolls(19, 2) });
  expect(hp(fight)).toBe(94);
  use(fight, { at: "G", with: { tier: "20" }, dice: rolls(5, 2) });
  expect(hp(fight, "G")).toBe(94);
});

test.each(["endEncounter", "restMinute", "rest"])("%s brings every power back", (action) => {
  const fight = duel([stun(), slam()]);
  use(fight, { at: "F", dice: [1] });
  expect(suite(fight)).toEqual([
    said("Force.usesLeft", { power: "Force Stun", left: 0, uses: 1 }),
    said("Force.usesLeft", { power: "Force Slam", left: 1, uses: 1 }),
  ]);
  fight.act("H", action);
  expect(suite(fight)).toEqual([
    said("Force.usesLeft", { power: "Force Stun", left: 1, uses: 1 }),
    said("Force.usesLeft", { power: "Force Slam", left: 1, uses: 1 }),
  ]);
});

test("there is no minute's rest in a fight", () => {
  expect(started(duel([stun()])).violations("H", "restMinute")).toHaveLength(1);
});

test("a natural 20 brings every power back, at the end of the turn", () => {
  const fight = started(duel([entry("powers/surge"), stun()]));
  use(fight, { dice: [2] });
  use(fight, { using: "force-stun", at: "F", dice: [20] });
  expect(suite(fight)).toEqual([
    said("Force.usesLeft", { power: "Surge", left: 0, uses: 1 }),
    said("Force.usesLeft", { power: "Force Stun", left: 0, uses: 1 }),
  ]);
  fight.nextTurn();
  expect(suite(fight)).toEqual([
    said("Force.usesLeft", { power: "Surge", left: 1, uses: 1 }),
    said("Force.usesLeft", { power: "Force Stun", left: 1, uses: 1 }),
  ]);
});

test("a Force Point brings back one power, once a round", () => {
  const fight = started(duel([entry("powers/surge"), stun()], { forcePoints: 3 }));
  use(fight, { dice: [2] });
  use(fight, { using: "force-stun", at: "F", dice: [2] });
  fight.act("H", "regainPower", { using: "force-stun" });
  expect(suite(fight)).toEqual([
    said("Force.usesLeft", { power: "Surge", left: 0, uses: 1 }),
    said("Force.usesLeft", { power: "Force Stun", left: 1, uses: 1 }),
  ]);
  expect(fight.state("H").forcePoints).toBe(2);
  expect(() => fight.act("H", "regainPower")).toThrow("oneForcePoint");
});

test("a dark power raises the Dark Side Score up to Wisdom, and warns there", () => {
  const fight = duel([entry("powers/dark-rage")], { darkSide: 8 });
  const scores = [1, 2, 3].map(() => [
    use(fight, { dice: [1] }).says("Force.fallen"),
    fight.state("H").darkSide,
  ]);
  expect(scores).toEqual([
    [false, 9],
    [true, 10],
    [true, 10],
  ]);
});

test("a Dark Side Score keeps Force Points off the check of a light power", () => {
  const fight = duel([entry("powers/vital-transfer")], { darkSide: 1, forcePoints: 1 });
  const options = { at: "A", with: { forcePoint: true } };
  expect(against(fight, options)).toEqual([said("taintedLight", { name: "H" })]);
  expect(use(fight, { ...options, dice: [2] }).buttons).toEqual([]);
  expect(fight.state("H").forcePoints).toBe(1);
});

test("Resist the Dark Side counts against dark powers, and any power of the fallen", () => {
  const guard = { F: foe({ items: [entry("talents/resist-the-dark-side")] }) };
  const defense = (power, darkSide, dice, name = "fortitudeAndSize") =>
    use(duel([power], { darkSide }, guard), { at: "F", dice }).total("against", { defense: name });
  expect(defense(entry("powers/force-lightning"), 0, rolls(1, 8), "reflex")).toBe(20);
  expect(defense(stun(), 9, [1])).toBe(15);
  expect(defense(stun(), 10, [1])).toBe(20);
});

test("a power's option can be taken from the card, and only one Force Point goes on a use", () => {
  const fight = duel([slam()], { forcePoints: 2 });
  const card = use(fight, { at: "F", dice: rolls(5, 4) });
  const { choices } = card.buttons.find(({ choices }) => "forcePointOn" in choices);
  card.correct(choices, [6, 6]);
  expect([hp(fight), fight.state("H").forcePoints, card.buttons]).toEqual([76, 1, []]);
});

test("a homebrew power works from its fields alone, whatever it is called", () => {
  const power = {
    type: "power",
    id: "own",
    name: "Withering",
    cost: "move",
    who: "foes",
    against: "will",
    results: [
      { difficulty: 12, damage: "1d4+1", steps: 1, effects: [{ target: "speed", value: -2 }] },
    ],
    forcePoint: { damage: "1d8" },
  };
  const fight = duel([power], { forcePoints: 1 }, { G: foe({ overrides: { will: 16 } }) });
  fight.begin({ H: 20, F: 10, G: 5 });
  use(fight, { with: FORCE_POINT, dice: [5, 4, 8] });
  expect([hp(fight), fight.state("F").step, fight.stats("F").speeds.land.total]).toEqual([
    87, 1, 4,
  ]);
  expect([hp(fight, "G"), hp(fight, "A"), spent(fight)]).toEqual([100, 100, ["move"]]);
});
