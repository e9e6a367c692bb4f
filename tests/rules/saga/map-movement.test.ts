import { describe, expect, test } from "vitest";
import { saga } from "../../../src/rules/saga/index.ts";
import { said } from "../support/texts.ts";
import { armor, scores, trait } from "./cast.ts";
import { attempt, away, drag, dragObjections, offered, place, scene, squaresOf } from "./maps.ts";
import { bonuses, hp, pass, reflex, skilled, spent, TOO_FEW } from "./rounds.ts";

const BLOCKED = [said("Obstacle.blocked", { name: "F" })];
const LARGE = { size: "large" };
const ACROBAT = { H: skilled("acrobatics", 5) };
const REFLEXES = { F: { abilities: scores({ dex: 2 }), items: [trait("combatReflexes")] } };
const PAST = `
  H . . . .
  . . F . .`;

describe("what a path costs", () => {
  test("SAGA-MAP-01 3 across and 2 up is 5 squares", () => {
    expect(squaresOf(drag(scene("H"), "0,0 3,2"))).toBe(5);
  });

  test.each([
    ["double", 6],
    ["alternate", 4],
    ["single", 3],
  ])("SAGA-RUL-21 with diagonals %s, three of them are %i squares", (diagonals, squares) => {
    const fight = scene("H . . .\n. . . .\n. . . .\n. . . F", {}, { diagonals });
    expect(attempt(fight).texts).toContainEqual(
      said("because", { why: said("Reason.squares", { squares }) }),
    );
    expect(squaresOf(drag(fight, "0,0 -3,-3"))).toBe(squares);
  });

  test("SAGA-RUL-21 the alternating count carries over from one drag to the next", () => {
    const fight = scene("H", {}, { diagonals: "alternate" });
    expect(["0,0 1,1", "1,1 2,2"].map((path) => squaresOf(drag(fight, path)))).toEqual([1, 2]);
  });

  test("SAGA-MAP-02 a diagonal step cannot cut a corner", () => {
    const fight = scene("H #\n. .");
    expect(dragObjections(fight, "0,0 1,1")).toEqual([said("corner")]);
    expect(dragObjections(fight, "0,0 0,1 1,1")).toEqual([]);
  });

  test.each(["%", "_"])("SAGA-MAP-03 a straight and a diagonal step into %s cost 6", (mark) => {
    expect(squaresOf(drag(scene(`H ${mark} .\n. . ${mark}`), "0,0 1,0 2,1"))).toBe(6);
  });

  test("SAGA-MAP-04 a Large creature pays when one of its squares enters rubble", () => {
    expect(squaresOf(drag(scene("H H %\nH H .", { H: LARGE }), "0,0 1,0"))).toBe(2);
  });

  test("SAGA-MAP-06 a space is 1, 2 or 3 squares across, or what is typed in", () => {
    const across = (H) => saga.space(scene("H", { H }).state("H"));
    expect(["small", "medium", "large", "huge"].map((size) => across({ size }))).toEqual([
      1, 1, 2, 3,
    ]);
    expect(across({ size: "colossal", overrides: { space: 9 } })).toBe(9);
  });
});

describe("who is in the way", () => {
  const through = (F, H = {}) => dragObjections(scene("H F .", { F, H }), "0,0 2,0");

  test("SAGA-MAP-07 only an active foe blocks", () => {
    const out = { step: 5, hp: { value: 0, max: 10 } };
    const others = [{ side: "friendly" }, { side: "neutral" }, out, { ...out, dead: true }];
    expect([through({}), ...others.map((F) => through(F))]).toEqual([BLOCKED, [], [], [], []]);
  });

  test("SAGA-MAP-08 a foe three sizes away can be passed through", () => {
    expect(["gargantuan", "huge", "fine", "tiny"].map((size) => through({ size }))).toEqual([
      [],
      BLOCKED,
      [],
      BLOCKED,
    ]);
  });

  test("SAGA-MAP-09 only the trained tumble, and only a success gets through a foe", () => {
    expect(scene("H F .").violations("H", "tumble")).toEqual([said("noAcrobatics")]);
    const after = (die) => {
      const fight = scene("H F .", ACROBAT);
      fight.act("H", "tumble", { dice: [die] });
      return dragObjections(fight, "0,0 2,0");
    };
    expect([after(10), after(9)]).toEqual([[], BLOCKED]);
  });

  const GAP = `
    H H . # . .
    H H . . . .
    . . . # . .`;

  test("SAGA-MAP-10 a Large creature squeezes through 1 square, but cannot stop there", () => {
    const fight = scene(GAP, { H: LARGE });
    expect(dragObjections(fight, "0,0 4,0")).toEqual([]);
    expect(dragObjections(fight, "0,0 2,0")).toEqual([said("endsSqueezed")]);
  });

  test("SAGA-MAP-10 a Huge creature needs 2 squares", () => {
    const gap = (mark) => `. . . . #\nH H H . #\nH H H . .\nH H H . ${mark}\n. . . . #`;
    const squeeze = (mark) => dragObjections(scene(gap(mark), { H: { size: "huge" } }), "0,1 5,1");
    expect([squeeze("."), squeeze("#")]).toEqual([[], [said("tooNarrow")]]);
  });

  test("SAGA-MAP-11 a big droid squeezes only if it can compress", () => {
    const droid = (compressible) => scene(GAP, { H: { ...LARGE, nature: "droid", compressible } });
    expect(dragObjections(droid(true), "0,0 4,0")).toEqual([]);
    expect(dragObjections(droid(false), "0,0 4,0")).not.toEqual([]);
  });

  test("SAGA-MAP-11 nobody squeezes past a foe, however small", () => {
    const fight = scene(GAP.replace("H H . . .", "H H . F ."), { H: LARGE, F: { size: "fine" } });
    expect(dragObjections(fight, "0,0 4,0")).toEqual([said("squeezePastFoe", { name: "F" })]);
  });

  test("SAGA-RUL-33 a move ends on the fallen, and only the Tiny stop on anyone else", () => {
    const onto = (cast) => dragObjections(scene("H A", cast), "0,0 1,0");
    expect([onto({}), onto({ A: { step: 5 } }), onto({ H: { size: "tiny" } })]).toEqual([
      [said("endsOccupied", { name: "A" })],
      [],
      [],
    ]);
  });
});

describe("paying for a drag", () => {
  test("SAGA-ACT-23 what is left of a move action is used before another is paid for", () => {
    const fight = scene("H");
    expect(drag(fight, "0,0 4,0").texts).toContainEqual(said("Line.squaresLeft", { squares: 2 }));
    drag(fight, "4,0 6,0");
    expect(spent(fight, "H")).toEqual(["move"]);
    drag(fight, "6,0 7,0");
    expect([spent(fight, "H"), place(fight)]).toEqual([["move", "move"], "7,0"]);
    expect([12, 13].map((x) => dragObjections(fight, `7,0 ${x},0`))).toEqual([[], TOO_FEW]);
  });

  test("SAGA-ACT-23 what is left is lost to another action, and to the turn's end", () => {
    const fight = scene(away(9));
    drag(fight, "0,0 1,0");
    attempt(fight);
    expect(dragObjections(fight, "1,0 2,0")).toEqual(TOO_FEW);
    const waiting = scene(away(9));
    drag(waiting, "0,0 1,0");
    pass(waiting, 2);
    expect(drag(waiting, "1,0 2,0").texts).toContainEqual(said("Line.squaresLeft", { squares: 5 }));
  });

  test("SAGA-ACT-23 with the setting off a drag is free, and still provokes", () => {
    const fight = scene(PAST, {}, { countMovement: false });
    expect([offered(drag(fight, "0,0 30,0")), spent(fight, "H")]).toEqual([["F"], []]);
  });

  test("SAGA-ACT-23 undoing a move gives back the square, the action and the hit", () => {
    const fight = scene(PAST);
    const start = structuredClone(fight.cast);
    const card = drag(fight, "0,0 4,0").answer("sword", [15]);
    expect([place(fight), spent(fight, "H"), hp(fight, "H")]).toEqual(["4,0", ["move"], 95]);
    card.undo();
    expect(fight.cast).toEqual(start);
  });

  test.each([
    [{}, 24],
    [{ items: [armor({ weight: "heavyArmor" })] }, 12],
  ])("SAGA-ACT-41 %j runs %i squares, in one straight line", (H, most) => {
    const fight = scene("H", { H });
    fight.act("H", "run");
    const paths = [`0,0 ${most},0`, `0,0 ${most + 1},0`, "0,0 4,0 4,4"];
    expect(paths.map((path) => dragObjections(fight, path))).toEqual([
      [],
      [said("tooFar", { most })],
      [said("notStraight")],
    ]);
    drag(fight, "0,0 4,0");
    expect([spent(fight, "H"), dragObjections(fight, "4,0 4,4")]).toEqual([["full"], TOO_FEW]);
  });
});

describe("provoking", () => {
  test("SAGA-ACT-43 leaving a threatened square provokes there, and entering one does not", () => {
    expect(offered(drag(scene(PAST), "0,0 1,0"))).toEqual([]);
    const fight = scene(PAST);
    const card = drag(fight, "0,0 4,0");
    expect([offered(card), place(fight)]).toEqual([["F"], "1,0"]);
    expect([offered(card.answer("decline")), place(fight)]).toEqual([[], "4,0"]);
  });

  test("SAGA-ACT-43 closing on a foe with reach 2 provokes", () => {
    const closing = (reach) => drag(scene("H . F", { F: { overrides: { reach } } }), "0,0 1,0");
    expect([offered(closing(2)), offered(closing(1))]).toEqual([["F"], []]);
  });

  test("SAGA-RUL-20 a mover who is struck down stays where the blow fell", () => {
    const fight = scene(PAST, { H: { hp: { value: 5, max: 5 } } });
    const card = drag(fight, "0,0 4,0").answer("sword", [15]);
    expect([place(fight), hp(fight, "H")]).toEqual(["1,0", 0]);
    expect(card.texts).toContainEqual(said("stopped"));
  });

  test("SAGA-ACT-44 a successful tumble does not provoke, and a failed one does", () => {
    const after = (die) => {
      const fight = scene(PAST, ACROBAT);
      fight.act("H", "tumble", { dice: [die] });
      return offered(drag(fight, "0,0 2,0"));
    };
    expect([after(10), after(9)]).toEqual([[], ["F"]]);
  });

  test.each([{}, { step: 5 }])("SAGA-ACT-44 %j is pushed out of turn, free and safe", (F) => {
    const fight = scene("H F .", { F });
    const card = fight.act("F", "move", { with: { path: "1,0 2,0", forced: true } });
    expect([card.texts, card.offers, spent(fight, "F")]).toEqual([
      [said("moves", { name: "F", squares: 1 })],
      [],
      [],
    ]);
    expect(place(fight, "F")).toBe("2,0");
  });

  test("SAGA-ACT-48 a move action is one provocation, even dragged in two parts", () => {
    const fight = scene(PAST, REFLEXES);
    expect(offered(drag(fight, "0,0 2,0").answer("sword", [1]))).toEqual([]);
    expect(offered(drag(fight, "2,0 4,0"))).toEqual([]);
  });

  test("SAGA-ACT-48 a second move action is another, in the same drag or the next", () => {
    const fight = scene(PAST, REFLEXES);
    drag(fight, "0,0 3,0 3,2 2,2").answer("sword", [1]);
    expect(offered(drag(fight, "2,2 1,2"))).toEqual(["F"]);
    const card = drag(scene(PAST, REFLEXES), "0,0 3,0 3,2 1,2");
    expect(offered(card.answer("sword", [1]))).toEqual(["F"]);
  });

  test("SAGA-RUL-18 a holder who is dragged out of reach lets go", () => {
    const fight = scene(
      "H F",
      { H: { items: [trait("martialArts")] } },
      { offerOpportunities: false },
    );
    fight.act("H", "grab", { at: "F", dice: [19] });
    const heldAfter = (path) => drag(fight, path) && fight.state("F").timed.map(({ kind }) => kind);
    expect([heldAfter("0,0 0,1"), heldAfter("0,1 0,2")]).toEqual([["grabbed"], []]);
  });

  test("SAGA-ACT-45 aiming provokes those whom the map has in reach", () => {
    expect(offered(scene("F H . G").act("H", "aim", { at: "G" }))).toEqual(["F"]);
  });

  test("SAGA-ACT-49 there is no attack on a mover who has cover or cannot be seen", () => {
    const leaving = (drawing, F, under) =>
      offered(drag(scene(drawing, { F }, { under }), "0,0 -1,0"));
    const long = { overrides: { reach: 2 } };
    expect([leaving("H . F", long), leaving("H A F", long)]).toEqual([["F"], []]);
    expect([leaving("H F", {}, { H: "&" }), leaving("H F", {}, { H: "@" })]).toEqual([["F"], []]);
  });

  test("SAGA-ACT-49 a blinded guard has no attack on one who enters its space", () => {
    const fight = scene("H F", { H: { size: "tiny" }, F: { blinded: true } });
    expect(offered(drag(fight, "0,0 1,0"))).toEqual([]);
  });
});

describe("withdrawing", () => {
  function withdrawing(drawing) {
    const fight = scene(drawing);
    fight.act("H", "withdraw");
    return fight;
  }

  test("SAGA-ACT-28 the first square must get clear, and is safe", () => {
    const fight = withdrawing("F H .");
    expect(dragObjections(fight, "1,0 1,1 2,1")).toEqual([said("cannotWithdraw")]);
    expect([offered(drag(fight, "1,0 2,0")), spent(fight, "H")]).toEqual([[], ["move"]]);
  });

  test("SAGA-ACT-29 it covers 3 squares at speed 6, and later ones provoke", () => {
    const fight = withdrawing("F H . . .\n. . . . G");
    expect(dragObjections(fight, "1,0 5,0")).toEqual([said("tooFar", { most: 3 })]);
    expect(offered(drag(fight, "1,0 3,0"))).toEqual([]);
    expect(offered(drag(fight, "3,0 4,0"))).toEqual(["G"]);
  });

  test("SAGA-RUL-21 its first step may be diagonal, for 2 squares", () => {
    const card = drag(withdrawing("F H ."), "1,0 2,1");
    expect([card.texts, card.offers]).toEqual([
      [said("moves", { name: "H", squares: 2 }), said("Line.squaresLeft", { squares: 1 })],
      [],
    ]);
  });
});

describe("charging", () => {
  const AT_F = { at: "F", using: "sword" };
  const violations = (drawing) => scene(drawing).violations("H", "charge", AT_F);
  // Walls on both sides leave one way to go.
  const corridor = (row) => [row.replace(/\S/g, "-"), row, row.replace(/\S/g, "-")].join("\n");

  test("SAGA-ACT-05 a charge moves the token up to the foe, for +2 and -2 Reflex", () => {
    const fight = scene(away(4), { H: { overrides: { baseAttack: 5, reflex: 16 } } });
    const card = fight.act("H", "charge", { ...AT_F, dice: [1] });
    expect([bonuses(card), reflex(fight, "H"), place(fight)]).toEqual([[7], 14, "3,0"]);
  });

  test("SAGA-ACT-05 the charger can pick a dearer square, which flanks", () => {
    const rubble = () => scene(". . . . .\n. % % . .\nH . . F .\n. . . . A");
    const ends = (fight) =>
      fight.plan("H", "charge", AT_F).form.choices.find(({ id }) => id === "chargeEnd");
    const { value, options } = ends(rubble());
    expect(value).toBe("2,2");
    expect(
      options.filter(({ label }) => label.key.endsWith("flank")).map((each) => each.value),
    ).toEqual(["2,1"]);

    const fight = rubble();
    const card = fight.act("H", "charge", {
      at: "F",
      with: { ...AT_F.with, chargeEnd: "2,1" },
      dice: [1],
    });
    expect([bonuses(card), place(fight)]).toEqual([[7 + 2 + 2], "2,1"]);
    expect(ends(scene(corridor(away(4))))).toBeUndefined();
  });

  test("SAGA-ACT-05 it covers from 2 squares up to one's speed", () => {
    expect([2, 3, 7, 8].map((squares) => violations(corridor(away(squares))))).toEqual([
      [said("chargeTooShort")],
      [],
      [],
      [said("tooFar", { most: 6 })],
    ]);
  });

  test("SAGA-RUL-21 one diagonal step is a charge of 2 squares", () => {
    const fight = scene("H . .\n. . .\n. . F");
    const card = fight.act("H", "charge", { ...AT_F, dice: [1] });
    expect([card.texts[0], place(fight)]).toEqual([
      said("charges", { name: "H", squares: 2 }),
      "1,1",
    ]);
  });

  test.each([
    ["H . . % % F", []],
    ["H . % % % F", [said("tooFar", { most: 6 })]],
    ["H A . F", []],
    ["H G . F", [said("Obstacle.blocked", { name: "G" })]],
    ["H _ . F", [said("Objection.chargeBlocked")]],
  ])("SAGA-ACT-06 a charge along %s meets %j", (row, expected) => {
    expect(violations(corridor(row))).toEqual(expected);
  });

  test("SAGA-ACT-45 a bare-handed charge provokes its target on arrival", () => {
    const fight = scene(away(4));
    const card = fight.act("H", "charge", { at: "F", with: { weapon: "unarmed" } });
    expect([offered(card), place(fight)]).toEqual([["F"], "3,0"]);
  });
});
