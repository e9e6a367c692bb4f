import { sagaFantasy } from "../../../src/rules/saga-fantasy/index.ts";
import { diagram } from "../grid/diagram.ts";
import { Fight } from "../support/fight.ts";
import { said } from "../support/texts.ts";

export const weapon = (id, more = {}) => ({
  type: "fantasyWeapon",
  id,
  kind: "melee",
  damage: "5",
  ...more,
});
export const sword = (more) => weapon("sword", more);
export const bow = (more) => weapon("bow", { kind: "ranged", damageType: "piercing", ...more });
export const spell = (more) => ({ type: "fantasySpell", id: "spell", ...more });
export const feat = (id) => ({ type: "fantasyFeat", id, effects: [{ kind: "grant", trait: id }] });

/** +5 with a sword that deals 5, Reflex 15, and too sturdy to fall by accident. */
export const fighter = ({ hp = 100, max = 100, overrides, items = [sword()], ...more } = {}) => ({
  baseAttack: 5,
  hp: { value: hp, max },
  overrides: { reflex: 15, threshold: 99, ...overrides },
  items,
  ...more,
});

const castOf = (refs, cast) =>
  Object.fromEntries(
    refs.map((ref) => [
      ref,
      fighter({ type: "HA".includes(ref) ? "fantasyCharacter" : "fantasyNpc", ...cast[ref] }),
    ]),
  );

/** The hero H and the foe F, with no tracker and no map. */
export const duel = (H = {}, F = {}, settings = {}) =>
  new Fight(sagaFantasy, castOf(["H", "F"], { H, F }), settings);

/** The same on H's turn of a combat. */
export const bout = (...cast) => duel(...cast).begin({ H: 20, F: 10 });

/** A combat on a drawn map, on H's turn. H and A are heroes, and any other letter is a foe. */
export function scene(drawing, cast = {}, under = {}) {
  const map = diagram(drawing, under);
  const refs = ["H", ...Object.keys(map.spaces).filter((ref) => ref !== "H")];
  const seats = Object.fromEntries(refs.map((ref, index) => [ref, 20 - index]));
  return new Fight(sagaFantasy, castOf(refs, cast)).on(map).begin(seats);
}

export const hp = (fight, ref = "F") => fight.state(ref).hp.value;
export const spent = (fight) => fight.state("H").spent.map(({ cost }) => cost);
export const icons = (fight, ref = "F") => sagaFantasy.conditionsOf(fight.actor(ref));
export const defenses = (fight, ref = "H") =>
  ["reflex", "fortitude", "will"].map((id) => fight.stats(ref)[id].total);

export const swing = (fight, dice, choices = {}, using = "sword") =>
  fight.act("H", "attack", { using, at: "F", with: choices, dice });
export const against = (fight, action, dice, choices = {}) =>
  fight.act("H", action, { at: "F", with: choices, dice });
export const refusal = (fight, using = "sword", choices = {}) =>
  fight.violations("H", "attack", { using, at: "F", with: choices });

/** The bonus of H's attack on F, and the Reflex that it faces. */
export function attempt(fight, choices = {}, using = "sword") {
  const card = swing(fight, [1], choices, using);
  return { bonus: card.total("attack") - 1, reflex: card.total("against", { defense: "reflex" }) };
}

export const suffer = (fight, amount, damageType, more = {}) =>
  fight.act("F", "takeDamage", { with: { amount: String(amount), damageType, ...more } });

export const TOO_FEW = [said("noActionLeft")];
