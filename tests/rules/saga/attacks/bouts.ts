import { sagaFight } from "../cast.ts";
import { soldier } from "../maps.ts";

/** H and A against F and G, off the map and with no tracker. Each is a `soldier`, but for what `cast` says. */
export function bout(cast = {}, settings = {}) {
  const actors = ["H", "A", "F", "G"].map((ref) => [
    ref,
    soldier({ type: "HA".includes(ref) ? "character" : "npc", ...cast[ref] }),
  ]);
  return sagaFight(Object.fromEntries(actors), settings);
}

/** The same in a combat, on the turn of H. */
export const battle = (...cast) => bout(...cast).begin({ H: 20, A: 15, F: 10, G: 5 });

export const having = (...items) => ({ items });

/** H attacks F, unless `by` or `at` name others. */
export function swing(fight, using, dice, { by = "H", at = "F", ...choices } = {}) {
  return fight.act(by, "attack", { using, at, with: choices, dice: [dice].flat() });
}

/** The bonus of an attack, which rolls a 1. */
export const bonus = (fight, using, more) => swing(fight, using, 1, more).total("attack") - 1;

export const lost = (fight, ref = "F") => 100 - fight.state(ref).hp.value;

/** What one attack takes off its target's hit points. */
export function dealt(fight, using, dice, more = {}) {
  const before = lost(fight, more.at);
  swing(fight, using, dice, more);
  return lost(fight, more.at) - before;
}

/** The Reflex that F's attack on H meets. */
export const defense = (fight, using = "pistol", more = {}) =>
  swing(fight, using, 1, { by: "F", at: "H", ...more }).total("against", { defense: "reflex" });

/** Passes turns until it is H's again. */
export function nextRound(fight) {
  fight.encounter.seats.forEach(() => fight.nextTurn());
}
