import type { Modifier } from "../../../core/modifiers.ts";
import type { Weapon } from "../items.ts";
import { modifier } from "../modifiers.ts";
import type { Basis } from "./basis.ts";
import { crewModifier, type Mount } from "./crew.ts";
import { hasTrait, isTrained } from "./traits.ts";

const TRAINED_PILOT = 2;

/** What a vehicle's gun is aimed with, in place of its gunner's Dexterity. */
export function gunnery(basis: Basis, { system }: Weapon, { terms, quality }: Mount): Modifier[] {
  const trained = quality ? quality !== "untrained" : isTrained(basis, "pilot");
  return [
    quality ? crewModifier(quality, "attack") : modifier("baseAttack", basis.baseAttack.total),
    ...terms,
    modifier("trainedPilot", system.mounting.station === "pilot" && trained ? TRAINED_PILOT : 0),
  ];
}

/** Whether someone can use a vehicle's gun without knowing heavy weapons. */
export function knowsGun(basis: Basis, { system, mount }: Weapon): boolean {
  return (
    !!mount?.quality ||
    (system.mounting.station === "pilot" && hasTrait(basis, "vehicularCombat")) ||
    (basis.onStarship && hasTrait(basis, "starshipWeapons"))
  );
}
