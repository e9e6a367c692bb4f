import { describe, expect, test } from "vitest";
import { said } from "../../support/texts.ts";
import { entry } from "../content.ts";
import { armed, gun, hp, pass, reflex, spent } from "../rounds.ts";
import { faces, seat, sortie, spacer, toHit } from "./hangar.ts";

const rolesOf = (fight, ref) => fight.stats(ref).crewPosition?.roles;

describe("seats", () => {
  test("one person holds several, and whoever loses their last stays aboard", () => {
    const fight = sortie();
    seat(fight, "tech", "pilot");
    expect(rolesOf(fight, "tech")).toEqual(["operator", "engineer", "pilot"]);
    expect(rolesOf(fight, "ace")).toEqual(["passenger"]);
  });

  test("a full vehicle takes nobody more", () => {
    const fight = sortie();
    fight.add("extra", armed(0));
    expect(fight.violations("extra", "board", { using: "passenger", at: "ship" })).toEqual([
      said("Objection.noRoom", { name: "ship", most: 3 }),
    ]);
  });

  test("a role's action needs its seat", () => {
    expect(sortie().violations("gunner", "flyDefensively")).toEqual([
      said("notInSeat", { name: "gunner", role: "pilot" }),
    ]);
  });
});

describe("the pilot", () => {
  test("an attack run is +2 to hit and -2 Reflex until the next turn", () => {
    const fight = sortie().begin({ ship: 20, tie: 10 });
    const card = fight.act("ace", "attackRun", { using: "laser", at: "tie", dice: [1] });
    expect([card.total("attack"), reflex(fight, "ship")]).toEqual([1 + 9 + 2, 15]);
    pass(fight, 2);
    expect(reflex(fight, "ship")).toBe(17);
  });

  test("all-out needs a moving start, and costs the Dexterity bonus and the guns", () => {
    expect(sortie().violations("ace", "allOut")).toEqual([said("standingStart", { name: "ship" })]);
    const fight = sortie({ own: { moving: true } }).begin({ ship: 20, tie: 10 });
    fight.act("ace", "allOut");
    expect(reflex(fight, "ship")).toBe(12);
    expect(fight.violations("gunner", "attack", { using: "turret", at: "tie" })).toEqual([
      said("noGunnery", { name: "ship" }),
    ]);
  });

  test.each([
    [10, 17, 0],
    [15, 18, 0],
    [9, 16, 1],
  ])("increasing speed with a %i gives speed %i and step %i", (die, speed, step) => {
    const fight = sortie().begin({ ship: 20, tie: 10 });
    fight.act("ace", "increaseSpeed", { dice: [die] });
    expect([fight.stats("ship").speeds.fly.total, fight.state("ship").step]).toEqual([speed, step]);
  });

  test("flying defensively is +5 Reflex for a trained pilot, and -5 for the guns", () => {
    const fight = sortie().begin({ ship: 20, tie: 10 });
    fight.act("ace", "flyDefensively");
    expect([reflex(fight, "ship"), toHit(fight, "gunner", "turret")]).toEqual([22, 2]);
  });

  test("a moving vehicle that nobody flies goes out of control, and a stopped one does not", () => {
    const reflexAfter = (...actions) => {
      const fight = sortie({ own: { moving: true } }).begin({ ship: 20, tie: 10 });
      for (const action of actions) fight.act("ace", action);
      fight.nextTurn();
      return reflex(fight, "ship");
    };
    expect([reflexAfter(), reflexAfter("move"), reflexAfter("fullStop")]).toEqual([12, 17, 17]);
  });

  test("SAGA-ATK-07 Vehicular Combat cancels one hit a round with a Pilot check that matches it", () => {
    const fight = sortie({ ace: spacer("pilot", [entry("feats/vehicular-combat")]) }).begin({
      ship: 20,
      tie: 10,
    });
    pass(fight, 1);
    const shot = (...damage) =>
      fight.act("tie", "attack", { using: "laser", at: "ship", dice: [14, ...damage] });
    expect(shot().answer("jink", [10]).verdict).toBe("negated");
    expect(fight.state("ship").shield.value).toBe(20);
    expect(shot(...faces(4, 5)).offers).toEqual([]);
    expect(hp(fight, "ship")).toBe(120 - (40 - 20 - 10));
  });

  test("SAGA-ATK-07 Vehicular Combat also cancels an area attack, but only one that hits", () => {
    // The bomber has +0 for 70 damage, and the ship Reflex 17, SR 20 and DR 10.
    const bombed = (die) => {
      const fight = sortie({ ace: spacer("pilot", [entry("feats/vehicular-combat")]) });
      fight.add("bomber", armed(0, [gun({ id: "bomb", area: "burst", damage: "70" })]));
      const card = fight.act("bomber", "attack", { using: "bomb", at: "ship", dice: [die] });
      return { card, lost: () => 120 - hp(fight, "ship") };
    };
    const [dodged, struck, missed] = [bombed(18), bombed(18), bombed(12)];
    expect(dodged.card.answer("jink", [8]).verdict).toBe("negated");
    struck.card.answer("jink", [7]);
    expect(missed.card.offers).toEqual([]);
    expect([dodged, struck, missed].map(({ lost }) => lost())).toEqual([0, 40, 5]);
  });
});

describe("the others", () => {
  test("the copilot alone aids a Pilot check", () => {
    const fight = sortie();
    expect(
      fight.violations("tech", "aidCheck", { at: "ace", with: { check: "pilot" } }),
    ).toContainEqual(said("soleAide", { role: "copilot" }));
    seat(fight, "tech", "copilot");
    fight.act("tech", "assistPilot", { dice: [10] });
    expect(fight.act("ace", "skillCheck", { using: "pilot", dice: [5] }).total("check")).toBe(17);
  });

  test("the commander aids an attack with tactics, and the operator with Use Computer", () => {
    const fight = sortie();
    seat(fight, "gunner", "commander");
    fight.act("gunner", "directFire", { dice: [1] });
    expect([toHit(fight, "ace", "laser"), toHit(fight, "ace", "laser")]).toEqual([11, 9]);
    fight.act("tech", "feedTargeting", { with: { ally: "gunner" }, dice: [7] });
    expect(toHit(fight, "gunner", "turret")).toBe(7);
    fight.act("tech", "feedTargeting", { with: { ally: "gunner" }, dice: [8] });
    expect(toHit(fight, "gunner", "turret")).toBe(9);
  });

  test("lowered shields stop nothing", () => {
    const fight = sortie();
    fight.act("tech", "switchShields");
    fight.act("tie", "attack", { using: "laser", at: "ship", dice: [15, ...faces(4, 5)] });
    expect(fight.state("ship")).toMatchObject({ hp: { value: 90 }, shield: { value: 20 } });
  });

  test.each([
    ["rechargeVehicle", 12, { shield: { value: 15 }, step: 2 }],
    ["reroutePower", 12, { shield: { value: 10 }, step: 1 }],
    ["reroutePower", 11, { shield: { value: 10 }, step: 2 }],
  ])("%s takes three swift actions and Mechanics at DC 20", (action, die, after) => {
    const fight = sortie({ own: { step: 2, shield: { value: 10, max: 20 } } }).begin({
      ship: 20,
      tie: 10,
    });
    for (const dice of [[], [], [die]]) fight.act("tech", action, { dice });
    expect(fight.state("ship")).toMatchObject(after);
    expect(spent(fight, "tech")).toHaveLength(3);
  });

  test("the engineer jury-rigs a disabled ship two steps up", () => {
    const fight = sortie({ own: { step: 5, hp: { value: 0, max: 120 } } });
    fight.act("tech", "rigVehicle", { dice: (sides) => sides });
    expect(fight.state("ship")).toMatchObject({ step: 3, hp: { value: 8 } });
  });
});
