import { describe, expect, test } from "vitest";
import { diagram } from "../../grid/diagram.ts";
import { said } from "../../support/texts.ts";
import { sagaFight } from "../cast.ts";
import { drag, place } from "../maps.ts";
import { hp, pass, spent } from "../rounds.ts";
import { AT_STARSHIP_SCALE, faces, ship, sortie, toHit } from "./hangar.ts";

const timedOn = (fight, ref) => fight.state(ref).timed.map(({ kind }) => kind);

describe("a dogfight", () => {
  /** The ace has Pilot +10, and the TIE +8. */
  function locked() {
    const fight = sortie();
    fight.add("other", ship("tie-fighter"));
    fight.begin({ ship: 20, tie: 10 }).act("ace", "dogfight", { at: "tie", dice: [14, 10] });
    pass(fight, 2);
    return fight;
  }

  test.each([
    [14, ["dogfight"]],
    [12, []],
  ])("starts on opposed Pilot checks at -5: a %i against a 10", (die, after) => {
    const fight = sortie().begin({ ship: 20, tie: 10 });
    fight.act("ace", "dogfight", { at: "tie", dice: [die, 10] });
    expect([timedOn(fight, "ship"), timedOn(fight, "tie")]).toEqual([after, after]);
  });

  test("is for adjacent starfighters and airspeeders", () => {
    const fight = sortie({ tie: { vehicle: { kind: "transport" } } }).apart(2);
    expect(fight.violations("ace", "dogfight", { at: "tie" })).toEqual([
      said("cannotDogfight", { name: "tie" }),
      said("notAlongside", { name: "tie" }),
    ]);
  });

  test("holds both in place, and lets the pilot fire only by winning, as a swift action", () => {
    const fight = locked();
    expect(fight.violations("ace", "move")).toEqual([said("inDogfight", { name: "ship" })]);
    expect(fight.violations("ace", "attack", { using: "laser", at: "tie" })).toEqual([
      said("mustOutfly", { name: "ace" }),
    ]);
    fight.act("ace", "dogfightAttack", { dice: [10, 10] }).answer("laser", [10, ...faces(5, 2)]);
    expect(hp(fight, "tie")).toBe(60 - (12 * 2 - 10));
    expect(spent(fight, "ace")).toEqual(["standard", "swift"]);
  });

  test("losing gives the gunners -5 for a round", () => {
    const fight = locked();
    expect(fight.act("ace", "dogfightAttack", { dice: [5, 10] }).offers).toEqual([]);
    expect(toHit(fight, "gunner", "turret")).toBe(2);
    pass(fight, 2);
    expect(toHit(fight, "gunner", "turret")).toBe(7);
  });

  test("outsiders fire in at -5", () => {
    expect(toHit(locked(), "other", "laser", "ship")).toBe(2 + 2 + 2 - 5);
  });

  test("is left by winning, as a move action", () => {
    const fight = locked();
    fight.act("ace", "leaveDogfight", { dice: [10, 10] });
    expect([timedOn(fight, "ship"), timedOn(fight, "tie"), spent(fight, "ace")]).toEqual([
      [],
      [],
      ["move"],
    ]);
  });

  test("can be forced on a fighter that flies past, as an attack of opportunity", () => {
    const fight = sagaFight({
      H: ship("x-wing", { side: "friendly", ...AT_STARSHIP_SCALE }),
      F: ship("tie-fighter", { side: "hostile", ...AT_STARSHIP_SCALE }),
    })
      .on(diagram("H . . . .\n. . F . ."))
      .begin({ F: 20, H: 10 });
    pass(fight, 1);
    drag(fight, "0,0 1,0 2,0 3,0 4,0").answer("intercept", [20, 1]);
    expect([place(fight), timedOn(fight, "H")]).toEqual(["3,0", ["moving", "dogfight"]]);
  });
});

test("a chase's range moves a band for each won check, sets the range of shots, and ends past long", () => {
  const fight = sortie();
  fight.act("ace", "beginChase", { at: "tie", with: { chaseBand: "medium" } });
  const bonus = () => toHit(fight, "gunner", "turret");
  expect(bonus()).toBe(7 - 5);
  fight.act("ace", "chaseRoll", { dice: [10, 10] });
  expect(bonus()).toBe(7 - 2);
  const flee = () => fight.act("tie", "chaseRoll", { dice: [15, 10] });
  flee();
  flee();
  expect(bonus()).toBe(7 - 10);
  expect(flee().texts).toContainEqual(said("getsAway", { name: "tie", foe: "ship" }));
  expect([timedOn(fight, "ship"), timedOn(fight, "tie")]).toEqual([[], []]);
});
