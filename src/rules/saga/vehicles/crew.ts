import type { Ref } from "../../core/intent.ts";
import type { Modifier } from "../../core/modifiers.ts";
import { Problem, text, type Text } from "../../core/text.ts";
import { defineFeature } from "../combat/events.ts";
import { objectIf } from "../combat/objections.ts";
import type { Attempt } from "../combat/rolls/attempt-schema.ts";
import { readAttempt } from "../combat/rolls/attempt.ts";
import type { Creature } from "../model/creature.ts";
import { memberAt } from "../model/derive/crew.ts";
import { derive } from "../model/derive/index.ts";
import { panelFor } from "../model/modifiers.ts";
import type { SagaFighter, SagaWorld } from "../model/types.ts";
import { type Role, ROLES, type VehicleParts } from "../model/vehicle.ts";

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

function aidObjections(helper: SagaFighter, ally: SagaFighter, check: string): Text[] {
  const role = SOLE_AIDE[check];
  if (!role || !(ally.stats.berth || isVehicle(ally))) return [];
  return objectIf(!helper.stats.berth?.roles.includes(role), "soleAide", helper, {
    role: roleName(role),
  });
}

defineFeature("crewAid", {
  aidObjections: ({ helper, ally, check }) => aidObjections(helper, ally, check),
});
