import type { Intent } from "../../core/intent.ts";
import type { Plan } from "../../core/ruleset.ts";
import { text, verbatim } from "../../core/text.ts";
import {
  type ActionContext,
  type ActionKind,
  type ActionPlan,
  defineAction,
  lacking,
  withViolations,
} from "../actions/define.ts";
import { cannotAct } from "../combat/incapacity.ts";
import { payActions } from "../combat/turn/pay.ts";
import { violationIf } from "../combat/violations.ts";
import { gunsIn, memberAt, stationOf } from "../model/derive/crew.ts";
import type { Saga, SagaAction, SagaWorld } from "../model/types.ts";
import type { Role, Station } from "../model/vehicle.ts";
import { handAt, isVehicle, roleName, type Vehicle, vehicleOf } from "./crew.ts";

export interface CrewContext extends ActionContext {
  vehicle: Vehicle;
}

interface CrewActionKind extends ActionKind {
  /** Which vehicles have its button, if not all. */
  shownIf?: (vehicle: Vehicle, world: SagaWorld) => boolean;
}

/** When a vehicle is asked for this action, whoever has the seat for it takes it. */
export function byCrew(
  action: SagaAction,
  stationFor: (intent: Intent, vehicle: Vehicle) => Station | undefined,
): SagaAction {
  return {
    ...action,
    plan(intent, world) {
      const vehicle = world.actor(intent.actor);
      if (!isVehicle(vehicle)) return action.plan(intent, world);
      const station = stationFor(intent, vehicle);
      const member = station && memberAt(vehicle.stats, station.role, station.weapon);
      if (member) {
        const plan = action.plan({ ...intent, actor: member.actor }, world);
        const otherwise = text("SAGA.Problem.seatTaken", {
          name: member.name,
          role: roleName(member.role),
        });
        const tags = [verbatim(member.name), ...(plan.tags ?? [])];
        return { ...plan, tags, consent: [{ of: member.actor, otherwise }] };
      }
      const alone = station?.role === "pilot" || vehicle.system.vehicle.crewSize <= 1;
      return alone ? action.plan(intent, world) : uncounted(action, intent, world);
    },
  };
}

/** A vehicle's own actions are its pilot's. Nobody counts those of the rest of an unnamed crew. */
function uncounted(action: SagaAction, intent: Intent, world: SagaWorld): Plan<Saga> {
  const plan = action.plan(intent, {
    ...world,
    settings: { ...world.settings, countActions: false },
  });
  const next = plan.opening.next?.filter((step) => !payActions.is(step));
  return { ...plan, opening: { ...plan.opening, next } };
}

export function fromSeat(role: Role): () => Station {
  return () => ({ role, weapon: "" });
}

/** The seat of the gun that an action is made with. */
export function fromGun({ using, choices }: Intent, { items }: Vehicle): Station | undefined {
  const guns = gunsIn(items);
  const gun = guns.find(({ id }) => id === (choices.weapon ?? using)) ?? guns[0];
  return gun && stationOf(gun);
}

/** An action of one of a vehicle's crew, from their own sheet or from the vehicle's. */
export function defineCrewAction(
  role: Role,
  { shownIf, ...kind }: CrewActionKind,
  make: (crewContext: CrewContext) => ActionPlan,
): SagaAction {
  const shown: SagaAction["shown"] = (actor, world) => {
    const vehicle = vehicleOf(actor, world);
    return !!vehicle && (shownIf?.(vehicle, world) ?? true);
  };
  const own = defineAction({ ...kind, shown }, (context) => {
    const { actor, world } = context;
    const vehicle = vehicleOf(actor, world);
    if (!vehicle) return lacking("vehicle");
    const { crewPosition } = actor.stats;
    const made = make({
      ...context,
      actor: crewPosition ? actor : handAt(vehicle, role, world),
      vehicle,
    });
    if (!crewPosition) return made;
    return withViolations(
      { ...made, tags: [verbatim(vehicle.name), ...(made.tags ?? [])] },
      ...violationIf(!crewPosition.roles.includes(role), "notInSeat", actor, {
        role: roleName(role),
      }),
      // The one thing to be done with a disabled vehicle is to get it going again.
      ...(context.intent.action === "rigVehicle" ? [] : cannotAct(vehicle)),
    );
  });
  return byCrew(own, fromSeat(role));
}
