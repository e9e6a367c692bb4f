import { oneOf } from "../../core/schema.ts";
import { aidAttack } from "../actions/aid-another.ts";
import { aim } from "../actions/aim.ts";
import { attack } from "../actions/attack.ts";
import { fullAttack } from "../actions/full-attack.ts";
import { move } from "../actions/move.ts";
import { reloadWeapon } from "../actions/reload.ts";
import { ROLE_FOR } from "../model/derive/vehicle.ts";
import { SKILLS } from "../model/skills.ts";
import type { SagaAction } from "../model/types.ts";
import { skillCheck } from "../skills/checks.ts";
import { beginChase, chaseRoll } from "./chase.ts";
import { isVehicle } from "./crew.ts";
import { byCrew, fromGun } from "./define.ts";
import { dogfight, dogfightAttack, leaveDogfight } from "./dogfight.ts";
import { allOut, attackRun, breakTractor, flyDefensively, fullStop, increaseSpeed, steer } from "./piloting.ts";
import { collision, ram } from "./ramming.ts";
import { changeScale } from "./refit.ts";
import { board, disembark, vacate } from "./seats.ts";
import { assistOperator, assistPilot, directFire, feedTargeting, rechargeVehicle, reroutePower, rigVehicle, switchShields } from "./stations.ts";
import "./gunnery.ts";
import "./tractor.ts";
import "./vehicular-combat.ts";
import "./wreck.ts";

/** The actions of vehicles and their crews, and the ordinary ones that a vehicle hands to its crew. */
export const VEHICLE_ACTIONS: Record<string, SagaAction> = {
  board,
  disembark,
  vacate,
  changeScale,
  collision,
  attackRun,
  allOut,
  ram,
  fullStop,
  flyDefensively,
  increaseSpeed,
  breakTractor,
  dogfight,
  dogfightAttack,
  leaveDogfight,
  beginChase,
  chaseRoll,
  assistPilot,
  assistOperator,
  directFire,
  feedTargeting,
  switchShields,
  rechargeVehicle,
  reroutePower,
  rigVehicle,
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
};
