import { describe, expect, test } from "vitest";
import { said } from "../../support/texts.ts";
import { dummy, levels, sagaFight } from "../cast.ts";
import { entry } from "../content.ts";
import { armed, hp, reflex } from "../rounds.ts";
import { AT_STARSHIP_SCALE, faces, seat, ship, sortie, spacer, toHit } from "./hangar.ts";

const alone = (vehicle) => sagaFight({ ship: vehicle, foe: dummy({ hp: 500, threshold: 999 }) });

test.each([
  ["x-34-landspeeder", 14, 10, 14, 19, 1],
  ["74-z-speeder-bike", 16, 10, 14, 19, 4],
  ["tie-fighter", 15, 11, 22, 32, 7],
  ["x-wing", 18, 12, 26, 46, 10],
  ["yt-1300", 12, 12, 26, 76, 6],
])("the %s derives the defenses of its stat block", (name, ...printed) => {
  const stats = alone(ship(name)).stats("ship");
  const caught = alone(ship(name, { flatFooted: true })).stats("ship");
  const derived = [
    stats.reflex,
    caught.reflex,
    stats.fortitude,
    stats.threshold,
    stats.challengeLevel,
  ];
  expect(derived.map(({ total }) => total)).toEqual(printed);
});

test.each([
  ["frigate", 126],
  ["cruiser", 226],
  ["station", 526],
])("a %s with Fortitude 26 has threshold %i", (hull, threshold) => {
  expect(alone(ship("yt-1300", { vehicle: { hull } })).stats("ship").threshold.total).toBe(
    threshold,
  );
});

test("a ship uses its pilot's +10, then its crew's quality, and its guns fire either way", () => {
  const fight = sagaFight({ ship: ship("x-wing"), tie: ship("tie-fighter"), ace: spacer("pilot") });
  const pilotCheck = () =>
    fight.act("ship", "skillCheck", { using: "pilot", dice: [10] }).total("check") - 10;
  seat(fight, "ace", "pilot");
  expect(pilotCheck()).toBe(10 - 5 + 6);
  expect(toHit(fight, "ship", "laser")).toBe(4 + 3 + 2);
  fight.act("ace", "disembark");
  expect(pilotCheck()).toBe(6 - 5 + 6);
  expect(toHit(fight, "ship", "laser")).toBe(2 + 3 + 2);
});

test.each([
  [4, 17],
  [9, 19],
])("a pilot of level %i gives a ship with armor +7 Reflex %i", (level, total) => {
  const ace = armed(0, [levels(level)]);
  expect(reflex(sortie({ ace }), "ship")).toBe(total);
});

test("a ship loses its Dexterity while its pilot is flat-footed", () => {
  expect(reflex(sortie({ ace: spacer("pilot", [], { flatFooted: true }) }), "ship")).toBe(12);
});

test("an Ace Pilot adds half their class level to the ship's Reflex", () => {
  const ace = armed(0, [entry("classes/ace-pilot", { levels: 4 })]);
  expect(reflex(sortie({ ace }), "ship")).toBe(17 + 2);
});

test.each([
  ["nothing", [], 4 + 3 - 5],
  ["Vehicular Combat", [entry("feats/vehicular-combat")], 4 + 3],
  ["Spacehound", [entry("talents/spacehound")], 4 + 3],
])("an untrained pilot with %s fires the ship's lasers", (_, items, bonus) => {
  expect(toHit(sortie({ ace: armed(4, items) }), "ace", "laser")).toBe(bonus);
});

test("damage is the dice and half the gunner's level, multiplied, less shields and then DR", () => {
  const fight = sortie({ tie: { shield: { value: 15, max: 15 } } });
  fight.act("gunner", "attack", { using: "turret", at: "tie", dice: [15, ...faces(4, 5)] });
  expect(fight.state("tie")).toMatchObject({
    hp: { value: 60 - ((20 + 2) * 2 - 15 - 10) },
    shield: { value: 10 },
    step: 0,
  });
});

test("SAGA-CON-07 a pilot at step 1 in a vehicle at step 2 takes -3, until it is repaired", () => {
  const fight = sortie({ ace: spacer("pilot", [], { step: 1 }), own: { step: 2 } });
  expect(toHit(fight, "ace", "laser")).toBe(4 + 3 + 2 - 3);
  expect(fight.stats("ace").skills.pilot.total).toBe(10 - 3);
  fight.act("ship", "setStep", { with: { step: 0 } });
  expect(toHit(fight, "ace", "laser")).toBe(4 + 3 + 2 - 1);
});

test("SAGA-CON-07 a disabled vehicle no longer hinders those aboard", () => {
  const perception = (step) => sortie({ own: { step } }).stats("gunner").skills.perception.total;
  expect([perception(4) - perception(0), perception(5) - perception(0)]).toEqual([-10, 0]);
});

test("a torpedo that the pilot fires is gone from the ship, and undo brings it back", () => {
  const fight = sortie();
  const card = fight.act("ace", "attack", { using: "proton", at: "tie", dice: [1] });
  expect(fight.item("ship", "proton").shots.value).toBe(5);
  card.undo();
  expect(fight.item("ship", "proton").shots.value).toBe(6);
});

describe("special guns", () => {
  const armedWith = (address, mounting) => {
    const gun = entry(`vehicle-weapons/${address}`, { id: "gun" });
    const guns = [{ ...gun, mounting: { ...gun.mounting, ...mounting } }];
    return sagaFight({
      ship: ship("yt-1300", { guns }),
      tie: ship("tie-fighter"),
      hulk: ship("yt-1300"),
    });
  };

  test("a turbolaser takes -20 against anything under Colossal", () => {
    const fight = armedWith("light-turbolaser");
    expect([toHit(fight, "ship", "gun", "hulk"), toHit(fight, "ship", "gun")]).toEqual([2, -18]);
  });

  test("a battery has +2 for each extra gunner, and a die for each 3 over Reflex", () => {
    const fight = armedWith("light-laser-cannon", { extraGunners: 3 });
    const card = fight.act("ship", "attack", {
      using: "gun",
      at: "tie",
      dice: [13, ...faces(3 + 2, 2)],
    });
    expect(card.total("attack")).toBe(13 + 2 + 6);
    expect(hp(fight, "tie")).toBe(60 - (10 * 2 - 10));
  });

  test("a tractor beam holds a ship that loses the grapple, until it wins one", () => {
    const fight = armedWith("tractor-beam");
    const held = () => fight.state("tie").timed.some(({ kind }) => kind === "grabbed");
    fight.act("ship", "attack", { using: "gun", at: "tie", dice: [15, 10, 10] });
    expect([held(), hp(fight, "tie")]).toEqual([true, 60]);
    fight.act("tie", "breakTractor", { dice: [1, 20] });
    expect(held()).toBe(false);
  });

  test("an aimed missile that misses tries again next turn at -5", () => {
    const fight = armedWith("light-concussion-missile").begin({ ship: 20, tie: 10 });
    fight.act("ship", "aim", { using: "gun", at: "tie" });
    expect(toHit(fight, "ship", "gun")).toBe(2);
    fight.nextTurn();
    expect(fight.nextTurn([2]).total("attack")).toBe(2 + 2 - 5);
    expect(fight.item("ship", "gun").shots.value).toBe(5);
  });
});

describe("scale", () => {
  const bonusAt = (squares, more) =>
    toHit(sortie({ own: more, tie: more }).apart(squares), "gunner", "turret");

  test("a laser cannon is point-blank for 150 squares, and at starship scale for 1", () => {
    expect([150, 151].map((squares) => bonusAt(squares, {}))).toEqual([7, 5]);
    expect([1, 2, 5, 10].map((squares) => bonusAt(squares, AT_STARSHIP_SCALE))).toEqual([
      7, 5, 2, -3,
    ]);
  });

  test("starship scale is for every vehicle at once, and not while someone is on foot", () => {
    const fight = sortie();
    fight.act("ship", "changeScale");
    expect(["ship", "tie"].map((ref) => fight.state(ref).vehicle.scale)).toEqual([
      "starship",
      "starship",
    ]);
    fight.act("ship", "changeScale");
    fight.act("tech", "disembark");
    expect(fight.violations("ship", "changeScale")).toEqual([said("onFoot", { name: "tech" })]);
  });
});
