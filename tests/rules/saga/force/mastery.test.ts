import { expect, test } from "vitest";
import { said } from "../../support/texts.ts";
import { entry } from "../content.ts";
import { against, asked, duel, hp, onMap, rolls, spent, started, use } from "./adepts.ts";

const POINTS = { forcePoints: 2, destinyPoints: 2 };
const stun = () => entry("powers/force-stun");
const slam = () => entry("powers/force-slam");
const switches = (plan) => plan.form.choices.map(({ id }) => id);

test("Devastating Power adds half the dice for a Force Point, and doubles them for a Destiny Point", () => {
  const fight = duel([slam(), entry("secrets/devastating-power")], POINTS);
  use(fight, { at: "F", with: { forcePointOn: "devastatingPower" }, dice: rolls(5, 6) });
  use(fight, { at: "G", with: { destinyPointOn: "devastatingPower" }, dice: rolls(5, 8) });
  expect([hp(fight), hp(fight, "G")]).toEqual([82, 76]);
  expect(fight.state("H")).toMatchObject({ forcePoints: 1, destinyPoints: 1 });
});

test("a secret does nothing for someone who lacks it", () => {
  const fight = duel([slam()], POINTS);
  use(fight, { at: "F", with: { forcePointOn: "devastatingPower" }, dice: rolls(5, 4) });
  expect([hp(fight), fight.state("H").forcePoints]).toEqual([88, 2]);
});

test("Distant Power reaches ten times as far, or anywhere", () => {
  const count = (squares, choices) =>
    against(duel([stun(), entry("secrets/distant-power")], POINTS).apart(squares), {
      at: "F",
      with: choices,
    }).length;
  const [force, destiny] = [{ forcePointOn: "distantPower" }, { destinyPointOn: "distantPower" }];
  expect([count(7, {}), count(60, force), count(61, force), count(9000, destiny)]).toEqual([
    1, 0, 1, 0,
  ]);
});

test("Multitarget Power takes one more target, or one more for each four levels", () => {
  const fight = duel([stun(), entry("secrets/multitarget-power")], { ...POINTS, level: 8 });
  const count = (at, choices) => against(fight, { at: [...at], with: choices }).length;
  const [force, destiny] = [
    { forcePointOn: "multitargetPower" },
    { destinyPointOn: "multitargetPower" },
  ];
  expect([count("FG", {}), count("FG", force), count("FGA", force), count("FGA", destiny)]).toEqual(
    [1, 0, 1, 0],
  );
  use(fight, { at: ["F", "G"], with: force, dice: [5] });
  expect([fight.state("F").step, fight.state("G").step]).toEqual([1, 1]);
});

test("Quicken Power makes a power swift, or a reaction", () => {
  const fight = started(
    duel(
      [stun(), entry("powers/force-stun", { id: "copy" }), entry("secrets/quicken-power")],
      POINTS,
    ),
  );
  use(fight, { at: "F", with: { forcePointOn: "quickenPower" }, dice: [1] });
  expect(spent(fight)).toEqual(["swift"]);
  fight.nextTurn();
  expect(against(fight, { at: "F" })).toHaveLength(1);
  expect(against(fight, { at: "F", with: { destinyPointOn: "quickenPower" } })).toEqual([]);
});

test("Shaped Power makes a cone a line five times as long, or picks targets within its length", () => {
  const fight = onMap(
    duel([slam(), entry("secrets/shaped-power")], POINTS),
    `A H . . ${". ".repeat(27)}F G`,
  );
  const line = { point: "5,0", forcePointOn: "shapedPower" };
  expect(asked(fight, { with: { point: "5,0" } }).aims).toEqual([]);
  expect(asked(fight, { with: line }).aims.map(({ ref }) => ref)).toEqual(["F"]);
  const chosen = { destinyPointOn: "shapedPower" };
  expect(asked(fight, { at: "A", with: chosen }).area).toBeUndefined();
  expect(["A", "F"].map((at) => against(fight, { at, with: chosen }).length)).toEqual([0, 1]);
});

test("Force Power Mastery takes 10 on its own power, even in a fight", () => {
  const mastery = entry("techniques/force-power-mastery", {
    subject: { key: "force-stun", name: "Force Stun" },
  });
  const fight = started(duel([stun(), slam(), mastery]));
  const options = { at: "F", with: { powerMastery: true } };
  expect(against(fight, options)).toEqual([]);
  expect(use(fight, options).total("useTheForce")).toBe(20);
  expect(switches(asked(fight, { using: "force-slam" }))).not.toContain("powerMastery");
});

test("Disciplined Strike spares as many as the Wisdom modifier", () => {
  const fight = duel([slam(), entry("talents/disciplined-strike")]);
  const spare = (ref) => ({ ref, with: { spared: true } });
  expect(against(fight, { at: [spare("A"), spare("G"), "F"] })).toEqual([
    said("sparesTooMany", { name: "H", most: 1 }),
  ]);
  use(fight, { at: [spare("A"), "F"], dice: rolls(5, 4) });
  expect([hp(fight, "A"), hp(fight)]).toEqual([100, 88]);
});

test("Telekinetic Power repeats a telekinetic power for free after a natural 20", () => {
  const fight = started(duel([slam(), entry("talents/telekinetic-power")]));
  use(fight, { at: "F", dice: rolls(20, 4) });
  expect(against(fight, { at: "F" })).toEqual([]);
  use(fight, { at: "F", dice: rolls(5, 4) });
  expect([hp(fight), spent(fight)]).toEqual([76, ["standard"]]);
  expect(against(fight, { at: "F" })).toHaveLength(2);
});

test("Swift Power makes a power swift once a day", () => {
  const fight = started(duel([stun(), entry("talents/swift-power")]));
  use(fight, { at: "F", with: { swiftPower: true }, dice: [1] });
  expect(spent(fight)).toEqual(["swift"]);
  fight.act("H", "endEncounter");
  expect(switches(asked(fight))).not.toContain("swiftPower");
  fight.act("H", "rest");
  expect(switches(asked(fight))).toContain("swiftPower");
});

test("Adept Spellcaster rerolls a power that takes a full round", () => {
  const fight = started(duel([stun(), entry("talents/adept-spellcaster")]));
  expect(use(fight, { at: "F", dice: [1] }).undo().buttons).toEqual([]);
  const card = use(fight, { at: "F", with: { unhurried: true }, dice: [1] });
  card.correct(card.buttons[0].choices, [5]);
  expect([fight.state("F").step, spent(fight)]).toEqual([1, ["full"]]);
});

test("Visions takes farseeing a year a level through time, for a Force Point and a swift action", () => {
  const fight = started(duel([entry("powers/farseeing"), entry("talents/visions")], POINTS));
  const card = use(fight, { at: "F", with: { forcePointOn: "visions" }, dice: [5] });
  expect(card.texts).toContainEqual(said("Force.visions", { years: 4 }));
  expect([fight.state("H").forcePoints, spent(fight)]).toEqual([1, ["full", "swift"]]);
});
