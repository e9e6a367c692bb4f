import { expect, test } from "vitest";
import { against, bout, duel, hp, icons, scene, spell, sword } from "./cast.ts";

test("an NPC's damage with a number in it is whole, and any other gets the wielder's bonuses", () => {
  const dealt = (by, weapon) => {
    const wielder = { abilities: { str: 4 }, size: "large", items: [sword(weapon)] };
    const [fight, at] = by === "F" ? [duel({}, wielder), "H"] : [duel(wielder), "F"];
    fight.act(by, "attack", { using: "sword", at, dice: [18, 1, 2] });
    return 100 - hp(fight, at);
  };
  expect([
    dealt("F", { damage: "2d6 + 4" }),
    dealt("F", { damage: "2d6+4", madeFor: "large" }),
    dealt("F", { damage: "(2d6+1)x2" }),
    dealt("F", { damage: "2d6" }),
    dealt("H", { damage: "2d6+1" }),
  ]).toEqual([7, 7, 8, 7, 8]);
});

test("of two suits or two shields only the better counts, with its effects", () => {
  const armor = (id, reflex, more) => ({ type: "fantasyArmor", id, reflex, ...more });
  const items = [
    armor("leather", 2, { effects: [{ target: "will", value: 1 }] }),
    armor("plate", 8),
    armor("buckler", 1, { weight: "shield" }),
    armor("tower", 2, { weight: "shield" }),
  ];
  const { reflex, will } = duel({ items, overrides: { reflex: null } }).stats("H");
  expect([reflex.total, will.total]).toEqual([20, 11]);
});

const asksForBaseAttack = ({ ambiguous, form }) =>
  !!ambiguous && form.choices.some(({ id }) => id === "baseAttack");

test.each([
  ["trip", {}],
  ["grapple", {}],
  ["feint", {}],
  ["fullAttack", { maneuver: "trip" }],
])("FAN-68 an NPC with no base attack is asked for it by %s", (action, choices) => {
  const asks = (by, at, baseAttack) =>
    asksForBaseAttack(duel({ baseAttack }, { baseAttack }).plan(by, action, { at, with: choices }));
  expect([asks("F", "H", 0), asks("F", "H", 1), asks("H", "F", 0)]).toEqual([true, false, false]);
});

test("FAN-68 the answer counts and is kept, and a maneuver that provokes says why", () => {
  const trip = (baseAttack, dice) => {
    const fight = scene("H F", { F: { baseAttack: 0 } });
    fight.nextTurn();
    const card = fight.act("F", "trip", { at: "H", with: { baseAttack }, dice });
    const why = card.says("FANTASY.Line.clumsy");
    return [
      card.offers.map(({ kind }) => kind),
      why,
      fight.state("F").baseAttack,
      card.total("attack"),
    ];
  };
  expect([trip(3, [2]), trip(0, [])]).toEqual([
    [[], false, 3, 5],
    [["opportunity"], true, 0, undefined],
  ]);
});

function grappling(fight) {
  against(fight, "grapple", [15]);
  expect(icons(fight)).toEqual(["grappled"]);
  return fight;
}
const holds = (fight) => [
  fight.state("H").timed.some(({ kind }) => kind === "holding"),
  icons(fight).includes("grappled"),
];
const ENDED = [false, false];

test.each([
  ["overruns another", "H", "overrun", { at: "G", dice: [12] }],
  ["overruns the one held", "H", "overrun", { at: "F", dice: [12] }],
  ["steps away", "H", "step", { with: { point: "2.5,3.5" } }],
  ["is pushed away", "A", "reposition", { at: "H", with: { direction: "s" }, dice: [12] }],
  [
    "has the one held moved away",
    "A",
    "reposition",
    { at: "F", with: { direction: "n" }, dice: [18] },
  ],
])("FAN-71 a grappler who %s no longer holds", (_, by, action, options) => {
  const fight = grappling(scene(". . . . .\n. F A . .\n. . H G .\n. . . . .\n. . . . ."));
  fight.act(by, action, options);
  expect(holds(fight)).toEqual(ENDED);
});

test("FAN-71 a step that stays within reach keeps the hold, and so does an overrun that fails", () => {
  const fight = grappling(scene("F . .\n. H G"));
  fight.act("H", "overrun", { at: "G", dice: [2] });
  fight.act("H", "step", { with: { point: "1.5,0.5" } });
  expect(holds(fight)).toEqual([true, true]);
});

test.each([
  ["move", {}],
  ["run", {}],
  ["withdraw", {}],
  ["overrun", { at: "F", dice: [12] }],
  ["bullRush", { at: "F", dice: [12] }],
])("FAN-71 with no map, a grappler's %s ends the hold", (action, options) => {
  const fight = grappling(bout());
  fight.act("H", action, options);
  expect(holds(fight)).toEqual(ENDED);
});

const blessed = (more) => {
  const bless = spell({ defense: "none", rounds: 2, effects: [{ target: "will", value: 1 }] });
  const fight = duel({ items: [bless] }, more);
  fight.act("H", "attack", { using: "spell", at: "F" });
  return fight;
};
const lasts = (fight) => fight.state("F").timed.some(({ name }) => name === "spell");

test("a spell that is cast before a fight lasts only its rounds in it", () => {
  const fight = blessed().begin({ H: 20, F: 10 });
  for (let turn = 0; turn < 3; turn++) fight.nextTurn();
  expect(lasts(fight)).toBe(true);
  fight.nextTurn();
  expect(lasts(fight)).toBe(false);
});

test.each([
  ["rest", {}],
  ["rest", { step: 5, stunned: true, sleepHours: 20 }],
  ["sleepOn", { step: 5, stunned: true, sleepHours: 20 }],
])("a spell's rounds do not outlast %s for %j", (action, state) => {
  const fight = blessed(state);
  expect(lasts(fight)).toBe(true);
  fight.act("F", action);
  expect(lasts(fight)).toBe(false);
});
