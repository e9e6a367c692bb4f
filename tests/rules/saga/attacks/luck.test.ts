import { describe, expect, test } from "vitest";
import { entry } from "../content.ts";
import { gun, TOO_FEW } from "../rounds.ts";
import { battle, bout, having, lost, nextRound, swing } from "./bouts.ts";

const SHOT = { using: "pistol", at: "F" };

describe("Lucky Shot", () => {
  const H = having(entry("talents/lucky-shot"), gun({ id: "w", area: "burst", equipped: true }));
  const rerolls = (card) => card.buttons.filter(({ choices }) => "reroll" in choices);

  test("rolls an attack again once a day, and keeps the better", () => {
    const fight = bout({ H });
    const card = swing(fight, "pistol", 2);
    card.correct(rerolls(card)[0].choices, [15]);
    expect([card.total("attack"), lost(fight)]).toEqual([22, 5]);
    expect(rerolls(swing(fight, "pistol", 2))).toEqual([]);
  });

  test("keeps the first roll if the second is worse", () => {
    const card = swing(bout({ H }), "pistol", 6);
    expect(card.correct(rerolls(card)[0].choices, [3]).total("attack")).toBe(13);
  });

  test("works on an area attack", () => {
    const fight = bout({ H });
    const card = swing(fight, "w", 2, { at: ["F", "G"] });
    card.correct(rerolls(card)[0].choices, [15]);
    expect([lost(fight, "F"), lost(fight, "G")]).toEqual([5, 5]);
  });

  test("has a button for each roll of a full attack, and serves for the one that is picked", () => {
    const full = (at, dice) =>
      bout({ H }).act("H", "fullAttack", {
        at,
        with: { weapon: "pistol", secondWeapon: "sword" },
        dice,
      });
    const buttons = rerolls(full("F", [2, 3]));
    expect(buttons.map(({ target }) => target)).toEqual([0, 1]);
    const card = full(
      [
        { ref: "F", with: {} },
        { ref: "F", with: buttons[1].choices },
      ],
      [2, 3, 19],
    );
    expect(card.totals("attack")).toEqual([-1, 16]);
  });
});

describe("Fortune's Favor", () => {
  const H = having(entry("talents/fortunes-favor"));

  test("gives one more standard action for a critical hit, which a move does not use up", () => {
    const fight = battle({ H });
    swing(fight, "pistol", 20);
    fight.act("H", "move", { with: { squares: 2 } });
    expect(fight.violations("H", "attack", SHOT)).toEqual([]);
    swing(fight, "pistol", 19);
    expect(fight.violations("H", "attack", SHOT)).toEqual(TOO_FEW);
  });

  test("does not keep that action for the next turn", () => {
    const fight = battle({ H });
    swing(fight, "pistol", 20);
    nextRound(fight);
    swing(fight, "pistol", 19);
    expect(fight.violations("H", "attack", SHOT)).toEqual(TOO_FEW);
  });
});

test("Stellar Warrior gives a Force Point for the encounter, for a natural 20 aboard a starship", () => {
  const after = (aboard, die) => {
    const fight = bout({ H: { aboard, items: [entry("talents/stellar-warrior")] } });
    swing(fight, "pistol", die);
    const gained = fight.state("H").forcePoints;
    fight.act("H", "endEncounter");
    return [gained, fight.state("H").forcePoints];
  };
  expect([after(true, 20), after(true, 19), after(false, 20)]).toEqual([
    [1, 0],
    [0, 0],
    [0, 0],
  ]);
});

test("Starship Raider is +1 to hit aboard a starship", () => {
  const total = (aboard) =>
    swing(bout({ H: { aboard, items: [entry("talents/starship-raider")] } }), "pistol", 2).total(
      "attack",
    );
  expect([total(true), total(false)]).toEqual([10, 9]);
});
