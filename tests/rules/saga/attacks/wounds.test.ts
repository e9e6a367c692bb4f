import { describe, expect, test } from "vitest";
import { feat, scores } from "../cast.ts";
import { entry } from "../content.ts";
import { away, blade, scene } from "../maps.ts";
import { gun } from "../rounds.ts";
import { battle, bonus, bout, dealt, having, lost, swing } from "./bouts.ts";

const PISTOLS = { weaponGroup: "pistols" };
const FLAT = { flatFooted: true };
const threshold = (value, more) => ({ overrides: { threshold: value }, ...more });
const grenade = gun({ id: "w", area: "burst", damage: "10" });

/** F's step on the track after one hit by H. */
function stepAfter(cast, using, choices) {
  const fight = bout(cast);
  swing(fight, using, 15, choices);
  return fight.state("F").step;
}

test("Weapon Focus is +1 to hit, and Weapon Specialization +2 damage, with their group alone", () => {
  const fight = bout({
    H: having(
      entry("feats/weapon-focus", PISTOLS),
      entry("talents/weapon-specialization", PISTOLS),
    ),
  });
  expect([bonus(fight, "pistol"), dealt(fight, "pistol", 15)]).toEqual([8, 7]);
  expect([bonus(fight, "sword"), dealt(fight, "sword", 15)]).toEqual([7, 5]);
});

test("Weapon Specialization (lightsabers) is +2 damage with those alone", () => {
  const saber = blade({ id: "w", group: "lightsabers" });
  const fight = bout({ H: having(saber, entry("talents/weapon-specialization-lightsabers")) });
  expect([dealt(fight, "w", 15), dealt(fight, "sword", 15)]).toEqual([7, 5]);
});

test("Melee Smash is +1 damage in melee", () => {
  const fight = bout({ H: having(entry("talents/melee-smash")) });
  expect([dealt(fight, "sword", 15), dealt(fight, "pistol", 15)]).toEqual([6, 5]);
});

describe("Triple Crit", () => {
  const H = having(
    blade({ id: "w", key: "axe", damage: "1d6" }),
    entry("feats/triple-crit", { subject: { key: "axe", name: "Axe" } }),
  );

  test("triples a critical hit with its one weapon", () => {
    const fight = bout({ H });
    expect([
      dealt(fight, "w", [20, 4]),
      dealt(fight, "w", [19, 4]),
      dealt(fight, "sword", 20),
    ]).toEqual([12, 4, 10]);
  });

  test("rolls three times where critical hits roll again", () => {
    expect(dealt(bout({ H }, { criticalRollsTwice: true }), "w", [20, 1, 2, 4])).toBe(7);
  });
});

describe("Sneak Attack", () => {
  const picks = [entry("talents/sneak-attack"), entry("talents/sneak-attack", { id: "again" })];
  const H = having(...picks, grenade);

  test("adds a d6 for each pick, against a foe denied its Dexterity", () => {
    expect(dealt(bout({ H, F: FLAT }), "sword", [15, 3, 4])).toBe(12);
    expect(dealt(bout({ H }), "sword", [15, 3, 4], { unaware: true })).toBe(12);
    expect(dealt(bout({ H }), "sword", 15)).toBe(5);
  });

  test("carries 6 squares", () => {
    const shoot = (squares, dice) =>
      dealt(scene(away(squares), { H }), "pistol", dice, { unaware: true });
    expect([shoot(6, [15, 3, 4]), shoot(7, 15)]).toEqual([12, 5]);
    expect(dealt(bout({ H, F: FLAT }), "pistol", 15, { close: false })).toBe(5);
  });

  test("adds to an area attack for only the victim who is off guard", () => {
    const fight = bout({ H, F: FLAT });
    swing(fight, "w", [15, 3, 4], { at: ["F", "G"] });
    expect([lost(fight, "F"), lost(fight, "G")]).toEqual([17, 10]);
  });

  test("does nothing to someone surprised who has Uncanny Dodge I", () => {
    const F = { ...FLAT, items: [entry("talents/uncanny-dodge-i")] };
    expect(dealt(bout({ H, F }), "sword", 15)).toBe(5);
  });
});

describe("Dastardly Strike", () => {
  const H = having(entry("talents/dastardly-strike"), grenade);

  test("costs a foe denied its Dexterity a step, besides any for the threshold", () => {
    const steps = [FLAT, {}, threshold(5, FLAT)].map((F) => stepAfter({ H, F }, "pistol"));
    expect(steps).toEqual([1, 0, 2]);
  });

  test("needs only the hit, and no damage", () => {
    expect(stepAfter({ H, F: { ...FLAT, reductions: [{ value: 10 }] } }, "pistol")).toBe(1);
  });

  test("does not come with the half damage of an area attack that misses", () => {
    const fight = bout({ H, F: FLAT, G: { ...FLAT, overrides: { reflex: 30 } } });
    swing(fight, "w", 15, { at: ["F", "G"] });
    expect([fight.state("F").step, fight.state("G").step, lost(fight, "G")]).toEqual([1, 0, 5]);
  });
});

test("Stunning Strike is a further step when melee damage meets the threshold", () => {
  const H = having(entry("talents/stunning-strike"));
  const steps = [
    [5, "sword"],
    [6, "sword"],
    [5, "pistol"],
  ].map(([value, using]) => stepAfter({ H, F: threshold(value) }, using));
  expect(steps).toEqual([2, 0, 1]);
});

test("Devastating Attack counts the threshold 5 lower for its group, in an area too", () => {
  const H = having(entry("talents/devastating-attack", PISTOLS), grenade);
  const steps = [
    [10, "pistol"],
    [11, "pistol"],
    [10, "sword"],
    [15, "w"],
  ].map(([value, using]) => stepAfter({ H, F: threshold(value) }, using));
  expect(steps).toEqual([1, 0, 0, 1]);
});

test("Penetrating Attack counts damage reduction 5 lower for its group, and no lower than none", () => {
  const H = having(entry("talents/penetrating-attack", PISTOLS));
  const through = (value, using) => dealt(bout({ H, F: { reductions: [{ value }] } }), using, 15);
  expect([through(7, "pistol"), through(2, "pistol"), through(7, "sword")]).toEqual([3, 5, 0]);
});

test("Dark Side Scourge adds Charisma, or at least 1, in melee against a Dark Side Score", () => {
  const hit = (cha, darkSide, using = "sword") =>
    dealt(
      bout({
        H: { abilities: scores({ cha }), items: [entry("talents/dark-side-scourge")] },
        F: { darkSide },
      }),
      using,
      15,
    );
  expect([hit(3, 1), hit(-1, 1), hit(3, 0), hit(3, 1, "pistol")]).toEqual([8, 6, 5, 5]);
});

test("bonus hit points are lost first, and the whole hit meets the threshold", () => {
  const fight = bout({ F: threshold(5, { bonusHitPoints: 7 }) });
  const after = () =>
    swing(fight, "pistol", 15) && [
      fight.state("F").bonusHitPoints,
      lost(fight),
      fight.state("F").step,
    ];
  expect([after(), after()]).toEqual([
    [2, 0, 1],
    [0, 3, 2],
  ]);
});

test("an effect on aid raises the +2 that its bearer gives", () => {
  const fight = bout({
    H: having(feat("helpful", { effects: [{ target: "aidBonus", value: 3 }] })),
  });
  fight.act("H", "aidAttack", { at: "F", with: { ally: "A" }, dice: [10] });
  expect(bonus(fight, "pistol", { by: "A" })).toBe(12);
});

test("an effect that an attack uses up waits for one that it applies to", () => {
  const effects = [{ target: "bonusDice", value: 1, when: ["melee"] }];
  const fight = battle({
    H: { timed: [{ kind: "bestowed", ends: "encounter", spentBy: "attack", effects }] },
  });
  expect(dealt(fight, "pistol", 15)).toBe(5);
  fight.act("H", "suppress", { at: "F", with: { weapon: "sword" }, dice: [1] });
  expect([dealt(fight, "sword", [15, 6]), dealt(fight, "sword", 15)]).toEqual([11, 5]);
});
