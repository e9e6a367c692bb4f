import { combatantOf, isActing, turnKey } from "../../core/encounter.ts";
import type { ActionButton } from "../../core/ruleset.ts";
import { button } from "../actions/button.ts";
import { canDogfight } from "../model/hulls.ts";
import { hasTimed } from "../model/timed.ts";
import type { SagaActor, SagaWorld } from "../model/types.ts";
import { type Role, ROLES } from "../model/vehicle.ts";
import { type Vehicle, vehicleOf } from "./crew.ts";
import { pursuitsOf } from "./pursuit.ts";

/** For each role, its actions and their icons. A false icon hides one that makes no sense just now. */
function actionsOf(
  vehicle: Vehicle,
  world: SagaWorld,
): Partial<Record<Role, Record<string, string | false>>> {
  const { system } = vehicle;
  const locked = pursuitsOf(vehicle, world, "dogfight").length > 0;
  const shielded = system.shield.max > 0;
  return {
    pilot: {
      dogfightAttack: locked && "fa-crosshairs",
      leaveDogfight: locked && "fa-right-from-bracket",
      chaseRoll: pursuitsOf(vehicle, world, "chasing", "chased").length > 0 && "fa-gauge-high",
      breakTractor: hasTimed(system, "grabbed") && "fa-link-slash",
      move: "fa-location-arrow",
      attackRun: "fa-jet-fighter",
      dogfight: canDogfight(system.vehicle) && "fa-arrows-spin",
      flyDefensively: "fa-shield-halved",
      increaseSpeed: "fa-angles-up",
      allOut: "fa-forward-fast",
      fullStop: "fa-circle-stop",
      ram: "fa-car-burst",
      beginChase: "fa-flag",
    },
    copilot: { assistPilot: "fa-handshake" },
    gunner: {
      fullAttack: "fa-angles-right",
      aim: "fa-crosshairs",
      aidAttack: "fa-handshake-angle",
    },
    commander: { directFire: "fa-bullhorn", assistOperator: "fa-handshake" },
    operator: {
      feedTargeting: "fa-satellite-dish",
      switchShields: shielded && "fa-shield",
      rechargeVehicle: shielded && "fa-bolt",
    },
    engineer: { reroutePower: "fa-plug-circle-bolt", rigVehicle: "fa-tape" },
  };
}

function hasWorkFor({ system, stats }: Vehicle, role: Role): boolean {
  if (role === "gunner") return stats.attacks.length > 0;
  // These two only aid the others, and a crew of one has no others.
  const aids = role === "copilot" || role === "commander";
  return !aids || system.vehicle.crewSize > 1 || stats.crew.some((each) => each.role === role);
}

/** An occupant has the buttons of their own seats, and a vehicle those of its whole crew. */
export function crewButtons(actor: SagaActor, world: SagaWorld): ActionButton[] {
  const vehicle = vehicleOf(actor, world);
  if (!vehicle) return [];
  const { crewPosition } = actor.stats;
  const roles = ROLES.values.filter((role) =>
    crewPosition ? crewPosition.roles.includes(role) : hasWorkFor(vehicle, role),
  );
  const labels: Record<string, string> = {
    move: "steer",
    heal: "repair",
    switchShields: vehicle.system.vehicle.shieldsDown ? "raiseShields" : "lowerShields",
  };
  const under = (heading: string, icons: Record<string, string | false> = {}): ActionButton[] =>
    Object.entries(icons).flatMap(([action, icon]) =>
      icon ? button(action, icon, { heading }, labels[action] ?? action) : [],
    );

  const actions = actionsOf(vehicle, world);
  const own: Record<string, string | false> = crewPosition
    ? { board: "fa-chair", disembark: "fa-person-through-window" }
    : {
        collision: "fa-meteor",
        changeScale: "fa-ruler",
        takeDamage: "fa-burst",
        heal: "fa-wrench",
        addEffect: "fa-wand-magic-sparkles",
        letGo: hasTimed(vehicle.system, "holding") && "fa-hands",
      };
  return [
    ...roles.flatMap((role) => under(`${ROLES.labels}.${role}`, actions[role])),
    ...sharedTurnButton(actor, world),
    ...under(crewPosition ? "SAGA.Heading.aboard" : "SAGA.Heading.vehicle", own),
  ];
}

/** The tracker's own button is only for whoever owns the vehicle. */
function sharedTurnButton({ ref, stats }: SagaActor, { encounter }: SagaWorld): ActionButton[] {
  if (!encounter || !stats.crewPosition || !isActing(encounter, ref) || combatantOf(encounter, ref)?.actor === ref)
    return [];
  return [
    {
      ...button("endTurn", "fa-check", { heading: "SAGA.Heading.aboard" }, "endCrewTurn"),
      using: turnKey(encounter),
    },
  ];
}
