import type { Sum } from "../../core/modifiers.ts";
import type { Creature } from "../creature.ts";
import { abilityModifier, modifier, overridden, sum, trackModifier } from "../modifiers.ts";
import type { Size } from "../sizes.ts";
import type { Basis } from "./basis.ts";

const LOAD_BY_SIZE: Partial<Record<Size, number>> = {
  tiny: 0.5,
  small: 0.75,
  large: 2,
  huge: 5,
  gargantuan: 10,
  colossal: 20,
};

/** What it takes to break an object by force, or by weight. */
export function deriveSturdiness(
  creature: Creature,
  basis: Basis,
): { breakDc: Sum; loadLimit: Sum } {
  const { abilities, size, overrides, step } = creature;
  const difficulty = [modifier("base", 15), abilityModifier("str", basis.abilities.str)];
  const load = Math.floor((abilities.str / 2) ** 2 * (LOAD_BY_SIZE[size] ?? 1));
  return {
    breakDc: sum([...overridden(difficulty, overrides.breakDc), trackModifier(step)]),
    loadLimit: sum(overridden([modifier("base", load)], overrides.loadLimit)),
  };
}
