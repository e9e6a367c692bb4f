import { vehicleSchema } from "../../../src/rules/saga/model/creature.ts";
import { vehiclePartsSchema } from "../../../src/rules/saga/model/vehicle.ts";
import { BuildError, parse } from "../errors.ts";
import { type ActorDocument, HERO_TOKEN } from "./actors.ts";

/** Puts an adventure's heroes into the seats of its vehicle, which thereby becomes theirs. */
export function seatCrew(
  actors: Map<string, ActorDocument>,
  reference: string,
  crew: Record<string, string>,
): void {
  const actorAt = (wanted: string): ActorDocument => {
    const found = actors.get(wanted);
    if (!found) throw new BuildError(`crew: ${wanted} is not among the adventure's actors`);
    return found;
  };
  const ship = actorAt(reference);
  const { vehicle } = parse(vehicleSchema, ship.system);

  const seats = Object.entries(crew).map(([seat, who]) => {
    const rider = actorAt(who);
    rider.system = { ...rider.system, riding: `Actor.${ship._id}` };
    const gun = ship.items.find(({ system }) => "key" in system && system.key === seat);
    return { actor: `Actor.${rider._id}`, role: gun ? "gunner" : seat, weapon: gun?._id ?? "" };
  });
  ship.system = { ...ship.system, vehicle: parse(vehiclePartsSchema, { ...vehicle, seats }) };
  ship.prototypeToken = { ...ship.prototypeToken, ...HERO_TOKEN };
}
