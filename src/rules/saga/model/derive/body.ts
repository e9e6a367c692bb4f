import type { Creature } from "../creature.ts";
import type { Basis } from "./basis.ts";
import { allOn } from "./timed-modifiers.ts";
import { hasTrait } from "./traits.ts";

/** Damage reductions never add up, so each effect is one more of them. */
export function deriveReductions(creature: Creature, basis: Basis): Creature["reductions"] {
  const { terms } = allOn(creature, basis, "reduction");
  return [
    ...creature.reductions,
    ...terms.map(({ value }) => ({ value, bypassedBy: [], stopsLightsabers: false })),
  ];
}

export function deriveVision({ vision }: Creature, basis: Basis): Creature["vision"] {
  if (hasTrait(basis, "darkvision")) return "dark";
  return vision === "normal" && hasTrait(basis, "lowLight") ? "lowLight" : vision;
}
