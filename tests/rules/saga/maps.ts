import { diagram } from "../grid/diagram.ts";
import { sagaFight, sword } from "./cast.ts";
import { armed, gun } from "./rounds.ts";

export const blade = (more) => sword({ damage: "5", ...more });

/** +7 with a pistol and a sword that deal 5, and Reflex 15. */
export const soldier = ({ items = [], overrides, ...more } = {}) =>
  armed(7, [gun(), blade(), ...items], { ...more, overrides: { reflex: 15, ...overrides } });

/**
 * A fight on a drawn map, on the first turn of H. H and A are heroes, any other letter is a foe,
 * and `cast` says how each differs from a plain soldier.
 */
export function scene(drawing, cast = {}, { under, ...settings } = {}) {
  const map = diagram(drawing, under);
  const refs = ["H", ...Object.keys(map.spaces).filter((ref) => ref !== "H")];
  const actors = refs.map((ref) => [
    ref,
    cast[ref]?.type === "object"
      ? cast[ref]
      : soldier({ type: "HA".includes(ref) ? "character" : "npc", ...cast[ref] }),
  ]);
  const seats = refs.map((ref, index) => [ref, 20 - index]);
  return sagaFight(Object.fromEntries(actors), settings).on(map).begin(Object.fromEntries(seats));
}

/** A row in which F stands so many squares from H. */
export const away = (squares) => `H ${". ".repeat(squares - 1)}F`;

export const drag = (fight, path, ref = "H") => fight.act(ref, "move", { with: { path } });
export const dragObjections = (fight, path) => fight.violations("H", "move", { with: { path } });
export const offered = (card) => card.offers.map(({ to }) => to);

export function place(fight, ref = "H") {
  const { x, y } = fight.actor(ref).space;
  return `${x},${y}`;
}

/** What the card of a drag says that it cost. */
export const squaresOf = (card) => card.line("moves").text.args.squares;

/** H attacks F and rolls a 1: the bonus, the Reflex that it faced, and what the card says. */
export function attempt(fight, using = "pistol", choices = {}) {
  const card = fight.act("H", "attack", { using, at: "F", with: choices, dice: [1] });
  return {
    bonus: card.total("attack") - 1,
    reflex: card.total("against", { defense: "reflex" }),
    texts: card.texts,
  };
}

export const attackViolations = (fight, using = "pistol", choices = {}) =>
  fight.violations("H", "attack", { using, at: "F", with: choices });
