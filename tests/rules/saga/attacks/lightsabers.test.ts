import { describe, expect, test } from "vitest";
import { said } from "../../support/texts.ts";
import { entry } from "../content.ts";
import { away, blade, offered, scene } from "../maps.ts";
import { gun, skilled, spent } from "../rounds.ts";
import { battle, bonus, bout, having, lost, nextRound, swing } from "./bouts.ts";

/** Someone with a lightsaber, a Force Point, and +10 to Use the Force. */
const jedi = (...talents) => ({
  ...skilled("useTheForce", 10),
  forcePoints: 1,
  items: [blade({ id: "saber", group: "lightsabers" }), ...talents],
});

test.each([
  ["Block", "block", entry("talents/block"), "sword", "pistol"],
  ["Deflect", "deflect", entry("talents/deflect"), "pistol", "sword"],
])(
  "%s cancels its kind of hit on a tie, and is at -5 the second time",
  (_, option, talent, own, other) => {
    const fight = battle({ F: jedi(talent) });
    swing(fight, own, 10).answer(option, [7]);
    expect(lost(fight)).toBe(0);
    swing(fight, own, 10).answer(option, [11]);
    expect([lost(fight), swing(fight, other, 10).offers]).toEqual([5, []]);
  },
);

test.each([
  [10, 7, 2],
  [10, 6, 5],
  [5, 7, 0],
])(
  "Block against a melee area attack that rolled %i, with a %i, leaves %i damage",
  (attack, parry, damage) => {
    const fight = scene("H F", {
      H: having(entry("feats/whirlwind-attack")),
      F: jedi(entry("talents/block")),
    });
    fight.act("H", "whirlwindAttack", { dice: [attack] }).answer("block", [parry]);
    expect(lost(fight)).toBe(damage);
  },
);

describe("Block for an ally", () => {
  const G = jedi(entry("talents/block"));

  test.each([
    [7, 0],
    [6, 5],
  ])("costs a Force Point, and with a %i leaves the ally %i damage", (die, damage) => {
    const fight = scene("H F G", { G });
    swing(fight, "sword", 10).answer("shield", [die]);
    expect([lost(fight, "F"), lost(fight, "G"), fight.state("G").forcePoints]).toEqual([
      damage,
      0,
      0,
    ]);
  });

  test("can be declined, and is not offered from farther off or with no Force Point", () => {
    const fight = scene("H F G", { G });
    swing(fight, "sword", 10).answer("decline");
    expect([lost(fight), fight.state("G").forcePoints]).toEqual([5, 1]);
    const others = [scene("H F . G", { G }), scene("H F G", { G: { ...G, forcePoints: 0 } })];
    expect(others.map((each) => offered(swing(each, "sword", 10)))).toEqual([[], []]);
  });

  test("is offered off the map to whoever is said to be adjacent", () => {
    expect(offered(swing(bout({ G }), "sword", 10, { "beside-G": true }))).toEqual(["G"]);
    expect(offered(swing(bout({ G }), "sword", 10))).toEqual([]);
  });
});

describe("Redirect Shot", () => {
  const F = {
    ...jedi(entry("talents/deflect"), entry("talents/redirect-shot")),
    overrides: { baseAttack: 9 },
  };
  const H = having(gun({ id: "w", damage: "2d6" }), entry("feats/rapid-shot"));
  const deflect = (fight, choices) => swing(fight, "w", 19, choices).answer("deflect", [20]);

  test("sends a deflected bolt on as the defender's own shot, with the blaster's dice and ranges", () => {
    const fight = scene(away(21), { H, F });
    const card = deflect(fight).answer("H", [8, 3, 4]);
    expect([card.totals("attack"), lost(fight, "H"), lost(fight, "F")]).toEqual([[24, 15], 7, 0]);
  });

  test("works once a round", () => {
    const fight = battle({ H, F });
    deflect(fight).answer("A", [1]);
    const again = swing(fight, "w", 8).answer("deflect", [20]);
    expect([again.verdict, again.offers]).toEqual(["parried", []]);
    nextRound(fight);
    expect(offered(deflect(fight))).toEqual(["F"]);
  });

  test("takes a single bolt", () => {
    expect(deflect(battle({ H, F }), { rapidShot: true }).offers).toEqual([]);
  });
});

describe("Lightsaber Throw", () => {
  const H = jedi(entry("talents/lightsaber-throw"));
  const THROWN = { thrown: true };

  test("throws a lightsaber without the -5, and no other weapon", () => {
    expect([
      bonus(bout({ H }), "saber", THROWN),
      bonus(bout({ H: jedi() }), "saber", THROWN),
      bonus(bout({ H }), "sword", THROWN),
    ]).toEqual([7, 2, 2]);
  });

  test.each([
    [10, true],
    [9, false],
  ])("calls it back with a swift action at DC 20: a %i", (die, back) => {
    const fight = scene(away(6), { H });
    swing(fight, "saber", 1, THROWN);
    expect(fight.violations("H", "recallLightsaber")).toEqual([]);
    fight.act("H", "recallLightsaber", { dice: [die] });
    expect([fight.item("H", "saber").equipped, spent(fight, "H")]).toEqual([
      back,
      ["standard", "swift"],
    ]);
  });

  test("does not call it back from beyond 6 squares", () => {
    const fight = scene(away(7), { H });
    swing(fight, "saber", 1, THROWN);
    expect(fight.violations("H", "recallLightsaber")).toEqual([said("tooFarToRecall")]);
  });
});
