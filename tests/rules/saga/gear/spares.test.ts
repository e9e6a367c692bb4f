import { describe, expect, test } from "vitest";
import { sagaFight } from "../cast.ts";
import { entry } from "../content.ts";
import { armed } from "../rounds.ts";
import { seat, ship, spacer } from "../vehicles/hangar.ts";

const holding = (value, max) => ({ shots: { value, max } });
const objected = (fight, ref, using) =>
  fight.plan(ref, "reload", { using }).violations.map(({ key }) => key);

test("spent grenades do not come back", () => {
  const fight = sagaFight({ H: armed(0, [entry("weapons/frag-grenade", holding(0, 2))]) });
  expect(fight.plan("H", "reload", { using: "frag-grenade" }).missing.key).toBe(
    "SAGA.Objection.nothingToReload",
  );
});

test("a launcher takes one grenade of its own kind for each shot", () => {
  const launcher = entry("weapons/grenade-launcher", holding(1, 4));
  const stun = entry("weapons/stun-grenade", holding(5, 5));
  expect(objected(sagaFight({ H: armed(0, [launcher, stun]) }), "H", "grenade-launcher")).toEqual([
    "SAGA.Objection.noAmmunition",
  ]);
  const frags = entry("weapons/frag-grenade", holding(2, 2));
  const fight = sagaFight({ H: armed(0, [launcher, stun, frags]) });
  fight.act("H", "reload", { using: "grenade-launcher" });
  const left = fight.actor("H").items.map(({ system }) => system.shots.value);
  expect(left).toEqual([3, 5, 0]);
});

describe("a ship's torpedoes", () => {
  function armedWith(spares, more) {
    const guns = [
      entry("vehicle-weapons/proton-torpedo", { ...holding(2, 6), ...more }),
      ...spares,
    ];
    const fight = sagaFight({ ship: ship("strike-fighter", { guns }), G: spacer("tactics") });
    seat(fight, "G", "proton-torpedo");
    return fight;
  }

  test.each(["ship", "G"])("are reloaded by %s from the spares aboard", (ref) => {
    const fight = armedWith([entry("equipment/spare-proton-torpedo", { quantity: 5 })]);
    expect(objected(fight, ref, "proton-torpedo")).toEqual([]);
    fight.act(ref, "reload", { using: "proton-torpedo" });
    expect(fight.item("ship", "proton-torpedo").shots.value).toBe(6);
    expect(fight.item("ship", "spare-proton-torpedo").quantity).toBe(1);
  });

  test("are not reloaded from nothing, or from missiles", () => {
    const missiles = [entry("equipment/spare-concussion-missile")];
    expect(objected(armedWith(missiles), "G", "proton-torpedo")).toEqual([
      "SAGA.Objection.noAmmunition",
    ]);
    expect(objected(armedWith([], { ammunition: "none" }), "G", "proton-torpedo")).toEqual([
      "SAGA.Objection.noKindOfAmmunition",
    ]);
  });
});
