import { describe, expect, test } from "vitest";
import { said } from "../../support/texts.ts";
import { entry } from "../content.ts";
import { skilled } from "../rounds.ts";
import { battle, bonus, bout, having, lost, nextRound, swing } from "./bouts.ts";

/** H hits F and wins the opposed checks. */
const grapple = (fight) =>
  fight.act("H", "grapple", { at: "F", with: { "threat-F": false }, dice: [15, 15, 2] });

test("Pin leaves the foe with no actions and no Dexterity until the next turn", () => {
  const fight = battle({ H: having(entry("feats/pin")), F: { abilities: { dex: 16 } } });
  grapple(fight).answer("pin");
  expect(fight.stats("F").reflex.total).toBe(12);
  expect(fight.violations("F", "attack", { using: "sword", at: "H" })).toEqual([
    said("cannotAct", { name: "F", state: "pinned" }),
  ]);
  nextRound(fight);
  expect(fight.stats("F").reflex.total).toBe(15);
});

test("Crush adds unarmed damage to a pin", () => {
  const fight = battle({ H: having(entry("feats/pin"), entry("feats/crush")) });
  grapple(fight).answer("crush", [3]);
  expect([lost(fight), fight.state("F").timed.map(({ kind }) => kind)]).toEqual([
    3,
    ["grappled", "pinned"],
  ]);
});

test("Crush deals a beast's claw damage, which has half its level", () => {
  const beast = [entry("classes/beast", { levels: 4 }), entry("weapons/claw")];
  const fight = battle({ H: having(...beast, entry("feats/pin"), entry("feats/crush")) });
  grapple(fight).answer("crush", [3]);
  expect(lost(fight)).toBe(3 + 2);
});

test("Crush takes any natural weapon that slashes for a claw, and no other", () => {
  const crushed = (weapon) => {
    const feats = [entry("feats/pin"), entry("feats/crush")];
    const fight = battle({ H: having(weapon, ...feats) });
    grapple(fight).answer("crush", [3]);
    return lost(fight);
  };
  const homebrew = { key: "talons", overrides: { damage: 5 } };
  expect(crushed(entry("weapons/claw", homebrew))).toBe(3 + 5);
  expect(crushed(entry("weapons/slam", homebrew))).toBe(3);
});

test("Trip leaves the foe prone and free, and Throw adds unarmed damage", () => {
  const after = (option, dice) => {
    const fight = battle({ H: having(entry("feats/trip"), entry("feats/throw")) });
    grapple(fight).answer(option, dice);
    return [fight.state("F").prone, fight.state("F").timed, lost(fight)];
  };
  expect([after("trip"), after("throw", [3])]).toEqual([
    [true, [], 0],
    [true, [], 3],
  ]);
});

test.each(["pin", "trip"])(
  "Pin and Trip are not both used in one round, beginning with %s",
  (first) => {
    const fight = battle({ H: having(entry("feats/pin"), entry("feats/trip")) });
    const feats = (card) => card.offers[0].options.filter((id) => ["pin", "trip"].includes(id));
    grapple(fight).answer(first);
    expect(feats(grapple(fight))).toEqual([first]);
    nextRound(fight);
    expect(feats(grapple(fight))).toEqual(["pin", "trip"]);
  },
);

test("Expert Grappler is +2 on the grapple check", () => {
  const fight = bout({ H: having(entry("feats/pin"), entry("talents/expert-grappler")) });
  const totals = grapple(fight).lines.flatMap(({ text, total }) =>
    text.key === "SAGA.Roll.grapple" ? total : [],
  );
  expect(totals).toEqual([24, 9]);
});

describe("Acrobatic Recovery", () => {
  const F = { ...skilled("acrobatics", 8), items: [entry("talents/acrobatic-recovery")] };
  const H = having(entry("feats/trip"), entry("feats/throw"));

  test.each([
    [[12], false, 0],
    [[11, 3], true, 3],
  ])("cancels a knock-down at DC 20, and the throw with it: dice %j", (dice, prone, damage) => {
    const fight = bout({ H, F });
    grapple(fight).answer("throw", dice);
    expect([fight.state("F").prone, lost(fight)]).toEqual([prone, damage]);
  });

  test("does not stop its owner from dropping prone", () => {
    const fight = bout({ F });
    fight.act("F", "fallProne", { dice: [20] });
    expect(fight.state("F").prone).toBe(true);
  });
});

test("Improved Disarm is +5, and a failure gives no attack back", () => {
  const failure = (H) => {
    const card = bout({ H }).act("H", "disarm", { at: "F", with: { weapon: "sword" }, dice: [2] });
    return [card.total("attack"), card.offers.length];
  };
  expect([failure({}), failure(having(entry("feats/improved-disarm")))]).toEqual([
    [9, 1],
    [14, 0],
  ]);
});

test("Martial Arts I lets a punch provoke nobody", () => {
  const fight = bout({ H: having(entry("feats/martial-arts-i")) });
  expect([bonus(fight, "unarmed"), swing(fight, "unarmed", [], { by: "A" }).offers.length]).toEqual(
    [7, 1],
  );
});
