import { dummy, pistol, sagaFight } from "./cast.ts";

export const STUN = { stun: "only" };
export const ION = { types: ["ion"] };
export const LIGHTSABER = { kind: "melee", group: "lightsabers", types: ["energy", "slashing"] };

/** What the sheet shows for someone with this stored data. */
export const sheet = (creature, settings) => sagaFight({ a: creature }, settings).stats("a");

/** One creature, called "foe", and what is done to it. */
export function victim(stats, settings) {
  const fight = sagaFight({ foe: dummy(stats) }, settings);
  return {
    fight,
    get state() {
      return fight.state("foe");
    },
    get stats() {
      return fight.stats("foe");
    },
    /** Hit points and step. */
    get vitals() {
      return [this.state.hp.value, this.state.step];
    },
    /** An attack that hits, with a weapon that always deals `amount`. */
    hit(amount, weapon = {}, die = 15) {
      fight.add("hero", {
        items: [pistol({ damage: String(amount), attackBonus: 50, ...weapon })],
      });
      return fight.act("hero", "attack", { using: "pistol", at: "foe", dice: [die] });
    },
    act: (action, choices = {}, using = "") => fight.act("foe", action, { using, with: choices }),
    violations: (action, using = "") => fight.violations("foe", action, { using }),
  };
}

/** Hit points and step after one hit. */
export function afterHit(stats, amount, weapon) {
  const foe = victim(stats);
  foe.hit(amount, weapon);
  return foe.vitals;
}

/** An attack by "hero" on "foe" with the hero's first weapon, or else unarmed. */
export function attack(hero, { foe = dummy(), settings, ...options }) {
  const fight = sagaFight({ hero, foe }, settings);
  const using = fight.stats("hero").attacks[0].weapon.id;
  const card = fight.act("hero", "attack", { using, at: "foe", ...options });
  return { fight, card, lost: foe.hp.value - fight.state("foe").hp.value };
}

/** The bonus that an attack roll gets. A natural 1 spares us the damage dice. */
export const toHit = (hero, choices = {}, foe = dummy()) =>
  attack(hero, { foe, with: choices, dice: [1] }).card.total("attack") - 1;

/** The reason that the user is given when something is refused outright. */
export function reasonFor(refused) {
  try {
    refused();
  } catch (error) {
    if (error.reason) return error.reason.key;
    throw error;
  }
}
