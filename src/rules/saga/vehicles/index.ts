import type { ActionGroup } from "../../core/action-list.ts";
import { combatantOf, isActing, turnKey } from "../../core/encounter.ts";
import { oneOf } from "../../core/schema.ts";
import { text } from "../../core/text.ts";
import { orderActions } from "../../core/tracker.ts";
import { aidAttack } from "../actions/aid-another.ts";
import { aim } from "../actions/aim.ts";
import { attack } from "../actions/attack.ts";
import { heal, takeDamage } from "../actions/damage.ts";
import { addEffect } from "../actions/effects.ts";
import { fullAttack } from "../actions/full-attack.ts";
import { releaseHold } from "../actions/grab.ts";
import { move } from "../actions/move.ts";
import { reloadWeapon } from "../actions/reload.ts";
import { SAGA_TURNS } from "../combat/turn/rules.ts";
import { ROLE_FOR } from "../model/derive/vehicle.ts";
import { SKILLS } from "../model/skills.ts";
import { hasTimed } from "../model/timed.ts";
import type { Saga, SagaAction } from "../model/types.ts";
import { type Role, ROLES } from "../model/vehicle.ts";
import { skillCheck } from "../skills/checks.ts";
import { beginChase, chaseRoll } from "./chase.ts";
import { isVehicle, type Vehicle } from "./crew.ts";
import { byCrew, fromGun } from "./define.ts";
import { dogfight, dogfightAttack, leaveDogfight } from "./dogfight.ts";
import {
  allOut,
  attackRun,
  breakTractor,
  flyDefensively,
  fullStop,
  increaseSpeed,
  steer,
} from "./piloting.ts";
import { collision, ram } from "./ramming.ts";
import { changeScale } from "./refit.ts";
import { board, disembark } from "./seats.ts";
import {
  assistOperator,
  assistPilot,
  directFire,
  feedTargeting,
  rechargeVehicle,
  reroutePower,
  rigVehicle,
  switchShields,
} from "./stations.ts";
import "./gunnery.ts";
import "./tractor.ts";
import "./vehicular-combat.ts";
import "./wreck.ts";

/** The tracker's own button is only for whoever owns the vehicle. */
const endCrewTurn: SagaAction = {
  ...orderActions(SAGA_TURNS).endTurn,
  icon: "fa-check",
  buttons: ({ ref }, { encounter }) =>
    encounter && isActing(encounter, ref) && combatantOf(encounter, ref)?.actor !== ref
      ? [{ label: text("SAGA.Action.endCrewTurn"), using: turnKey(encounter) }]
      : [],
};

const BY_ROLE: Partial<Record<Role, Record<string, SagaAction>>> = {
  pilot: {
    dogfightAttack,
    leaveDogfight,
    chaseRoll,
    breakTractor,
    move: steer,
    attackRun,
    dogfight,
    flyDefensively,
    increaseSpeed,
    allOut,
    fullStop,
    ram,
    beginChase,
  },
  copilot: { assistPilot },
  gunner: { fullAttack, aim, aidAttack },
  commander: { directFire, assistOperator },
  operator: { feedTargeting, switchShields, rechargeVehicle },
  engineer: { reroutePower, rigVehicle },
};

/** An occupant has the buttons of their own seats, and a vehicle those of its whole crew. */
export const VEHICLE_GROUPS: ActionGroup<Saga>[] = [
  ...ROLES.values.map((role): ActionGroup<Saga> => ({
    place: { heading: `${ROLES.labels}.${role}` },
    shown: (actor) =>
      isVehicle(actor) ? hasWorkFor(actor, role) : !!actor.stats.crewPosition?.roles.includes(role),
    actions: BY_ROLE[role] ?? {},
  })),
  {
    place: { heading: "SAGA.Heading.aboard" },
    shown: ({ stats }) => !!stats.crewPosition,
    actions: { endTurn: endCrewTurn, board, disembark },
  },
  {
    place: { heading: "SAGA.Heading.vehicle" },
    shown: isVehicle,
    actions: {
      collision,
      changeScale,
      takeDamage,
      heal,
      addEffect,
      letGo: { ...releaseHold, shown: ({ system }) => hasTimed(system, "holding") },
    },
  },
];

function hasWorkFor({ system, stats }: Vehicle, role: Role): boolean {
  if (role === "gunner") return stats.attacks.length > 0;
  // These two only aid the others, and a crew of one has no others.
  const aids = role === "copilot" || role === "commander";
  return !aids || system.vehicle.crewSize > 1 || stats.crew.some((each) => each.role === role);
}

/** The ordinary actions that a vehicle hands to its crew. */
export const BY_CREW = {
  attack: byCrew(attack, fromGun),
  fullAttack: byCrew(fullAttack, fromGun),
  aidAttack: byCrew(aidAttack, fromGun),
  aim: byCrew(aim, fromGun),
  reload: byCrew(reloadWeapon, fromGun),
  skillCheck: byCrew(skillCheck, ({ using }) => {
    const role = ROLE_FOR[oneOf(SKILLS, using)];
    return role && { role, weapon: "" };
  }),
  // A pilot's move is the vehicle's, unless it is their own token that was dragged.
  move: {
    plan(intent, world) {
      const actor = world.actor(intent.actor);
      const pilots = actor.stats.crewPosition?.roles.includes("pilot") && !intent.choices.path;
      return (isVehicle(actor) || pilots ? steer : move).plan(intent, world);
    },
  },
} satisfies Record<string, SagaAction>;
