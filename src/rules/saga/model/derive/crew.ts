import type { Body } from "../../../core/crew-links.ts";
import type { Ref } from "../../../core/intent.ts";
import type { Modifier } from "../../../core/modifiers.ts";
import { text } from "../../../core/text.ts";
import type { Creature } from "../creature.ts";
import { isStarship } from "../hulls.ts";
import { itemsOfType, type SagaItem, type Weapon } from "../items.ts";
import { modifier } from "../modifiers.ts";
import { SIZE_TRAITS } from "../sizes.ts";
import type { Saga } from "../types.ts";
import {
  CREW_QUALITY,
  type CrewSeat,
  type Role,
  type Station,
  type VehicleParts,
} from "../vehicle.ts";
import type { Basis } from "./basis.ts";
import type { Stats } from "./index.ts";
import { timedOn } from "./timed-modifiers.ts";

/** How a weapon comes to be at someone's command without being in their hands. */
export interface Mount {
  range: Weapon["system"]["range"];
  /** What the vehicle adds to the attack roll. */
  terms: Modifier[];
  /** The unnamed crew who fire it, unless someone is in its seat. */
  quality: VehicleParts["quality"] | null;
}

/** What being aboard a vehicle means for one occupant. */
export interface CrewPosition {
  vehicle: Ref;
  roles: Role[];
  cover: VehicleParts["cover"];
  starship: boolean;
  /** The vehicle's place on the condition track. */
  step: number;
  /** What the vehicle adds to its pilot's Pilot and Initiative. */
  handling: Modifier[];
  guns: Weapon[];
}

/** Someone in one of a vehicle's seats, with their numbers as they are aboard it. */
export interface CrewMember extends CrewSeat {
  name: string;
  system: Creature;
  stats: Stats;
}

/** The others whose state enters into an actor's numbers. */
export interface Aboard {
  crewPosition: CrewPosition | null;
  crew: CrewMember[];
}

export function memberAt({ crew }: Aboard, role: Role, weapon = ""): CrewMember | undefined {
  return crew.find((each) => each.role === role && each.weapon === weapon);
}

export function gunsIn(items: SagaItem[]): Weapon[] {
  return itemsOfType(items, "weapon").filter(({ system }) => system.mounting.station !== "none");
}

export function stationOf({ id, system }: Weapon): Station {
  const { station } = system.mounting;
  return station === "pilot" || station === "copilot"
    ? { role: station, weapon: "" }
    : { role: "gunner", weapon: id };
}

export function sameStation(a: Station, b: Station): boolean {
  return a.role === b.role && a.weapon === b.weapon;
}

export function handlingOf({ size }: Creature, { abilities }: Basis): Modifier[] {
  return [modifier("vehicleSize", SIZE_TRAITS[size].reflex), modifier("vehicleDex", abilities.dex)];
}

export function mounted(
  gun: Weapon,
  { scale }: VehicleParts,
  { abilities }: Basis,
  mount: Omit<Mount, "range">,
): Weapon {
  const { range, mounting } = gun.system;
  const terms = [
    modifier("vehicleInt", abilities.int),
    modifier("battery", 2 * mounting.extraGunners),
    ...mount.terms,
  ];
  return {
    ...gun,
    mount: { ...mount, terms, range: scale === "starship" ? mounting.starshipRange : range },
  };
}

export function positionOn(carrier: Body<Saga>, rider: Body<Saga>): CrewPosition | null {
  const { ref, system, items, stats } = carrier;
  const { vehicle } = system;
  if (!vehicle) return null;
  const seats = vehicle.seats.filter(({ actor }) => actor === rider.ref);
  const roles = seats.map(({ role }) => role);
  // The gunner's own timed effects have ids of the same pattern.
  const terms = timedOn(system, stats, ["attack"]).map((each) => ({
    ...each,
    id: `vehicle-${each.id}`,
  }));
  return {
    vehicle: ref,
    roles,
    cover:
      vehicle.socket && rider.system.nature === "droid" && !roles.includes("pilot")
        ? "cover"
        : vehicle.cover,
    starship: isStarship(vehicle),
    step: system.step,
    handling: roles.includes("pilot") ? handlingOf(system, stats) : [],
    guns: gunsIn(items)
      .filter((gun) => seats.some((seat) => sameStation(seat, stationOf(gun))))
      .map((gun) => mounted(gun, vehicle, stats, { terms, quality: null })),
  };
}

export function crewModifier(
  quality: VehicleParts["quality"],
  part: "attack" | "check" | "challenge",
): Modifier {
  const label = text("SAGA.Modifier.crew", { quality: text(`SAGA.CrewQuality.${quality}`) });
  return { id: "crew", label, value: CREW_QUALITY[quality][part] };
}
