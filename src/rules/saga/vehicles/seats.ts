import type { Ref } from "../../core/intent.ts";
import type { Step } from "../../core/steps.ts";
import { text, type Text, UserError } from "../../core/text.ts";
import { defineAction, lacking } from "../actions/define.ts";
import { violationIf } from "../combat/violations.ts";
import { hazardEnds } from "../hazards/exposure.ts";
import { VACUUM } from "../hazards/vacuum.ts";
import { gunsIn, memberAt, sameStation, stationOf } from "../model/derive/crew.ts";
import { isStarship } from "../model/hulls.ts";
import { formFor } from "../model/modifiers.ts";
import type { SagaAction, SagaActor } from "../model/types.ts";
import { type CrewSeat, FREE_SEAT, ROLES, type Station } from "../model/vehicle.ts";
import { isVehicle, requireVehicle, roleName, type Vehicle, vehicleOf } from "./crew.ts";
import { refit, setVehicle } from "./refit.ts";

/** A seat as one word, for an intent: its role or, for a gunner's, the id of its weapon. */
export function seatKey({ role, weapon }: Station): string {
  return weapon || role;
}

/** Every seat that a vehicle has. That of the passengers takes any number. */
export function stationsOf({ items }: Pick<SagaActor, "items">): (Station & { label: Text })[] {
  const turrets = gunsIn(items).filter((gun) => stationOf(gun).role === "gunner");
  return ROLES.values.flatMap<Station & { label: Text }>((role) =>
    role === "gunner"
      ? turrets.map(({ id, name }) => ({
          role,
          weapon: id,
          label: text("SAGA.Role.gunnerAt", { weapon: name }),
        }))
      : { role, weapon: "", label: roleName(role) },
  );
}

function seatsOf({ stats }: SagaActor): CrewSeat[] {
  return stats.crew.map(({ actor, role, weapon }) => ({ actor, role, weapon }));
}

function asPassenger(actor: Ref): CrewSeat {
  return { actor, role: "passenger", weapon: "" };
}

/** Whoever had the seat, and has no other, stays aboard as a passenger. */
function withSeat(seats: CrewSeat[], taken: CrewSeat): CrewSeat[] {
  const givenUp = (seat: CrewSeat): boolean =>
    seat.actor === taken.actor
      ? sameStation(seat, taken) || seat.role === "passenger" || taken.role === "passenger"
      : sameStation(seat, taken) && taken.role !== "passenger";
  const kept = [...seats.filter((seat) => !givenUp(seat)), taken];
  const displaced = seats.filter(({ actor }) => !kept.some((seat) => seat.actor === actor));
  return [...kept, ...displaced.map(({ actor }) => asPassenger(actor))];
}

function leaving(rider: SagaActor, vehicle: Vehicle): Step[] {
  const seats = seatsOf(vehicle).filter(({ actor }) => actor !== rider.ref);
  const line = text("SAGA.Line.disembarks", {
    name: rider.name,
    vehicle: vehicle.name,
  });
  return [refit(vehicle.ref, { seats }, line), setVehicle({ actor: rider.ref, vehicle: "" })];
}

/** Takes a seat in the target or, with none, another in the vehicle that one is aboard. */
export const board = defineAction(
  { icon: "fa-chair", cost: null, targeted: true, asks: true },
  ({ actor, target, intent, form, world }) => {
    if (actor.system.nature === "object")
      throw new UserError("SAGA.Problem.cannotCrew", { name: actor.name });
    const old = vehicleOf(actor, world);
    // The user's target is more likely a foe than a ship to change to, unless a seat in it was named.
    const vehicle = intent.using ? target : (old ?? target);
    if (!isVehicle(vehicle)) return lacking("vehicleToBoard");

    const stations = stationsOf(vehicle);
    const vacant = stations.find(
      ({ role, weapon }) => role === "passenger" || !memberAt(vehicle.stats, role, weapon),
    );
    const options = stations.map((each) => ({ value: seatKey(each), label: each.label }));
    const key = form.pick(
      "seat",
      options,
      intent.using && intent.using !== FREE_SEAT
        ? intent.using
        : vacant
          ? seatKey(vacant)
          : "passenger",
    );
    const station = stations.find((each) => seatKey(each) === key);
    if (!station) throw new UserError("BB.Problem.itemGone");

    const seats = withSeat(seatsOf(vehicle), {
      actor: actor.ref,
      role: station.role,
      weapon: station.weapon,
    });
    const { crewSize, passengers, socket } = vehicle.system.vehicle;
    const most = crewSize + passengers + Number(socket);
    const args = { name: actor.name, vehicle: vehicle.name, seat: station.label };
    const boards = old?.ref !== vehicle.ref;
    const ousts =
      station.role !== "passenger" && memberAt(vehicle.stats, station.role, station.weapon);
    const isRescued =
      isStarship(vehicle.system.vehicle) &&
      actor.system.hazards.some(({ name }) => name === VACUUM.name);
    return {
      involuntary: true,
      aims: [{ ref: vehicle.ref, choices: {} }],
      violations: [
        ...violationIf(new Set(seats.map((seat) => seat.actor)).size > most, "noRoom", vehicle, {
          most,
        }),
        ...violationIf(vehicle.system.dead, "pastRepairing", vehicle),
      ],
      consent:
        boards || ousts
          ? [{ of: vehicle.ref, otherwise: text("SAGA.Problem.notYourVehicle", args) }]
          : [],
      steps: [
        ...(old && boards ? leaving(actor, old) : []),
        setVehicle({ actor: actor.ref, vehicle: vehicle.ref }),
        refit(vehicle.ref, { seats }, text("SAGA.Line.takesSeat", args)),
        ...(isRescued ? [hazardEnds({ actor: actor.ref, name: VACUUM.name })] : []),
      ],
    };
  },
);

export const disembark = defineAction(
  { icon: "fa-person-through-window", cost: null },
  ({ actor, world }) => {
    const vehicle = actor.stats.crewPosition && vehicleOf(actor, world);
    return vehicle ? { involuntary: true, steps: leaving(actor, vehicle) } : lacking("vehicle");
  },
);

/** The vehicle's owner empties a seat. Whoever has no other gets out. */
export const vacate: SagaAction = {
  plan({ actor, using, choices }, world) {
    const vehicle = requireVehicle(actor, world);
    const form = formFor(choices);
    const rider = form.text("rider");
    const seats = seatsOf(vehicle).filter(
      (seat) => seat.actor !== rider || seatKey(seat) !== using,
    );
    const getsOut =
      vehicle.stats.crew.some((each) => each.actor === rider) &&
      !seats.some((seat) => seat.actor === rider);
    const next = getsOut ? leaving(world.actor(rider), vehicle) : [refit(actor, { seats })];
    return { title: text("SAGA.Action.vacate"), form, opening: { next } };
  },
};
