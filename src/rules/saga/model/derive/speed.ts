import type { Sum } from "../../../core/modifiers.ts";
import { recordOf } from "../../../core/records.ts";
import type { Creature } from "../creature.ts";
import type { Armor } from "../items.ts";
import { modifier, overridden, sum } from "../modifiers.ts";
import { type Movement, MOVEMENTS } from "../terms.ts";
import { HALF_SPEED_STEP } from "../track.ts";
import { ignores } from "./adjustments.ts";
import type { Basis } from "./basis.ts";
import { effectsOn } from "./effects.ts";
import { isLaden } from "./load.ts";
import { allOn, timedOn } from "./timed-modifiers.ts";

const MOST_UNDER = { light: Infinity, heavy: Infinity, strained: 1, immobile: 0 };

/** The weight that its armor counts as, for speed and running. */
export function slowingArmor(basis: Basis): Armor["system"]["weight"] {
  const { armor } = basis;
  return !armor || ignores(basis, "armorSpeed") ? "lightArmor" : armor.system.weight;
}

/** Squares per move action, for each way of moving. */
export function deriveSpeeds(creature: Creature, basis: Basis): Record<Movement, Sum> {
  return recordOf(MOVEMENTS.values, (movement) => speed(creature, basis, movement));
}

function speed(creature: Creature, basis: Basis, movement: Movement): Sum {
  const onLand = movement === "land";
  const own = [
    modifier("base", creature.speeds[movement]),
    ...(onLand ? effectsOn(basis, ["speed"]) : []),
    ...(movement === "fly" ? allOn(creature, basis, "flySpeed").terms : []),
  ];
  const unhindered = sum(own).total;
  if (movement === "fly" && isLaden(basis)) {
    return sum([...own, modifier("heavyLoad", -unhindered)]);
  }

  // Armor and load slow a creature once between them. A book's speed has its armor in it already.
  const armored = slowingArmor(basis) !== "lightArmor";
  const dressed = overridden(
    [...own, modifier("armorWeight", armored ? lossTo(3 / 4, unhindered) : 0)],
    onLand ? creature.overrides.speed : null,
  );
  const load = isLaden(basis) && !armored ? lossTo(3 / 4, sum(dressed).total) : 0;
  const laden = [
    ...dressed,
    modifier("heavyLoad", load),
    ...(onLand ? timedOn(creature, basis, ["speed"]) : []),
  ];
  const track = creature.step === HALF_SPEED_STEP ? lossTo(1 / 2, sum(laden).total) : 0;
  const hindered = [...laden, modifier("track", track)];
  const most = MOST_UNDER[basis.load.burden];
  return sum([...hindered, modifier("overloaded", Math.min(0, most - sum(hindered).total))]);
}

export function lossTo(share: number, squares: number): number {
  return Math.floor(squares * share) - squares;
}
