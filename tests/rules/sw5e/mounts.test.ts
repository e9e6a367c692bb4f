import { expect, test } from "vitest";
import { said } from "../support/texts.ts";
import {
  attack,
  attempt,
  blade,
  bout,
  cast,
  drag,
  dragRefusal,
  duel,
  edge,
  feetLeft,
  hp,
  icons,
  loss,
  mark,
  place,
  power,
  refusal,
  scene,
  suffer,
  turnOf,
  walk,
  walkRefusal,
  whoseTurn,
} from "./cast.ts";

const dewback = (more) => ({ size: "large", abilities: { int: 2 }, side: "friendly", ...more });
const FIELD = ". H M M . . . .\nF . M M . . . .";

function riding(cast = {}, drawing = FIELD) {
  const fight = scene(drawing, { M: dewback(), ...cast });
  fight.act("H", "mount", { at: "M" });
  return fight;
}

test("SW5E-93 underwater melee weapons have disadvantage, but for swimmers, spears and powers", () => {
  const items = [
    blade(),
    blade({ id: "spear", properties: ["aquatic"] }),
    power({ delivery: "meleeAttack", range: 5 }),
  ];
  const fight = mark(duel({ H: { items } }), "H", "underwater");
  expect(["blade", "spear", "power"].map((using) => edge(fight, { using }))).toEqual([
    "disadvantage",
    "normal",
    "normal",
  ]);
  const swimmer = mark(duel({ H: { items, speeds: { swim: 30 } } }), "H", "underwater");
  expect(edge(swimmer, { using: "blade" })).toBe("normal");
});

test("SW5E-94 underwater a 50/200 blaster is normal at 50 ft, and misses at 55", () => {
  const fight = mark(duel(), "H", "underwater");
  expect(attack(fight, [13], { distance: 50 }).verdict).toBe("hit");
  expect(attack(fight, [20, 20], { distance: 55 }).verdict).toBe("miss");
});

test("SW5E-95 the immersed take 7 of 15 fire damage", () => {
  const fight = mark(duel(), "F", "underwater");
  expect([loss(fight, 15, "fire"), loss(fight, 15, "cold")]).toEqual([7, 15]);
});

test("SW5E-96 a mount is a vehicle or at least one size larger, and carries its rider", () => {
  const violations = (M) => bout({ M }).violations("H", "mount", { at: "M" });
  expect(violations(dewback())).toEqual([]);
  expect(violations(dewback({ size: "medium" }))).toEqual([said("tooSmallToRide", { name: "M" })]);
  expect(violations({ nature: "construct" })).toEqual([]);
  const droid = bout({ H: { nature: "construct" } });
  expect(droid.violations("H", "mount", { at: "H" })).toEqual([said("self", { name: "H" })]);
  const fight = riding();
  drag(fight, "2,0 5,0", { by: "M" });
  expect([icons(fight, "H"), place(fight)]).toEqual([["mounted"], "4,0"]);
});

test("SW5E-96 the dead and the unconscious are no mounts", () => {
  const violations = (more) => {
    const fight = bout({ M: dewback(more) });
    suffer(fight, "M", 100);
    return fight.violations("H", "mount", { at: "M" });
  };
  expect([violations({}), violations({ notable: true })]).toEqual([
    [said("Objection.stopped", { name: "M", condition: "dead" })],
    [said("Objection.stopped", { name: "M", condition: "unconscious" })],
  ]);
});

test("SW5E-96 a rider can share the mount's space, and neither gives cover to or from the other", () => {
  const fight = scene("H M M . F\n. M M . .", { M: dewback() });
  const armorClasses = () => [attempt(fight).ac, attempt(fight, { by: "F", at: "H" }).ac];
  expect(armorClasses()).toEqual([20, 20]);
  fight.act("H", "mount", { at: "M" });
  expect([armorClasses(), dragRefusal(fight, "0,0 1,0")]).toEqual([[15, 15], []]);
});

test("SW5E-97 mounting a dewback takes 15 ft of 30, once a turn, from within 5 ft", () => {
  const fight = riding();
  expect(feetLeft(fight)).toBe(15);
  expect(fight.violations("H", "dismount")).toEqual([said("mountsOnce", { name: "H" })]);
  turnOf(fight, "HM");
  fight.act("H", "dismount");
  expect([feetLeft(fight), icons(fight, "H")]).toEqual([15, []]);

  const violations = (other) => other.violations("H", "mount", { at: "M" });
  const tired = bout({ M: dewback() });
  walk(tired, 20);
  expect(violations(tired)).toEqual([said("tooFar", { feet: 15, name: "H", left: 10 })]);
  expect(violations(mark(tired, "H", "grappled"))).toEqual([said("noSpeed", { name: "H" })]);
  expect(violations(scene("H . M", { M: dewback() }))).toEqual([
    said("outOfReach", { name: "M", feet: 5 }),
  ]);
});

test.each([
  [9, ["prone"]],
  [10, ["mounted"]],
])("SW5E-98 a Dexterity save of %i leaves the rider %s", (face, left) => {
  const pushed = riding({ F: { items: [power({ push: 10 })] } }, "F . M M . .\n. H M M . .");
  cast(pushed, [face], { by: "F", at: "M" });
  expect(icons(pushed, "H")).toEqual(left);
  expect(pushed.violations("H", "mount", { at: "M" })).not.toContainEqual(
    said("FIFTH.Objection.outOfReach", { name: "M", feet: 5 }),
  );
  expect(place(pushed, "M")).not.toBe("2,0");

  const tripped = riding();
  tripped.act("H", "setCondition", { using: "prone", dice: [face] });
  expect(icons(tripped, "H")).toEqual(left);
});

test("SW5E-99 when the mount falls, a reaction lands its rider standing, who is otherwise prone", () => {
  const fight = riding();
  const fall = () => fight.act("M", "setCondition", { using: "prone" });
  const leap = fall().answer("leapClear");
  expect(icons(fight, "H")).toEqual([]);
  expect(refusal(fight, { action: "opportunityAttack" })).toEqual([
    said("spent_reaction", { name: "H" }),
  ]);
  leap.undo();
  fall().answer("decline");
  expect(icons(fight, "H")).toEqual(["prone"]);
});

test("SW5E-99 a mount that is killed throws its rider too, and a dead rider falls off", () => {
  const fight = riding();
  suffer(fight, "M", 100).answer("decline");
  expect(icons(fight, "H")).toEqual(["prone"]);
  const widowed = riding();
  suffer(widowed, "H", 200);
  expect(icons(widowed, "M")).toEqual([]);
});

test.each(["prone", "stunned"])(
  "SW5E-99 a flying mount that is %s brings its rider down with it",
  (using) => {
    const fight = riding({ M: dewback({ speeds: { fly: 30 } }) });
    drag(fight, "2,0,0 2,0,4", { by: "M", movement: "fly" });
    const card = fight.act("M", "setCondition", { using, dice: [3, 4] }).answer("decline");
    const landed = (ref) => [fight.actor(ref).space.elevation, hp(fight, ref)];
    expect([landed("M"), landed("H")]).toEqual([
      [0, 93],
      [0, 93],
    ]);
    expect([card.offers, icons(fight, "H")]).toEqual([[], ["prone"]]);
  },
);

test("SW5E-99 a rider whom the fall knocks out is not asked to leap clear", () => {
  const fight = riding({ H: { hp: 5 }, M: dewback({ speeds: { fly: 30 } }) });
  drag(fight, "2,0,0 2,0,4", { by: "M", movement: "fly" });
  const card = fight.act("M", "setCondition", { using: "prone", dice: [3, 4] });
  expect([card.offers, icons(fight, "H")]).toEqual([[], ["unconscious", "prone"]]);
});

function mounted(M, choices) {
  const fight = duel({ M }).begin({ H: 15, F: 10, M: 7 });
  fight.act("H", "mount", { at: "M", with: choices });
  return fight;
}
const initiative = (fight) => fight.encounter.seats.find(({ id }) => id === "M").initiative;

test.each([
  ["a beast", dewback()],
  ["a vehicle", { nature: "construct" }],
])(
  "SW5E-100 %s under control takes its rider's initiative, and can at once Dash, Disengage or Dodge",
  (_, M) => {
    const fight = mounted(M);
    expect([initiative(fight), whoseTurn(fight)]).toEqual([15, "HM"]);
    expect(
      ["dash", "disengage", "dodge"].flatMap((action) => fight.violations("M", action)),
    ).toEqual([]);
    expect(walkRefusal(fight, 30, { by: "M" })).toEqual([]);
    expect(refusal(fight, { by: "M" })).toEqual([said("controlledMount")]);
  },
);

test("SW5E-100 a mount that was ridden into the fight joins its rider's first turn", () => {
  const fight = duel({ M: dewback() });
  fight.act("H", "mount", { at: "M" });
  fight.begin({ H: 15, F: 10, M: 7 });
  expect([initiative(fight), whoseTurn(fight)]).toEqual([15, "HM"]);
  const order = [1, 2].map(() => [fight.nextTurn(), whoseTurn(fight)][1]);
  expect([order, fight.encounter.round]).toEqual([["F", "HM"], 2]);
});

test("SW5E-101 an intelligent or uncontrolled mount keeps its initiative and acts freely", () => {
  for (const fight of [
    mounted(dewback({ abilities: { int: 10 } })),
    mounted(dewback(), { controlled: false }),
  ]) {
    turnOf(fight, "M");
    expect([initiative(fight), refusal(fight, { by: "M" })]).toEqual([7, []]);
  }
});

test.each([
  ["unarmed", [100, 99]],
  ["unarmed-rider", [99, 100]],
])("SW5E-102 when the mount provokes, the attacker picks: %s", (option, left) => {
  const fight = riding({}, "H M M . .\nF M M . .");
  drag(fight, "1,0 3,0", { by: "M" }).answer(option, [13]);
  expect([hp(fight, "H"), hp(fight, "M")]).toEqual(left);
});
