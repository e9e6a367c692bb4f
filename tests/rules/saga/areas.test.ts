import { describe, expect, test } from "vitest";
import { said } from "../support/texts.ts";
import { sagaFight, trait } from "./cast.ts";
import { attackViolations, attempt, away, blade, scene, soldier } from "./maps.ts";
import { gun, hp, skilled, spent } from "./rounds.ts";

const ref = (reflex, more) => ({ overrides: { reflex }, ...more });
const EVASION = { items: [trait("evasion")] };
const lost = (fight, refs) => [...refs].map((each) => 100 - hp(fight, each));

/** H, at +7, with a weapon called "w". */
const wielding = (weapon, ...items) => ({ items: [gun({ id: "w", ...weapon }), ...items] });
const grenade = (damage = "15") => wielding({ area: "burst", damage });
const fire = (fight, die, choices, at) =>
  fight.act("H", "attack", { using: "w", at, with: choices, dice: [die].flat() });

describe("a burst", () => {
  const ROOM = `
    H . . . F A
    . . . . G .`;
  function blast(cast, die, drawing = ROOM) {
    const fight = scene(drawing, { H: grenade(), ...cast });
    fire(fight, die, { point: "5,1" });
    return fight;
  }

  test("SAGA-AREA-01 one roll meets everyone's Reflex, an ally's too, and one undo takes it back", () => {
    const fight = scene(ROOM, { H: grenade(), F: ref(16), G: ref(17), A: ref(16) });
    const card = fire(fight, 9, { point: "5,1" });
    expect([card.totals("attack"), lost(fight, "FGAH")]).toEqual([[16], [15, 7, 15, 0]]);
    card.undo();
    expect([lost(fight, "FGA"), spent(fight, "H")]).toEqual([[0, 0, 0], []]);
  });

  test("SAGA-AREA-01 with no square grid, the victims are the targets", () => {
    const cast = { H: soldier(grenade()), F: soldier(ref(14)), G: soldier(ref(15)) };
    const fight = sagaFight(cast).apart(21);
    const card = fire(fight, 9, {}, ["F", "G"]);
    expect([card.total("attack"), lost(fight, "FG")]).toEqual([14, [15, 7]]);
    expect(card.textsOf("noSquares")).toHaveLength(1);
  });

  test("SAGA-AREA-02 a total of 9 harms nobody, and 10 does", () => {
    expect([2, 3].map((die) => lost(blast({ F: ref(8) }, die), "FG"))).toEqual([
      [0, 0],
      [15, 7],
    ]);
  });

  test("SAGA-AREA-03 a 20 hits anyone, and does not double", () => {
    expect(lost(blast({ H: grenade("14"), F: ref(35) }, 20), "F")).toEqual([14]);
  });

  test.each(["cover", "improved"])("SAGA-AREA-04 with %s a miss deals nothing", (cover) => {
    const fight = scene(ROOM, { H: grenade(), F: ref(14), G: ref(19) });
    fire(fight, 10, { point: "5,1" }, [{ ref: "F", with: { cover } }, "G"]);
    expect(lost(fight, "FG")).toEqual([0, 7]);
  });

  test("SAGA-AREA-05 its cover is traced from where it lands", () => {
    const cast = { F: ref(14) };
    expect(lost(blast(cast, 10, "H . . _ F ."), "F")).toEqual([15]);
    expect(lost(blast(cast, 10, "H . . F _ ."), "F")).toEqual([0]);
  });

  test("SAGA-AREA-06 Evasion halves a hit and escapes a miss", () => {
    expect(lost(blast({ F: ref(16, EVASION), G: ref(17, EVASION) }, 9), "FG")).toEqual([7, 0]);
  });

  test("SAGA-AREA-07 radius 2 is 12 squares round the nearest corner, and a wall stops it", () => {
    const area = (drawing) =>
      scene(drawing, { H: grenade() })
        .plan("H", "attack", { using: "w" })
        .area.at({ x: 4.8, y: 1.3 });
    const { point, squares, caught } = area("H . . G F\n. . . . .\n. . . K .");
    expect([point, squares.length, caught.map(({ ref }) => ref)]).toEqual([
      { x: 5, y: 1 },
      12,
      ["G", "F"],
    ]);
    expect(area("H . . . . .|F\n. . . . . .|.").caught).toEqual([]);
  });

  test("SAGA-RUL-07 a 20 ignores the floor, and a 1 misses for half if it reaches 10", () => {
    const rolling = (die, attackModifier) => {
      const fight = scene(ROOM, { H: grenade(), F: ref(5) });
      fire(fight, die, { point: "5,1", attackModifier });
      return lost(fight, "F")[0];
    };
    expect([rolling(20, -20), rolling(1, 2), rolling(1, 1)]).toEqual([15, 7, 0]);
  });

  test("SAGA-RUL-09 range and smoke are judged at the point, and prone and melee do not count", () => {
    const total = (drawing, point) =>
      fire(scene(drawing, { H: grenade(), F: { prone: true } }), 10, { point }).total("attack");
    expect([total("H . . F A", "4,0"), total("H & . F", "4,0"), total(away(20), "22,0")]).toEqual([
      17, 15, 15,
    ]);
  });
});

describe("a splash", () => {
  function splash(cast, die = 9, drawing = "H . . F G K") {
    const fight = scene(drawing, { H: wielding({ area: "splash", damage: "13" }), ...cast });
    return { card: fire(fight, die, {}, "F"), fight };
  }
  const harm = (refs, ...rest) => lost(splash(...rest).fight, refs);

  test("SAGA-AREA-08 its target takes all on a hit and half on a miss", () => {
    expect([15, 17].flatMap((reflex) => harm("F", { F: ref(reflex) }))).toEqual([13, 6]);
  });

  test("SAGA-AREA-09 those next to it take half on a hit and nothing on a miss", () => {
    expect([15, 17].map((reflex) => harm("GK", { G: ref(reflex) }))).toEqual([
      [6, 0],
      [0, 0],
    ]);
  });

  test("SAGA-RUL-08 ties hit, the floor holds, a 20 does not double, and Evasion halves again", () => {
    expect(harm("FG", { F: ref(16), G: ref(16) })).toEqual([13, 6]);
    expect([harm("FG", { F: ref(5), G: ref(5) }, 2), harm("FG", {}, 20)]).toEqual([
      [0, 0],
      [13, 6],
    ]);
    expect(harm("FG", { F: EVASION, G: EVASION })).toEqual([6, 3]);
  });

  test("SAGA-RUL-09 it takes prone and melee from its target", () => {
    expect(splash({ F: { prone: true } }, 15, "H . . F A").card.total("attack")).toBe(12);
  });
});

describe("autofire", () => {
  const rifle = (more, ...items) =>
    wielding(
      { group: "rifles", autofire: "setting", rate: "autofire", damage: "15", ...more },
      ...items,
    );
  const loaded = (value) => ({ shots: { value, max: 50 } });
  const AT = { point: "4,1" };
  const range = (H, F, drawing = away(3)) => scene(drawing, { H, F });
  const violations = (H, choices) =>
    range(H).violations("H", "attack", { using: "w", with: { ...AT, ...choices } });

  test("SAGA-AREA-10 it covers 2 by 2 squares at -5", () => {
    const fight = range(rifle(), {}, "H . . F . K\n. . . . G .");
    expect([fire(fight, 13, AT).total("attack"), lost(fight, "K")]).toEqual([15, [0]]);
    expect(fight.plan("H", "attack", { using: "w" }).area.at({ x: 4, y: 1 }).caught).toMatchObject([
      { ref: "F" },
      { ref: "G" },
    ]);
    expect(lost(fight, "F")).toEqual([15]);
  });

  test("SAGA-AREA-10 the -5 comes once, and only in that mode: +4 fires at +4 or -1", () => {
    const H = (rate) => ({ ...rifle({ rate, damage: "12" }), overrides: { baseAttack: 4 } });
    expect(attempt(range(H("single")), "w").bonus).toBe(4);
    const fight = range(H("autofire"), ref(16));
    const card = fire(fight, 14, AT);
    expect([card.total("attack"), card.verdict, lost(fight, "F")]).toEqual([13, "miss", [6]]);
  });

  test("SAGA-AREA-10 changing mode is a swift action, and some weapons have no other", () => {
    const fight = range(rifle({ rate: "single" }));
    fire(fight, 13, { ...AT, rate: "autofire" });
    expect([spent(fight, "H"), fight.item("H", "w").rate]).toEqual([
      ["standard", "swift"],
      "autofire",
    ]);
    const only = range(rifle({ autofire: "only", rate: "single" }));
    expect(fire(only, 13, { ...AT, rate: "single" }).total("attack")).toBe(15);
  });

  test("SAGA-AREA-05 its cover is traced from the shooter, and aiming does not help", () => {
    const fight = range(rifle(), ref(14), "H . _ F");
    fight.act("H", "aim", { at: "F" });
    expect([fire(fight, 15, AT).total("against", { defense: "reflex" }), lost(fight, "F")]).toEqual(
      [19, [0]],
    );
  });

  test("SAGA-AREA-06 Evasion works against it", () => {
    const harm = (die) => {
      const fight = range(rifle(), EVASION);
      return fire(fight, die, AT) && lost(fight, "F")[0];
    };
    expect([harm(13), harm(12)]).toEqual([7, 0]);
  });

  test("SAGA-RUL-07 its floor is 10 after the -5, and the shots are spent anyway", () => {
    const fight = range(rifle(loaded(25)), ref(5));
    fire(fight, 7, AT);
    expect([lost(fight, "F"), fight.item("H", "w").shots.value]).toEqual([[0], 15]);
  });

  test("SAGA-AREA-11 it needs and spends 10 shots", () => {
    const fight = range(rifle(loaded(25)));
    fire(fight, 13, AT);
    expect(fight.item("H", "w").shots.value).toBe(15);
    expect([10, 9].map((shots) => violations(rifle(loaded(shots))))).toEqual([
      [],
      [said("noShots", { name: "w", left: 9, needed: 10 })],
    ]);
  });

  test("SAGA-AREA-12 two swift actions brace an autofire-only weapon, for -2", () => {
    const fight = range(rifle({ autofire: "only" }));
    expect(fire(fight, 10, { ...AT, brace: true }).total("attack")).toBe(15);
    expect(spent(fight, "H")).toEqual(["standard", "swift", "swift"]);
    const burst = range(rifle({ autofire: "only" }, trait("burstFire")));
    expect(attempt(burst, "w", { brace: true, burstFire: true }).bonus).toBe(5);
    expect(fire(range(rifle()), 10, { ...AT, brace: true }).total("attack")).toBe(12);
  });

  const bracing = (group, stock) =>
    violations(rifle({ autofire: "only", group, stock }), { brace: true });

  test("SAGA-AREA-13 a pistol braces only with its stock extended", () => {
    const REFUSED = [said("cannotBrace", { name: "w" })];
    expect(["none", "folded", "extended"].map((stock) => bracing("pistols", stock))).toEqual([
      REFUSED,
      REFUSED,
      [],
    ]);
  });

  const BURST = { burstFire: true };
  const burster = (more) => ({ ...rifle(more, trait("burstFire")), abilities: { str: 13 } });

  test("SAGA-RUL-30 rifles and heavy weapons need no stock, and Burst Fire needs 5 shots", () => {
    expect([bracing("rifles", "none"), bracing("heavy", "none")]).toEqual([[], []]);
    expect(
      [5, 4].map((shots) => attackViolations(range(burster(loaded(shots))), "w", BURST)),
    ).toEqual([[], [said("noShots", { name: "w", left: 4, needed: 5 })]]);
  });

  test("SAGA-AREA-14 Burst Fire is -5 once, two more dice and 5 shots", () => {
    const fight = range(burster({ damage: "3d8", ...loaded(20) }));
    const card = fire(fight, [13, 8, 8, 8, 8, 8], BURST, "F");
    expect([card.total("attack"), lost(fight, "F"), fight.item("H", "w").shots.value]).toEqual([
      15,
      [40],
      15,
    ]);
  });

  test("SAGA-AREA-15 Burst Fire ignores Evasion, misses for nothing and doubles on a 20", () => {
    const harm = (dice) => {
      const fight = range(burster({ damage: "1d8" }), EVASION);
      return fire(fight, dice, BURST, "F") && lost(fight, "F")[0];
    };
    expect([harm([13, 8, 8, 6]), harm([12]), harm([20, 8, 8, 6])]).toEqual([22, 0, 44]);
  });

  test.each([
    [13, 7, 7],
    [13, 6, 15],
    [12, 6, 0],
    [12, 5, 7],
  ])("SAGA-TURN-15 autofire on %i, Deflected on %i, deals %i", (die, parry, harm) => {
    const items = [blade({ id: "saber", group: "lightsabers" }), trait("deflect")];
    const fight = range(rifle(), { items, ...skilled("useTheForce", 8) });
    fire(fight, die, AT).answer("deflect", [parry]);
    expect(lost(fight, "F")).toEqual([harm]);
  });
});
