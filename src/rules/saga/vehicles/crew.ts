import type { Ref } from "../../core/intent.ts";
import type { Modifier } from "../../core/modifiers.ts";
import { text, type Text, UserError } from "../../core/text.ts";
import { defineFeature } from "../combat/events.ts";
import type { Attempt } from "../combat/rolls/attempt-schema.ts";
import { readAttempt } from "../combat/rolls/attempt.ts";
import { violationIf } from "../combat/violations.ts";
import type { Creature } from "../model/creature.ts";
import { memberAt } from "../model/derive/crew.ts";
import { derive } from "../model/derive/index.ts";
import { formFor } from "../model/modifiers.ts";
import type { SagaActor, SagaWorld } from "../model/types.ts";
import { type Role, ROLES, type VehicleParts } from "../model/vehicle.ts";

export type Vehicle = SagaActor & { system: Creature & { vehicle: VehicleParts } };

export function isVehicle(actor: SagaActor | null): actor is Vehicle {
  return actor?.system.vehicle !== undefined;
}

/** The vehicle that this is, or is aboard. */
export function vehicleOf(actor: SagaActor | null, world: SagaWorld): Vehicle | null {
  const crewPosition = actor?.stats.crewPosition;
  const found = crewPosition ? world.actor(crewPosition.vehicle) : actor;
  return isVehicle(found) ? found : null;
}

export function requireVehicle(ref: Ref, world: SagaWorld): Vehicle {
  const actor = world.actor(ref);
  if (isVehicle(actor)) return actor;
  throw new UserError("SAGA.Problem.noVehicle", { name: actor.name });
}

export function occupantsOf({ stats }: SagaActor, world: SagaWorld): SagaActor[] {
  return [...new Set(stats.crew.map(({ actor }) => actor))].map((ref) => world.actor(ref));
}

/** Whoever has this seat. The vehicle stands for the unnamed crew of an empty one, with their numbers. */
export function handAt(vehicle: SagaActor, role: Role, world: SagaWorld): SagaActor {
  const member = memberAt(vehicle.stats, role);
  if (member) return world.actor(member.actor);
  const { system, items, stats } = vehicle;
  return stats.crew.length > 0
    ? { ...vehicle, stats: derive(system, items, world.settings) }
    : vehicle;
}

export function roleName(role: Role): Text {
  return text(`${ROLES.labels}.${role}`);
}

/** A Pilot check that there is no dialog for. */
export function pilotReaction(pilot: SagaActor, modifiers: Modifier[] = []): Attempt {
  return readAttempt(formFor({}), pilot, { check: "pilot", mayTake: 0 }, modifiers);
}

/** Aboard a vehicle, each of these checks can be aided from one seat only. */
const SOLE_AIDE: Partial<Record<string, Role>> = { pilot: "copilot", useComputer: "commander" };

function aidViolations(helper: SagaActor, ally: SagaActor, check: string): Text[] {
  const role = SOLE_AIDE[check];
  if (!role || !(ally.stats.crewPosition || isVehicle(ally))) return [];
  return violationIf(!helper.stats.crewPosition?.roles.includes(role), "soleAide", helper, {
    role: roleName(role),
  });
}

defineFeature("crewAid", {
  aidViolations: ({ helper, ally, check }) => aidViolations(helper, ally, check),
});
