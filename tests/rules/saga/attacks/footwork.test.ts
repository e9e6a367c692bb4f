import { describe, expect, test } from "vitest";
import { said } from "../../support/texts.ts";
import { entry } from "../content.ts";
import { away, drag, dragObjections, offered, place, scene, squaresOf } from "../maps.ts";
import { reflex, skilled, spent } from "../rounds.ts";
import { battle, bonus, bout, having, lost, nextRound, swing } from "./bouts.ts";

const charge = (fight, choices, dice = [1]) =>
  fight.act("H", "charge", { at: "F", with: choices, dice });

describe("Mobility", () => {
  const H = having(entry("feats/mobility"));
  const met = (card) => card.answer("sword", [1]).total("against", { defense: "reflex" });

  test("is +5 Reflex against an attack that moving provoked, on the map or off it", () => {
    expect(met(drag(scene(". H F", { H }), "1,0 0,0"))).toBe(20);
    expect(met(battle({ H }).act("H", "move", { with: { "threat-F": true } }))).toBe(20);
  });

  test("does nothing for any other provocation", () => {
    expect(met(scene("H F", { H }).act("H", "aim", { at: "F" }))).toBe(15);
  });
});

test("Combat Reflexes gives an attack of opportunity more for each point of Dexterity, even when flat-footed", () => {
  const fight = scene("H F", {
    F: { abilities: { dex: 12 }, flatFooted: true, items: [entry("feats/combat-reflexes")] },
  });
  const provoke = () => fight.act("H", "aim", { at: "F" });
  provoke().answer("sword", [1]);
  provoke().answer("sword", [1]);
  expect(offered(provoke())).toEqual([]);
});

test("Powerful Charge is +2 more to hit, and half the level in damage", () => {
  const fight = bout({ H: { overrides: { level: 6 }, items: [entry("feats/powerful-charge")] } });
  expect([charge(fight, {}, [10]).total("attack"), lost(fight)]).toEqual([21, 8]);
  expect(bonus(fight, "sword")).toBe(7);
});

describe("Charging Fire", () => {
  const H = having(entry("feats/charging-fire"));

  test("ends a charge in a shot, with no +2 and the -2 Reflex", () => {
    const fight = scene(away(12), { H });
    const card = charge(fight, { weapon: "pistol", squares: 4 });
    expect([card.total("attack"), reflex(fight, "H"), place(fight)]).toEqual([8, 13, "4,0"]);
  });

  test("still needs 2 squares", () => {
    const violations = (squares) =>
      scene(away(12), { H }).violations("H", "charge", {
        at: "F",
        with: { weapon: "pistol", squares },
      }).length;
    expect([violations(1), violations(2), violations(7)]).toEqual([1, 0, 1]);
  });
});

test("Improved Charge goes round a corner", () => {
  const BEND = `
    # # # # #
    H . . . #
    # # # . #
    # # # F #`;
  const fight = scene(BEND, { H: having(entry("feats/improved-charge")) });
  expect(scene(BEND).violations("H", "charge", { at: "F" })).not.toEqual([]);
  expect(fight.violations("H", "charge", { at: "F" })).toEqual([]);
  expect([charge(fight).total("attack"), place(fight)]).toEqual([10, "3,2"]);
});

describe("Running Attack", () => {
  const H = having(entry("feats/running-attack"));

  test("keeps the rest of a move through an attack", () => {
    const costs = (cast) => {
      const fight = scene(away(12), cast);
      drag(fight, "0,0 2,0");
      swing(fight, "pistol", 1);
      drag(fight, "2,0 6,0");
      return spent(fight, "H");
    };
    expect([costs({ H }), costs({})]).toEqual([
      ["move", "standard"],
      ["move", "standard", "move"],
    ]);
  });

  test("does so off the map, up to the speed", () => {
    const fight = battle({ H });
    fight.act("H", "move", { with: { squares: 2 } });
    swing(fight, "pistol", 1);
    expect(
      [4, 5].map((squares) => fight.violations("H", "move", { with: { squares } }).length),
    ).toEqual([0, 1]);
  });
});

describe("Acrobatic Strike", () => {
  const H = { ...skilled("acrobatics", 5), items: [entry("feats/acrobatic-strike")] };
  const ROW = "H F . G";

  test("is +2 on the next attack on a foe who was tumbled past", () => {
    const fight = scene(ROW, { H });
    fight.act("H", "tumble", { dice: [10] });
    drag(fight, "0,0 2,0");
    expect([
      bonus(fight, "sword", { at: "G" }),
      bonus(fight, "sword"),
      bonus(fight, "sword"),
    ]).toEqual([7, 9, 7]);
  });

  test("works off the map, for a tumble that succeeds, in that turn", () => {
    const tumbled = (die) => {
      const fight = battle({ H });
      fight.act("H", "tumble", { with: { "threat-F": true }, dice: [die] });
      return fight;
    };
    const later = tumbled(10);
    nextRound(later);
    expect([tumbled(10), tumbled(9), later].map((fight) => bonus(fight, "sword"))).toEqual([
      9, 7, 7,
    ]);
  });
});

describe("Skirmisher", () => {
  const H = having(entry("talents/skirmisher"));
  const moved = (...paths) => {
    const fight = scene(away(12), { H });
    paths.forEach((path) => drag(fight, path));
    return fight;
  };

  test("is +1 to hit after 2 squares to a new square, in one drag or two", () => {
    const fights = [
      moved("0,0 2,0"),
      moved("0,0 1,0", "1,0 2,0"),
      moved("0,0 1,0"),
      moved("0,0 1,0", "1,0 0,0"),
    ];
    expect(fights.map((fight) => bonus(fight, "pistol"))).toEqual([8, 8, 7, 7]);
  });

  test("ends with the next turn", () => {
    const fight = moved("0,0 2,0");
    nextRound(fight);
    expect(bonus(fight, "pistol")).toBe(7);
  });

  test("counts a charge, and a move off the map", () => {
    expect(charge(scene(away(4), { H })).total("attack")).toBe(11);
    const fight = bout({ H });
    fight.act("H", "move", { with: { squares: 2 } });
    expect([bonus(fight, "pistol"), bonus(fight, "pistol")]).toEqual([8, 7]);
  });
});

test("Sprint makes a run five times the speed", () => {
  const fight = scene(away(33), { H: having(entry("talents/sprint")) });
  fight.act("H", "run");
  expect([
    dragObjections(fight, "0,0 30,0").length,
    dragObjections(fight, "0,0 31,0").length,
  ]).toEqual([0, 1]);
});

test("Surefooted ignores difficult terrain, though not low objects", () => {
  const cost = (row) =>
    squaresOf(drag(scene(row, { H: having(entry("talents/surefooted")) }), "0,0 2,0"));
  expect([cost("H % % . . F"), cost("H _ % . . F")]).toEqual([2, 3]);
});

test("Shake It Off recovers a step for two swift actions", () => {
  const fight = battle({ H: { step: 2, items: [entry("feats/shake-it-off")] } });
  expect(fight.act("H", "recover").texts).toContainEqual(
    said("Line.progress", { progress: 1, needed: 2 }),
  );
  fight.act("H", "recover");
  expect([fight.state("H").step, spent(fight, "H")]).toEqual([1, ["swift", "swift"]]);
});
