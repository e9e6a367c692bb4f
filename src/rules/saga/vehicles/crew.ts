import type { Ref } from "../../core/intent.ts";
import type { Modifier } from "../../core/modifiers.ts";
import { Problem, text, type Text } from "../../core/text.ts";
import { objectIf } from "../actions/deed.ts";
import type { Attempt } from "../checks/attempt-schema.ts";
import { readAttempt } from "../checks/attempt.ts";
import type { Creature } from "../creature.ts";
import { derive } from "../derive/index.ts";
import { panelFor } from "../modifiers.ts";
import type { SagaFighter, SagaWorld } from "../types.ts";
import { memberAt } from "./berth.ts";
import { ROLES, type Role, type VehicleParts } from "./schema.ts";

export type Vehicle = SagaFighter & { system: Creature & { vehicle: VehicleParts } };

export function isVehicle(fighter: SagaFighter | null): fighter is Vehicle {
  return fighter?.system.vehicle !== undefined;
}

/** The vehicle that this is, or is aboard. */
export function vehicleOf(fighter: SagaFighter | null, world: SagaWorld): Vehicle | null {
  const berth = fighter?.stats.berth;
  const found = berth ? world.fighter(berth.vehicle) : fighter;
  return isVehicle(found) ? found : null;
}

export function requireVehicle(ref: Ref, world: SagaWorld): Vehicle {
  const fighter = world.fighter(ref);
  if (isVehicle(fighter)) return fighter;
  throw new Problem("SAGA.Problem.noVehicle", { name: fighter.name });
}

export function occupantsOf({ stats }: SagaFighter, world: SagaWorld): SagaFighter[] {
  return [...new Set(stats.crew.map(({ actor }) => actor))].map((ref) => world.fighter(ref));
}

/** Whoever has this seat. The vehicle stands for the unnamed crew of an empty one, with their numbers. */
export function handAt(vehicle: SagaFighter, role: Role, world: SagaWorld): SagaFighter {
  const member = memberAt(vehicle.stats, role);
  if (member) return world.fighter(member.actor);
  const { system, items, stats } = vehicle;
  return stats.crew.length > 0
    ? { ...vehicle, stats: derive(system, items, world.settings) }
    : vehicle;
}

export function roleName(role: Role): Text {
  return text(`${ROLES.labels}.${role}`);
}

/** A Pilot check that there is no dialog for. */
export function pilotReaction(pilot: SagaFighter, modifiers: Modifier[] = []): Attempt {
  return readAttempt(panelFor({}), pilot, { check: "pilot", mayTake: 0 }, modifiers);
}

/** Aboard a vehicle, each of these checks can be aided from one seat only. */
const SOLE_AIDE: Partial<Record<string, Role>> = { pilot: "copilot", useComputer: "commander" };

export function aidObjections(helper: SagaFighter, ally: SagaFighter, check: string): Text[] {
  const role = SOLE_AIDE[check];
  if (!role || !(ally.stats.berth || isVehicle(ally))) return [];
  return objectIf(!helper.stats.berth?.roles.includes(role), "soleAide", helper, {
    role: roleName(role),
  });
}
