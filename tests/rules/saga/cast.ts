import { oneOf } from "../../../src/rules/core/schema.ts";
import { saga } from "../../../src/rules/saga/index.ts";
import { TRAITS } from "../../../src/rules/saga/model/traits.ts";
import { Fight } from "../support/fight.ts";

export const sagaFight = (cast, settings) => new Fight(saga, cast, settings);

/** Ability scores from modifiers: `scores({ dex: 3 })` has Dexterity 16. */
export const scores = (modifiers) =>
  Object.fromEntries(Object.entries(modifiers).map(([ability, by]) => [ability, 10 + 2 * by]));

export const levels = (count, more = {}) => ({
  type: "class",
  id: "class",
  levels: count,
  ...more,
});
export const feat = (id, more = {}) => ({ type: "feat", id, ...more });
export const grant = (trait) => ({ kind: "grant", trait: oneOf(TRAITS, trait) });
/** A feat that gives a trait which has code of its own. */
export const trait = (id, more = {}) => feat(id, { effects: [grant(id)], ...more });
export const armor = (more = {}) => ({ type: "armor", id: "armor", ...more });

const weapon =
  (id, stats) =>
  (more = {}) => ({ type: "weapon", id, familiar: true, ...stats, ...more });

export const pistol = weapon("pistol", {
  group: "pistols",
  size: "small",
  damage: "3d6",
  types: ["energy"],
  stun: "setting",
});
export const sword = weapon("sword", { kind: "melee", damage: "1d10", types: ["slashing"] });

/** Someone to hit, with numbers typed in as from a book. */
export const dummy = ({ hp = 100, reflex = 10, threshold = 99, ...more } = {}) => ({
  hp: { value: hp, max: Math.max(hp, 100) },
  overrides: { reflex, threshold },
  ...more,
});
