import { sagaFight } from "../cast.ts";

/** The statistics of someone who is average in everything but these items and fields. */
export const statsWith = (items, more = {}, settings = {}) =>
  sagaFight({ owner: { items, ...more } }, settings).stats("owner");

export const defensesOf = ({ reflex, fortitude, will }) => [
  reflex.total,
  fortitude.total,
  will.total,
];

/** Strength to Charisma, as changes from 10. */
export const changesTo = ({ scores }) => Object.values(scores).map(({ total }) => total - 10);

export const attackWith = ({ attacks }, id) => attacks.find(({ weapon }) => weapon.id === id);
