import { expect, test } from "vitest";
import { saga } from "../../../src/rules/saga/index.ts";
import { battle, having, lost, swing } from "./attacks/bouts.ts";
import { entry } from "./content.ts";
import { adept } from "./force/adepts.ts";
import { blade, place, scene } from "./maps.ts";
import { gun, skilled } from "./rounds.ts";

/** Gives the card's one offer what it comes to when nobody answers, and returns its kind. */
function lapse(card, dice) {
  const [{ kind, options }] = card.offers;
  card.answer(options.at(saga.offers[kind].fallback === "always" ? 0 : -1), dice);
  return kind;
}

const jedi = {
  ...skilled("useTheForce", 10),
  forcePoints: 1,
  items: [blade({ id: "saber", group: "lightsabers" }), entry("talents/block")],
};

test("with no answer, a Jedi blocks for themselves, but spends no Force Point on an ally", () => {
  const own = scene("H F", { F: jedi });
  expect([lapse(swing(own, "sword", 10), [20]), lost(own)]).toEqual(["block", 0]);

  const other = scene("H F G", { G: jedi });
  expect(lapse(swing(other, "sword", 10))).toBe("shieldAlly");
  expect([lost(other), other.state("G").forcePoints]).toEqual([5, 1]);
});

test("with no answer, nobody is pushed", () => {
  const fight = scene(". H F .", { H: having(entry("feats/bantha-rush")) });
  expect([lapse(swing(fight, "sword", 15)), place(fight, "F")]).toEqual(["banthaRush", "2,0"]);
});

test.each([
  ["delayDamage", having(entry("classes/elite-trooper", { levels: 1 }))],
  ["negateEnergy", adept([entry("powers/negate-energy")])],
])("with no answer, the hit is taken and %s is kept for the next", (kind, F) => {
  const fight = battle({ F });
  expect([lapse(swing(fight, "pistol", 15)), lost(fight)]).toEqual([kind, 5]);
  expect(swing(fight, "pistol", 15).offers).toMatchObject([{ kind }]);
});

test("with no answer, a Force Point is spent to escape death", () => {
  const H = having(gun({ id: "cannon", damage: "100" }));
  const fight = battle({ H, F: { forcePoints: 1 } });
  expect(lapse(swing(fight, "cannon", 15))).toBe("cheatDeath");
  expect(fight.state("F")).toMatchObject({ dead: false, forcePoints: 0 });
});
