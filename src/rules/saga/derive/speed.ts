import type { Sum } from "../../core/modifiers.ts";
import { recordOf } from "../../core/records.ts";
import type { Creature } from "../creature.ts";
import { modifier, overridden, sum } from "../modifiers.ts";
import { MOVEMENTS, type Movement } from "../terms.ts";
import { HALF_SPEED_STEP } from "../track.ts";
import { effectsOn, type Basis } from "./basis.ts";
import { timedOn } from "./passing.ts";

/** Squares per move action, for each way of moving. */
export function deriveSpeeds(creature: Creature, basis: Basis): Record<Movement, Sum> {
  return recordOf(MOVEMENTS.values, (movement) => speed(creature, basis, movement));
}

function speed(creature: Creature, basis: Basis, movement: Movement): Sum {
  const onLand = movement === "land";
  const own = [
    modifier("base", creature.speeds[movement]),
    ...(onLand ? effectsOn(basis, ["speed"]) : []),
  ];
  const unhindered = sum(own).total;
  if (movement === "fly" && creature.heavyLoad) {
    return sum([...own, modifier("heavyLoad", -unhindered)]);
  }

  // Armor and load slow a creature once between them. A book's speed has its armor in it already.
  const armored = basis.armor !== undefined && basis.armor.system.weight !== "lightArmor";
  const dressed = overridden(
    [...own, modifier("armorWeight", armored ? lossTo(3 / 4, unhindered) : 0)],
    onLand ? creature.overrides.speed : null,
  );
  const load = creature.heavyLoad && !armored ? lossTo(3 / 4, sum(dressed).total) : 0;
  const laden = [
    ...dressed,
    modifier("heavyLoad", load),
    ...(onLand ? timedOn(creature, ["speed"]) : []),
  ];
  const track = creature.step === HALF_SPEED_STEP ? lossTo(1 / 2, sum(laden).total) : 0;
  return sum([...laden, modifier("track", track)]);
}

function lossTo(share: number, squares: number): number {
  return Math.floor(squares * share) - squares;
}
