import { expect, test } from "vitest";
import { entry } from "../content.ts";
import { attempt, away, scene } from "../maps.ts";
import { gun, reflex } from "../rounds.ts";
import { battle, bonus, bout, dealt, defense, having, nextRound, swing } from "./bouts.ts";

const STRONG = { abilities: { str: 13 } };

test("Point-Blank Shot is +1 to hit and damage at point-blank range, and only with a shot", () => {
  const fight = bout({ H: having(entry("feats/point-blank-shot")) });
  expect([bonus(fight, "pistol"), dealt(fight, "pistol", 15)]).toEqual([8, 6]);
  const short = { range: "short" };
  expect([bonus(fight, "pistol", short), dealt(fight, "pistol", 15, short)]).toEqual([5, 5]);
  expect([bonus(fight, "sword"), dealt(fight, "sword", 15)]).toEqual([7, 5]);
});

test.each([
  [10, 4, 13],
  [21, 1, 12],
])(
  "Point-Blank Shot and Rapid Shot at %i squares turn +5 for 3d6 into +%i for 4d6",
  (squares, toHit, damage) => {
    const items = [
      gun({ id: "w", damage: "3d6" }),
      entry("feats/point-blank-shot"),
      entry("feats/rapid-shot"),
    ];
    const H = { ...STRONG, items, overrides: { baseAttack: 5 } };
    const fight = () => scene(away(squares), { H });
    expect(bonus(fight(), "w", { rapidShot: true })).toBe(toHit);
    expect(dealt(fight(), "w", [19, 3, 3, 3, 3], { rapidShot: true })).toBe(damage);
  },
);

test("Careful Shot is +1 on the one shot that was aimed", () => {
  const fight = bout({ H: having(entry("feats/careful-shot")) });
  fight.act("H", "aim", { at: "F" });
  expect([bonus(fight, "pistol"), bonus(fight, "pistol")]).toEqual([8, 7]);
});

test("Deadeye adds a die to an aimed shot, but not on top of Rapid Shot's", () => {
  const fight = bout({
    H: having(gun({ id: "w", damage: "1d6" }), entry("feats/deadeye"), entry("feats/rapid-shot")),
  });
  expect(dealt(fight, "w", [19, 4])).toBe(4);
  expect(dealt(fight, "w", [19, 4, 4], { aimed: true })).toBe(8);
  expect(dealt(fight, "w", [19, 4, 4], { aimed: true, rapidShot: true })).toBe(8);
});

test("Far Shot makes the range penalties 0, -2 and -5", () => {
  const fight = bout({ H: having(entry("feats/far-shot")) });
  expect(["short", "medium", "long"].map((range) => bonus(fight, "pistol", { range }))).toEqual([
    7, 5, 2,
  ]);
});

test("Precise Shot lifts the -5 for firing into a melee, and Elusive Target adds one that it does not lift", () => {
  const shoot = (cast, row = "H . . F A") => attempt(scene(row, cast)).bonus;
  const [H, F] = [having(entry("feats/precise-shot")), having(entry("talents/elusive-target"))];
  expect([shoot({}), shoot({ H }), shoot({ F }), shoot({ H, F })]).toEqual([2, 7, -3, 2]);
  expect(shoot({ F }, "H . . F . A")).toBe(7);
});

test("Sniper ignores the cover of a creature, and not of a low object", () => {
  const H = having(entry("feats/sniper"));
  const met = (row, cast) => attempt(scene(row, cast)).reflex;
  expect([met("H . G . F", {}), met("H . G . F", { H }), met("H . . _ F", { H })]).toEqual([
    20, 15, 20,
  ]);
});

test("Keen Shot ignores concealment, unless it is total", () => {
  const H = having(entry("talents/keen-shot"));
  expect(["H & F", "H @ F"].map((row) => attempt(scene(row, { H })).bonus)).toEqual([7, 2]);
});

test("Total Concealment makes any concealment total, and gives none in the open", () => {
  const F = having(entry("talents/total-concealment"));
  expect(["H & F", "H . F"].map((row) => attempt(scene(row, { F })).bonus)).toEqual([2, 7]);
});

test.each([
  [13, 2],
  [12, -3],
])("Burst Fire at Strength %i takes +7 to %i, for two more dice", (str, toHit) => {
  const rifle = gun({ id: "w", group: "rifles", autofire: "only", damage: "1d8" });
  const fight = bout({ H: { abilities: { str }, items: [rifle, entry("feats/burst-fire")] } });
  expect(bonus(fight, "w", { burstFire: true })).toBe(toHit);
  expect(dealt(fight, "w", [19, 2, 2, 2], { burstFire: true })).toBe(6);
});

test("Burst Fire is not offered with a weapon that one is not proficient with", () => {
  const asked = (familiar) => {
    const fight = bout({
      H: having(gun({ id: "w", autofire: "only", familiar }), entry("feats/burst-fire")),
    });
    return fight
      .plan("H", "attack", { using: "w", at: "F" })
      .form.choices.some(({ id }) => id === "burstFire");
  };
  expect([asked(true), asked(false)]).toEqual([true, false]);
});

test("autofire's -5 applies once and only when it is on, and a total of 13 against 16 deals half", () => {
  const rifle = gun({ id: "w", group: "rifles", autofire: "setting", damage: "12" });
  const fight = bout({
    H: { items: [rifle], overrides: { baseAttack: 4 } },
    F: { overrides: { reflex: 16 } },
  });
  expect(bonus(fight, "w")).toBe(4);
  const card = swing(fight, "w", 14, { rate: "autofire" });
  expect([card.total("attack"), fight.state("F").hp.value]).toEqual([13, 94]);
});

test("the Gunslinger adds half the class's levels to the damage of pistols", () => {
  const items = [entry("classes/gunslinger", { levels: 5 }), gun({ id: "rifle", group: "rifles" })];
  const fight = bout({ H: { items } });
  // Both have 2 for half the heroic level.
  expect([dealt(fight, "pistol", 15), dealt(fight, "rifle", 15)]).toEqual([9, 7]);
});

test("Cover Fire gives allies within 6 squares +1 Reflex until the shooter's next turn", () => {
  const H = having(entry("talents/cover-fire"));
  const after = (row, using) => {
    const fight = scene(row, { H });
    swing(fight, using, 1);
    return fight;
  };
  const near = after("A . . . . . H F", "pistol");
  expect([reflex(near, "A"), reflex(near, "H"), reflex(near, "F")]).toEqual([16, 15, 15]);
  nextRound(near);
  expect(reflex(near, "A")).toBe(15);
  expect(reflex(after("A . . . . . . H F", "pistol"), "A")).toBe(15);
  expect(reflex(after("A H F", "sword"), "A")).toBe(15);
});

test("Cover Fire comes of autofire too", () => {
  const fight = battle({
    H: having(entry("talents/cover-fire"), gun({ id: "w", group: "rifles", autofire: "only" })),
  });
  swing(fight, "w", 1);
  expect(defense(fight, "pistol", { at: "A" })).toBe(16);
});

test("Coordinated Attack aids and suppresses without a roll, but only from close by", () => {
  const fight = bout({ H: having(entry("feats/coordinated-attack")) });
  const help = (action, choices, dice) => fight.act("H", action, { at: "F", with: choices, dice });
  help("aidAttack", { weapon: "pistol", ally: "A" }, []);
  expect(bonus(fight, "pistol", { by: "A" })).toBe(9);
  help("suppress", { weapon: "sword" }, []);
  expect(bonus(fight, "pistol", { by: "F", at: "H" })).toBe(5);
  expect(help("aidAttack", { weapon: "pistol", range: "short" }, [1]).verdict).toBe("miss");
});

test("Ranged Disarm knocks a weapon away with a shot", () => {
  const fight = bout({ H: having(entry("talents/ranged-disarm")) });
  const shot = { at: "F", with: { weapon: "pistol", heldWeapon: "sword" } };
  expect([
    fight.violations("H", "disarm", shot).length,
    fight.violations("A", "disarm", shot).length,
  ]).toEqual([0, 1]);
  fight.act("H", "disarm", { ...shot, dice: [18] });
  expect(fight.item("F", "sword").equipped).toBe(false);
});

test("Quick Draw makes drawing and holstering swift", () => {
  const fight = battle({ H: having(entry("feats/quick-draw")) });
  fight.act("H", "holster", { using: "pistol" });
  fight.act("H", "draw", { using: "pistol" });
  expect(fight.state("H").spent.map(({ cost }) => cost)).toEqual(["swift", "swift"]);
});
