import { sagaFight } from "../cast.ts";
import { blade } from "../maps.ts";
import { armed, gun } from "../rounds.ts";

/** +0 with a pistol and a sword that deal 5, 100 hit points, and 10 in each defense. */
export const someone = (items = [], more = {}) => armed(0, [gun(), blade(), ...items], more);
export const npc = (more = {}, items = []) => someone(items, { type: "npc", ...more });
export const atLevel = (level, overrides) => ({ overrides: { level, ...overrides } });
export const hurt = (value) => ({ hp: { value, max: 100 } });

/** "hero" with these items, "ally" and "foe", with no tracker and no map. */
export const table = (items, hero = {}, others = {}) =>
  sagaFight({ hero: someone([items].flat(), hero), foe: npc(), ally: someone(), ...others });

/** The same in a combat, in the order hero, foe, ally. */
export const combat = (...cast) => table(...cast).begin({ hero: 20, foe: 10, ally: 5 });

const feature = (id) => (id.includes(":") ? id : `${id}:0`);

/** Uses an item's first activation, or the one named as "id:1". */
export const use = (fight, id, { by = "hero", ...options } = {}) =>
  fight.act(by, "useFeature", { using: feature(id), ...options });
export const refusals = (fight, id, { by = "hero", ...options } = {}) =>
  fight.violations(by, "useFeature", { using: feature(id), ...options });

/** An attack that is rolled as a 1 and taken back: its bonus, and the Reflex that it faced. */
export function probe(fight, by, at = "foe", using = "pistol", choices = {}) {
  const card = fight.act(by, "attack", { using, at, with: choices, dice: [1] });
  card.undo();
  return { bonus: card.total("attack") - 1, reflex: card.total("against", { defense: "reflex" }) };
}
export const bonusOf = (...attack) => probe(...attack).bonus;

/** An attack that hits on a 19. */
export const hit = (fight, by, at = "foe", using = "pistol", more = []) =>
  fight.act(by, "attack", { using, at, dice: [19, ...more] });

export const stepOf = (fight, ref) => fight.state(ref).step;
export const kindsOn = (fight, ref) => fight.state(ref).timed.map(({ kind }) => kind);
export const snapshot = (fight) => structuredClone(fight.cast);
