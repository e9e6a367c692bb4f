import type { Sum } from "../../../core/modifiers.ts";
import type { Creature } from "../creature.ts";
import { abilityModifier, modifier, overridden, sum, trackModifier } from "../modifiers.ts";
import type { Basis } from "./basis.ts";

/** What it takes to break an object by force, or by weight. */
export function deriveSturdiness(
  creature: Creature,
  basis: Basis,
): { breakDc: Sum; loadLimit: Sum } {
  const { overrides, step } = creature;
  const difficulty = [modifier("base", 15), abilityModifier("str", basis.abilities.str)];
  const load = Math.floor(basis.load.heavy);
  return {
    breakDc: sum([...overridden(difficulty, overrides.breakDc), trackModifier(step)]),
    loadLimit: sum(overridden([modifier("base", load)], overrides.loadLimit)),
  };
}
