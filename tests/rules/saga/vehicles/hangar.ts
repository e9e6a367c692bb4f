import { levels, sagaFight } from "../cast.ts";
import { entry } from "../content.ts";
import { ready } from "../gear/ready.ts";
import { armed, skilled } from "../rounds.ts";

/** A ready vehicle as a hero's or a foe's. Each of its guns goes by the first word of its name. */
export function ship(name, { vehicle, guns, ...more } = {}) {
  const { items, ...own } = ready(`vehicles/${name}`);
  const named = items.map((item) => ({ ...item, id: item.name.split(" ")[0].toLowerCase() }));
  return { ...own, items: guns ?? named, ...more, vehicle: { ...own.vehicle, ...vehicle } };
}

export const AT_STARSHIP_SCALE = { vehicle: { scale: "starship" } };

/** Someone with base attack +4, heroic level 4 and +10 in one skill, who can use a ship's guns. */
export const spacer = (skill, items = [], more = {}) =>
  armed(4, [levels(4), entry("feats/weapon-proficiency", { weaponGroup: "heavy" }), ...items], {
    ...skilled(skill, 10),
    ...more,
  });

export const seat = (fight, ref, key, at = "ship") => fight.act(ref, "board", { using: key, at });

/**
 * "ship", a strike fighter (Pilot +0 for size and Dexterity, +3 to hit), against "tie" (Pilot +8,
 * Reflex 15). "ace" flies it, "gunner" has the turret and "tech" is operator and engineer.
 */
export function sortie({ ace = spacer("pilot"), own = {}, tie = {} } = {}, settings = {}) {
  const fight = sagaFight(
    {
      ship: ship("strike-fighter", { side: "friendly", ...own }),
      tie: ship("tie-fighter", { side: "hostile", ...tie }),
      ace,
      gunner: spacer("tactics"),
      tech: spacer("mechanics"),
    },
    settings,
  );
  seat(fight, "ace", "pilot");
  seat(fight, "gunner", "turret");
  seat(fight, "tech", "operator");
  seat(fight, "tech", "engineer");
  return fight;
}

/** The bonus of a shot at "tie" that rolls a 1. */
export const toHit = (fight, ref, using, at = "tie") =>
  fight.act(ref, "attack", { using, at, dice: [1] }).total("attack") - 1;

export const faces = (count, face) => Array(count).fill(face);
