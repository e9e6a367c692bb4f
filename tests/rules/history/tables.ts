import { sw5e } from "../../../src/rules/sw5e/index.ts";
import { swurpg } from "../../../src/rules/swurpg/index.ts";
import { fight as d6Fight, grenade, hero, medpacs, npc, pistol as d6Pistol } from "../d6/cast.ts";
import { gameOf } from "../fifth/game.ts";
import { bow, fighter, spell, sword as longsword } from "../saga-fantasy/cast.ts";
import { sagaFantasy } from "../../../src/rules/saga-fantasy/index.ts";
import { dummy, levels, pistol, sagaFight, sword, trait } from "../saga/cast.ts";
import { ChatLog } from "../support/chat-log.ts";
import { Fight } from "../support/fight.ts";

export const charges = (quantity) => ({ type: "equipment", id: "charges", quantity });
export const lightsaber = () => sword({ id: "lightsaber", group: "lightsabers" });

/** Use the Force +0, with Deflect and a lightsaber in hand. */
export const jedi = (more) => dummy({ items: [trait("deflect"), lightsaber()], ...more });

/** A Saga fight with no tracker. The hero's pistol is +0 for 3d6, and the foe has Reflex 10. */
export function sagaLog(cast = {}) {
  const hero = { items: [pistol({ shots: { value: 100, max: 100 } })] };
  const fight = sagaFight({ hero, foe: dummy({ type: "npc" }), ...cast });
  const log = new ChatLog(fight);
  const shoot = (dice, { by = "hero", at = "foe", ...more } = {}) =>
    log.post(by, "attack", { using: "pistol", at, dice, ...more });
  return { fight, log, shoot, hp: (ref = "foe") => fight.state(ref).hp.value };
}

export const REFS = ["H", "A", "F", "G", "Villain"];

/** Two heroes and three foes, of whom one is hidden. Each has credits, and gear to fight with and to give. */
function castOf([heroType, foeType], make) {
  const one = (ref) => ({
    ...make(ref),
    type: "HA".includes(ref) ? heroType : foeType,
    credits: 50,
    hidden: ref === "Villain",
  });
  return Object.fromEntries(REFS.map((ref) => [ref, one(ref)]));
}

function fifthFight(ruleset) {
  const { blade, gear, pistol, power, trait } = gameOf(ruleset);
  const items = [
    pistol({ damage: "2d6", shots: { value: 4, max: 4 } }),
    blade({ damage: "1d8" }),
    power({ delivery: "save", concentration: true, damage: "1d6", condition: { id: "poisoned" } }),
    trait({ activation: "reaction", reduction: "1d4" }),
    gear({ id: "rope", quantity: 3, consumable: false }),
  ];
  const body = { items, hp: { value: 18, max: 18 }, overrides: { armorClass: 9 } };
  const types = [`${ruleset.id}Character`, `${ruleset.id}Npc`];
  return new Fight(
    ruleset,
    castOf(types, () => body),
  );
}

/** For each ruleset, a fight that has not begun. */
export const FIGHTS = {
  saga: () =>
    sagaFight(
      castOf(["character", "npc"], (ref) => ({
        hp: { value: 24, max: 24 },
        overrides: { reflex: 9, threshold: 11 },
        forcePoints: 1,
        items: [
          levels(1),
          pistol({ shots: { value: 5, max: 5 } }),
          charges(3),
          ...("AG".includes(ref) ? [trait("deflect"), lightsaber()] : []),
        ],
      })),
    ),
  "saga-fantasy": () =>
    new Fight(
      sagaFantasy,
      castOf(["fantasyCharacter", "fantasyNpc"], () =>
        fighter({
          hp: 20,
          max: 20,
          forcePoints: 1,
          overrides: { reflex: 12, threshold: 8 },
          items: [
            longsword({ damage: "2d6" }),
            bow({ damage: "1d10" }),
            spell({ damage: "2d6", area: "burst", areaSize: 2, range: 20, defense: "reflex" }),
          ],
        }),
      ),
    ),
  sw5e: () => fifthFight(sw5e),
  swurpg: () => fifthFight(swurpg),
  d6: () =>
    d6Fight(
      castOf(["d6Character", "d6Npc"], (ref) =>
        ("HA".includes(ref) ? hero : npc)({
          items: [d6Pistol(), grenade({ quantity: 2 }), medpacs(2)],
        }),
      ),
    ),
};
