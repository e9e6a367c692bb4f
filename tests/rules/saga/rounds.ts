import { acting } from "../../../src/rules/core/encounter.ts";
import { said } from "../support/texts.ts";
import { dummy, pistol, sagaFight } from "./cast.ts";

/** Someone with this base attack and these items, whom a few hits will not fell. */
export const armed = (baseAttack, items = [], { overrides, ...more } = {}) => ({
  hp: { value: 100, max: 100 },
  overrides: { baseAttack, reflex: 10, threshold: 99, ...overrides },
  items,
  ...more,
});

/** A pistol that always deals 5, so that a hit needs no more dice. */
export const gun = (more) => pistol({ damage: "5", ...more });
export const skilled = (skill, override) => ({ skills: { [skill]: { trained: true, override } } });

/** "hero" and "ally" against "foe", with no tracker. */
export const meeting = (hero = armed(0, [gun()]), foe = dummy(), settings = {}) =>
  sagaFight({ hero, foe: { type: "npc", ...foe }, ally: armed(5, [gun()]) }, settings);

/** The same in a combat, in the order hero, foe, ally. */
export const skirmish = (...cast) => meeting(...cast).begin({ hero: 20, foe: 10, ally: 5 });

export const whoseTurn = (fight) =>
  acting(fight.encounter)
    .map(({ id }) => id)
    .join("+");
export const order = (fight) => fight.encounter.seats.map(({ id }) => id);
export const countOf = (fight, id) =>
  fight.encounter.seats.find((seat) => seat.id === id).initiative;

/** Passes so many turns, and lists whose came up. */
export const pass = (fight, turns) =>
  Array.from({ length: turns }, () => {
    fight.nextTurn();
    return whoseTurn(fight);
  });

/** The bonuses of a card's attack rolls, all of which were a natural 1. */
export const bonuses = (card) => card.totals("attack").map((total) => total - 1);
export const spent = (fight, ref = "hero") => fight.state(ref).spent.map(({ cost }) => cost);
export const hp = (fight, ref = "foe") => fight.state(ref).hp.value;
export const reflex = (fight, ref = "hero") => fight.stats(ref).reflex.total;

export const SHOT = { using: "pistol", at: "foe" };
export const MISS = { ...SHOT, dice: [1] };
export const THREATENED = { "threat-foe": true };
export const TOO_FEW = [said("noActionLeft")];
