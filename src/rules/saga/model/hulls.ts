import type { Creature } from "./creature.ts";
import { SIZE_TRAITS } from "./sizes.ts";
import type { VehicleParts } from "./vehicle.ts";

interface HullTraits {
  /** What it adds to those of a plain Colossal vehicle. */
  threshold: number;
  grapple: number;
  collisionDice: number;
  starshipSpace: number;
}

const HULLS: Record<VehicleParts["hull"], HullTraits> = {
  plain: { threshold: 0, grapple: 0, collisionDice: 0, starshipSpace: 1 },
  frigate: { threshold: 50, grapple: 5, collisionDice: 2, starshipSpace: 1 },
  cruiser: { threshold: 150, grapple: 10, collisionDice: 7, starshipSpace: 2 },
  station: { threshold: 450, grapple: 15, collisionDice: 12, starshipSpace: 2 },
};

export function hullOf({ size, vehicle }: Creature): HullTraits {
  return HULLS[vehicle && size === "colossal" ? vehicle.hull : "plain"];
}

/** The side of its token, in squares. */
export function spaceOf(creature: Creature): number {
  const { size, overrides, vehicle } = creature;
  if (vehicle?.scale === "starship") return hullOf(creature).starshipSpace;
  return overrides.space ?? SIZE_TRAITS[size].space;
}

export function isStarship({ kind }: VehicleParts): boolean {
  return kind === "starfighter" || kind === "transport" || kind === "capitalShip";
}

export function canDogfight({ kind }: VehicleParts): boolean {
  return kind === "starfighter" || kind === "airspeeder";
}
