import { expect, test } from "vitest";
import { dummy, levels, pistol, sagaFight } from "../cast.ts";
import { entry } from "../content.ts";
import { attackWith, changesTo, statsWith } from "./owner.ts";

const droid = (degree, more = {}, items = []) =>
  statsWith([degree, ...items], { nature: "droid", ...more });
const FOURTH = entry("droids/fourth-degree-droid");

test.each([
  ["First", entry("droids/first-degree-droid"), [-2, 0, 0, 2, 2, 0]],
  ["Second", entry("droids/second-degree-droid"), [0, 0, 0, 2, 0, -2]],
  ["Third", entry("droids/third-degree-droid"), [-2, 0, 0, 0, 2, 2]],
  ["Fourth", FOURTH, [0, 2, 0, -2, 0, -2]],
  ["Fifth", entry("droids/fifth-degree-droid"), [4, 0, 0, -4, 0, -4]],
])("%s-degree droid: abilities, and Strength for Fortitude", (_, degree, changes) => {
  const stats = droid(degree);

  expect(changesTo(stats)).toEqual(changes);
  expect(stats.fortitude.total).toBe(10 + changes[0] / 2);
});

test.each([
  ["tiny", -4, 4, 0],
  ["small", -2, 2, 0],
  ["medium", 0, 0, 0],
  ["large", 8, -2, 10],
  ["huge", 16, -4, 20],
])(
  "a %s droid has Str %i, Dex %i and %i more hit points, and none from Constitution",
  (size, str, dex, more) => {
    const stats = droid(FOURTH, { size, abilities: { con: 18 }, history: [{ hitPoints: 30 }] });

    expect(changesTo(stats).slice(0, 2)).toEqual([str, dex + 2]);
    expect(stats.hitPoints.total).toBe(30 + more);
  },
);

test("no score of a droid falls below 1", () => {
  expect(
    droid(entry("droids/fifth-degree-droid"), { abilities: { int: 3 } }).scores.int.total,
  ).toBe(1);
});

test.each([
  ["probe", "medium", "1"],
  ["instrument", "medium", "1d2"],
  ["tool", "medium", "1d3"],
  ["hand", "medium", "1d3"],
  ["claw", "medium", "1d4"],
  ["probe", "tiny", "1"],
  ["hand", "small", "1d2"],
  ["claw", "large", "1d6"],
  ["claw", "huge", "1d8"],
])("a droid's %s, when it is %s, deals %s", (appendage, size, dice) => {
  expect(attackWith(droid(FOURTH, { appendage, size }), "unarmed").dice).toBe(dice);
});

test("a droid's hand grows with Martial Arts, and a typed die comes first", () => {
  const dice = (more) =>
    attackWith(droid(FOURTH, more, [entry("feats/martial-arts-i")]), "unarmed").dice;

  expect([dice({}), dice({ unarmedDamage: "2d4" })]).toEqual(["1d4", "2d4"]);
});

test("a droid is hurt by ion but not by stun, and does not heal by resting", () => {
  const items = [
    pistol({ damage: "12", mode: "stun" }),
    entry("weapons/ion-pistol", { familiar: true }),
  ];
  const fight = sagaFight({
    foe: { items },
    droid: dummy({ nature: "droid", items: [FOURTH, levels(3)] }),
  });

  fight.act("foe", "attack", { using: "pistol", at: "droid", dice: [15] });
  expect(fight.state("droid")).toMatchObject({ hp: { value: 100 }, step: 0 });

  fight.act("foe", "attack", { using: "ion-pistol", at: "droid", dice: [15, 4, 4, 4] });
  const hurt = fight.state("droid").hp.value;
  fight.act("droid", "rest");
  expect(hurt).toBeLessThan(100);
  expect(fight.state("droid").hp.value).toBe(hurt);
});

test("a basic processor bars most untrained skills, and a heuristic one does not", () => {
  const barred = (processor) => {
    const fight = sagaFight({
      droid: { nature: "droid", items: [FOURTH, processor], skills: { pilot: { trained: true } } },
    });
    return ["climb", "perception", "pilot", "stealth"].filter(
      (using) => fight.violations("droid", "skillCheck", { using }).length > 0,
    );
  };

  expect(barred(entry("equipment/basic-processor"))).toEqual(["stealth"]);
  expect(barred(entry("equipment/heuristic-processor"))).toEqual([]);
});
