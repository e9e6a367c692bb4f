import { describe, expect, test } from "vitest";
import { sectionsFor, withHiddenNames } from "../../../src/rules/core/secrets.ts";
import { idOf, said } from "../support/texts.ts";
import { sagaFight } from "./cast.ts";
import { entry } from "./content.ts";
import { attackViolations, attempt, away, blade, drag, offered, scene, soldier } from "./maps.ts";
import { gun, hp, pass } from "./rounds.ts";

const OUT_OF_REACH = [said("outOfReach", { name: "F" })];
const TOTAL_COVER = [said("Objection.totalCover", { name: "F" })];
const REACH_2 = { H: { overrides: { reach: 2 } } };
const bonus = (...map) => attempt(scene(...map)).bonus;
const reflex = (...map) => attempt(scene(...map)).reflex;
const melee = (...map) => attempt(scene(...map), "sword");

describe("range and reach", () => {
  test("SAGA-ACT-01 a blow needs reach, and a shot a clear line", () => {
    expect([1, 2].map((squares) => attackViolations(scene(away(squares)), "sword"))).toEqual([
      [],
      OUT_OF_REACH,
    ]);
    expect(["H . F", "H .|F"].map((row) => attackViolations(scene(row)))).toEqual([
      [],
      TOTAL_COVER,
    ]);
  });

  test("SAGA-ATK-04 the band is read from the map, and can be switched", () => {
    expect([20, 21, 41, 61].map((squares) => bonus(away(squares)))).toEqual([7, 5, 2, -3]);
    expect(attackViolations(scene(away(81)))).toEqual([
      said("Objection.outOfRange", { name: "F", squares: 80 }),
    ]);
    expect(attempt(scene(away(41)), "pistol", { range: "short" })).toMatchObject({
      bonus: 5,
      texts: expect.arrayContaining([said("Reason.byHand")]),
    });
  });

  test("SAGA-ATK-04 with no square grid, the range is measured and the rest is switches", () => {
    const fight = () => sagaFight({ H: soldier(), F: soldier({ type: "npc" }) }).apart(41);
    const { bonus, texts } = attempt(fight());
    expect([bonus, texts.filter((text) => idOf(text) === "noSquares").length]).toEqual([2, 1]);
    expect(attempt(fight(), "pistol", { cover: "cover" }).reflex).toBe(20);
  });

  test("SAGA-DMG-16 stun reaches 6 squares and not 7", () => {
    const STUN = { mode: "stun" };
    expect(attempt(scene(away(6)), "pistol", STUN).bonus).toBe(7);
    expect([6, 7].map((squares) => attackViolations(scene(away(squares)), "pistol", STUN))).toEqual(
      [[], [said("Objection.outOfRange", { name: "F", squares: 6 })]],
    );
  });

  test("SAGA-MAP-12 reach 2 strikes at 1 and 2 squares", () => {
    expect([1, 2, 3].map((at) => attackViolations(scene(away(at), REACH_2), "sword"))).toEqual([
      [],
      [],
      OUT_OF_REACH,
    ]);
  });

  test("SAGA-RUL-21 a diagonal neighbour is within reach 1", () => {
    expect(attackViolations(scene("H .\n. F"), "sword")).toEqual([]);
  });

  test("SAGA-MAP-13 the Tiny enter a foe's space to strike, which provokes, and cannot shoot there", () => {
    const fight = scene("H F", { H: { size: "tiny" } });
    expect(attackViolations(fight, "sword")).toEqual(OUT_OF_REACH);
    const card = drag(fight, "0,0 1,0");
    expect(offered(card)).toEqual(["F"]);
    card.answer("decline");
    expect([attackViolations(fight, "sword"), attackViolations(fight)]).toEqual([
      [],
      [said("sameSquare", { name: "F" })],
    ]);
  });

  test("SAGA-RUL-35 reach and a tumble's DC are numbers to edit", () => {
    const pike = { items: [blade({ id: "pike", extraReach: 1 })] };
    expect(attackViolations(scene(away(2), { H: pike }), "pike")).toEqual([]);
    const fight = scene("H", { H: { skills: { acrobatics: { trained: true, override: 5 } } } });
    expect(fight.act("H", "tumble", { with: { difficulty: 20 }, dice: [14] }).verdict).toBe(
      "failure",
    );
  });

  test("SAGA-ATK-18 allies next to the target cost 5 once, except with Precise Shot", () => {
    const BRAWL = ". . . A\nH . . F\n. . . B";
    const B = { side: "friendly" };
    expect(attempt(scene(BRAWL, { B }))).toMatchObject({
      bonus: 2,
      texts: expect.arrayContaining([said("because", { why: said("nextTo", { name: "A" }) })]),
    });
    expect(bonus(BRAWL, { B, H: { items: [entry("feats/precise-shot")] } })).toBe(7);
    expect([bonus("H . F G"), bonus("H . F . A"), bonus("H F")]).toEqual([7, 7, 7]);
  });
});

describe("cover", () => {
  test("SAGA-MAP-05 rubble gives no cover", () => {
    expect(attempt(scene("H % % % F"))).toMatchObject({ bonus: 7, reflex: 15 });
  });

  test("SAGA-MAP-14 a line that only grazes walls is no line of sight", () => {
    expect(attackViolations(scene("H # .\n# . .\n. . F"))).toEqual(TOTAL_COVER);
    expect(attackViolations(scene("H . .\n# . .\n. . F"))).toEqual([]);
  });

  test("SAGA-MAP-15 a foe behind a foe or a crate can be shot", () => {
    expect(["H G F", "H . _ F"].map((row) => attackViolations(scene(row)))).toEqual([[], []]);
    expect(bonus("H G F")).toBe(7);
  });

  test("SAGA-MAP-16 the blinded have a line of effect and no sight", () => {
    const fight = scene(away(3), { H: { blinded: true } });
    expect([attackViolations(fight), attempt(fight).bonus]).toEqual([[], 2]);
  });

  test("SAGA-MAP-17 two crates give +5 once, with the reason on the card", () => {
    const { reflex, texts } = attempt(scene("H . _ _ F"));
    expect(reflex).toBe(20);
    expect(texts).toContainEqual(said("because", { what: "cover", why: "low" }));
  });

  test("SAGA-MAP-18 a creature between gives cover, prone or not, and one beside the line none", () => {
    expect([reflex("H A . F"), reflex("H A . F", { A: { prone: true } })]).toEqual([20, 20]);
    expect(reflex(". A . .\nH . . F")).toBe(15);
    expect(reflex("H G . F", { G: { dead: true, step: 5, hp: { value: 0 } } })).toBe(15);
  });

  test("SAGA-MAP-18 a wall's corner gives cover", () => {
    expect(reflex("H . . .\n. . # F")).toBe(20);
  });

  test("SAGA-MAP-19 an adjacent target has none, even in a low object", () => {
    const under = { F: "_" };
    expect([reflex("H F", {}, { under }), reflex("H . F", {}, { under })]).toEqual([15, 20]);
  });

  test("SAGA-MAP-20 in melee, one open square of a big creature is enough", () => {
    const cast = { ...REACH_2, F: { size: "large" } };
    const BEAST = "H . F F\n. A F F";
    expect([melee(BEAST, cast).reflex, reflex(BEAST, cast)]).toEqual([15, 20]);
    expect(melee("H H A .\nH H . F", { H: { size: "large", ...REACH_2.H } }).reflex).toBe(15);
  });

  test("SAGA-MAP-21 a crate beside the shooter covers nobody", () => {
    expect([reflex("H _ . F"), reflex("H . _ F")]).toEqual([15, 20]);
  });

  test("SAGA-MAP-22 improved cover is +10 instead, and +5 to Stealth", () => {
    expect(attempt(scene("H . _ F"), "pistol", { cover: "improved" }).reflex).toBe(25);
    const sneak = { using: "stealth", with: { hiding: "improved" }, dice: [10] };
    expect(scene("H _ . F").act("H", "skillCheck", sneak).terms("check").improvedCover).toBe(5);
  });

  test("SAGA-MAP-23 a wall or the GM's word is total cover, and a window is only cover", () => {
    expect(["H .|F", "H .:F"].map((row) => attackViolations(scene(row)))).toEqual([
      TOTAL_COVER,
      [],
    ]);
    expect(reflex("H .:F")).toBe(20);
    expect(attackViolations(scene("H . _ F"), "pistol", { cover: "total" })).toEqual(TOTAL_COVER);
  });

  test("SAGA-MAP-24 Stealth in a foe's plain view is objected to", () => {
    const hide = (row) => scene(row).violations("H", "skillCheck", { using: "stealth" });
    expect(["H . . F", "H _ . F", "H & . F"].map(hide)).toEqual([[said("inTheOpen")], [], []]);
  });

  test("SAGA-RUL-22 a creature covers in melee too, unless cover is by hand only", () => {
    expect(melee("H A F", REACH_2).reflex).toBe(20);
    expect(melee("H A F", REACH_2, { coverByHand: true }).reflex).toBe(15);
    const fight = scene("H . _ F", {}, { coverByHand: true });
    expect(attempt(fight, "pistol", { cover: "cover" }).reflex).toBe(20);
  });
});

describe("aiming", () => {
  function aiming(drawing) {
    const fight = scene(drawing);
    fight.act("H", "aim", { at: "F" });
    return fight;
  }

  test("SAGA-ACT-35 a drag spoils an aim, and a push does not", () => {
    const after = (forced) => {
      const fight = aiming(". H . _ F");
      fight.act("H", "move", { with: { path: "1,0 0,0", forced } });
      return attempt(fight).reflex;
    };
    expect([after(false), after(true)]).toEqual([20, 15]);
  });

  test("SAGA-ACT-35 so does a target who steps out of sight and back", () => {
    const after = (path) => {
      const fight = aiming("H . _ F .\n# # # # .");
      pass(fight, 1);
      drag(fight, path, "F");
      pass(fight, 1);
      return attempt(fight).reflex;
    };
    expect([after("3,0 4,0 3,0"), after("3,0 4,0 4,2 3,2 4,2 4,0 3,0")]).toEqual([15, 20]);
  });
});

describe("concealment", () => {
  test("SAGA-MAP-25 fog and gloom together are -2, and -5 to Perception", () => {
    expect(bonus("H & F", {}, { under: { F: "?" } })).toBe(5);
    const look = (concealment) =>
      scene("H")
        .act("H", "skillCheck", { using: "perception", with: { concealment }, dice: [10] })
        .terms("check").concealment;
    expect([look("concealed"), look("total")]).toEqual([-5, -10]);
  });

  test("SAGA-MAP-26 smoke counts when it is between", () => {
    expect([bonus("H . & . F"), bonus("H . . F &")]).toEqual([5, 7]);
  });

  test("SAGA-MAP-27 an adjacent foe must be wholly inside it", () => {
    const inside = (F) => melee("H F F\n. F F", { F: { size: "large" } }, { under: { F } }).bonus;
    expect([inside("&&.."), inside("&")]).toEqual([7, 5]);
  });

  test("SAGA-MAP-28 total concealment is -5, and an empty square misses even on a 20", () => {
    const fight = scene(away(3), {}, { under: { F: "!" } });
    const guess = { using: "pistol", at: "F", with: { emptySquare: true }, dice: [20] };
    const card = fight.act("H", "attack", guess);
    expect([card.total("attack"), card.verdict, hp(fight, "F")]).toEqual([22, "miss", 100]);
  });

  test("SAGA-RUL-23 the unseen can be attacked, at -5 in place of the -2", () => {
    const fight = scene("H & .~F");
    expect([attackViolations(fight), attempt(fight).bonus]).toEqual([[], 2]);
  });

  test.each([
    ["?", [5, 7, 7]],
    ["!", [2, 2, 7]],
    ["&", [5, 5, 5]],
  ])("SAGA-MAP-29 in %s, normal, low-light and dark vision attack at %j", (F, expected) => {
    const seeing = (vision) => bonus(away(3), { H: { vision } }, { under: { F } });
    expect(["normal", "lowLight", "dark"].map(seeing)).toEqual(expected);
  });
});

describe("flanking", () => {
  test("SAGA-MAP-30 an ally opposite gives +2 in melee, and nothing to a shot", () => {
    const H = { overrides: { baseAttack: 5 }, items: [entry("feats/precise-shot")] };
    expect([melee("H F A", { H }).bonus, bonus("H F A", { H })]).toEqual([7, 5]);
    expect(melee("H F A").texts).toContainEqual(
      said("because", { what: "flanking", why: said("flankingWith", { name: "A" }) }),
    );
    expect(attempt(scene("H F A"), "sword", { flanking: false }).bonus).toBe(7);
  });

  test("SAGA-RUL-34 the line must cross opposite sides or corners", () => {
    const maps = ["H . .\n. F .\n. . A", "H F .\n. . A", "H F F .\n. F F A"];
    expect(maps.map((map) => melee(map).bonus)).toEqual([9, 7, 9]);
  });

  test("SAGA-RUL-34 the ally must threaten, unless any ally counts", () => {
    const flanked = (anyAllyFlanks) => {
      const fight = scene("H F A", {}, { anyAllyFlanks });
      fight.cast.A.items = [];
      return attempt(fight, "sword").bonus;
    };
    expect([flanked(false), flanked(true)]).toEqual([7, 9]);
  });
});

describe("a hidden token", () => {
  const SECRET = { X: { hidden: true } };
  const FRIEND = { X: { hidden: true, side: "friendly" } };
  const grenade = (area) => ({ H: { items: [gun({ id: "grenade", area })] }, ...SECRET });
  const SHOT = { using: "pistol", at: "F", dice: [15] };

  /** The dialog, and the card without the sections about X. */
  function shown(fight, actor, action, options) {
    const { title, tags, form, targets = [], violations } = fight.plan(actor, action, options);
    const choices = [form, ...targets].map((each) => each.choices);
    const { progress } = fight.act(actor, action, options);
    const viewer = { isGM: false, owns: (ref) => ref === actor };
    const entries = sectionsFor(progress, viewer, false).flatMap((section) => section.entries);
    const card = entries.map(({ lines, offer, buttons }) => [lines, offer?.prompt, buttons]);
    return withHiddenNames(JSON.stringify([title, tags, choices, violations, card]), () => "");
  }

  test.each([
    ["cover", "H X F", SECRET, "attack", SHOT],
    ["a melee", "H . F X", FRIEND, "attack", SHOT],
    ["flanking", "H F X", FRIEND, "attack", { ...SHOT, using: "sword" }],
    ["a path", "H X .", SECRET, "move", { with: { path: "0,0 2,0" } }],
    ["a charge", "H X . F", SECRET, "charge", { at: "F", dice: () => 1 }],
    ["a threat", "X H . F", SECRET, "aim", { at: "F" }],
    ["Stealth", "H . X", SECRET, "skillCheck", { using: "stealth", dice: [1] }],
    ["an objection", "H .|X", SECRET, "attack", { ...SHOT, at: "X" }],
    [
      "a burst",
      "H . . X F",
      grenade("burst"),
      "attack",
      { using: "grenade", with: { point: "3,0" }, dice: [15] },
    ],
    ["a splash", "H . . F X", grenade("splash"), "attack", { ...SHOT, using: "grenade" }],
  ])("is not given away by %s", (_, drawing, cast, action, options) => {
    expect(shown(scene(drawing, cast), "H", action, options)).not.toMatch(/["-]X"/);
    const seen = { ...cast, X: { ...cast.X, hidden: false } };
    expect(shown(scene(drawing, seen), "H", action, options)).toMatch(/["-]X"/);
  });

  test("is not offered to a hero as it sneaks past", () => {
    const past = (hidden) => offered(drag(scene("H X .", { X: { hidden } }), "1,0 2,0", "X"));
    expect([past(true), past(false)]).toEqual([[], ["H"]]);
  });

  test("is still caught by a blast", () => {
    const fight = scene("H . . . X", grenade("burst"));
    fight.act("H", "attack", { using: "grenade", with: { point: "4,0" }, dice: [15] });
    expect(hp(fight, "X")).toBe(95);
  });
});
