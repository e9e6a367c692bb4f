import { futile } from "../../core/plans.ts";
import type { Step } from "../../core/steps.ts";
import { text, verbatim } from "../../core/text.ts";
import { type ActionPlan, lacking, withViolations } from "../actions/define.ts";
import { bySwifts } from "../actions/recovery.ts";
import { raiseShield, RECHARGE_DC, stepUp } from "../combat/damage/recovery.ts";
import { readAttempt } from "../combat/rolls/attempt.ts";
import { requireCheck } from "../combat/rolls/check.ts";
import { affect } from "../combat/timed-effects.ts";
import { violationIf } from "../combat/violations.ts";
import { hasPersistentCondition, isOut } from "../model/creature.ts";
import { AID } from "../model/derive/checks.ts";
import { gunsIn, memberAt, stationOf } from "../model/derive/crew.ts";
import { allOn } from "../model/derive/timed-modifiers.ts";
import type { Skill } from "../model/skills.ts";
import { effect, timed, type TimedKind } from "../model/timed.ts";
import type { SagaAction, SagaActor, SagaWorld } from "../model/types.ts";
import type { Role } from "../model/vehicle.ts";
import { AID_DC, rollSkillCheck } from "../skills/checks.ts";
import { readDifficulty } from "../skills/figures.ts";
import { attemptViolations } from "../skills/limits.ts";
import { JURY_RIG_DC, readRigging } from "../skills/mechanics/actions.ts";
import { beRigged } from "../skills/mechanics/steps.ts";
import { handAt, type Vehicle, vehicleOf } from "./crew.ts";
import { type CrewContext, defineCrewAction } from "./define.ts";
import { refit } from "./refit.ts";

// What the crew do besides flying and shooting.

const REROUTE_DC = 20;

function assisting(icon: string, role: Role, check: Skill, helped: Role): SagaAction {
  return defineCrewAction(role, { icon, cost: "standard" }, ({ actor, vehicle, form, world }) => {
    const ally = handAt(vehicle, helped, world);
    const attempt = readAttempt(form, actor, { check, mayTake: 0 });
    return {
      violations: violationIf(
        ally.ref === actor.ref && ally.ref !== vehicle.ref,
        "aidsSelf",
        actor,
      ),
      steps: [rollSkillCheck({ actor: actor.ref, attempt, difficulty: AID_DC, aids: ally.ref })],
    };
  });
}

export const assistPilot = assisting("fa-handshake", "copilot", "pilot", "pilot");
export const assistOperator = assisting("fa-handshake", "commander", "useComputer", "operator");

/** Everyone aboard who has a gun, with the vehicle standing for the unnamed gunners. */
function gunnersOf(vehicle: Vehicle, world: SagaWorld): SagaActor[] {
  const refs = gunsIn(vehicle.items)
    .map(stationOf)
    .map(({ role, weapon }) => memberAt(vehicle.stats, role, weapon)?.actor ?? vehicle.ref);
  return [...new Set(refs)].map((ref) => world.actor(ref));
}

function spotting(icon: string, role: Role, check: Skill): SagaAction {
  return defineCrewAction(role, { icon, cost: "standard" }, ({ actor, vehicle, form, world }) => {
    const gunners = gunnersOf(vehicle, world).filter(
      ({ ref }) => ref !== actor.ref || ref === vehicle.ref,
    );
    const options = gunners.map(({ ref, name }) => ({ value: ref, label: verbatim(name) }));
    if (!options[0]) return lacking("gunner");
    const gunner = world.actor(form.pick("ally", options, options[0].value));
    const attempt = readAttempt(form, actor, { check, mayTake: 0 });
    const bonus = AID + allOn(actor.system, actor.stats, "aidBonus").total;
    const aid = timed("attackAided", {
      source: actor.name,
      ends: "nextAttack",
      effects: [effect("attack", bonus)],
    });
    return {
      ambiguous: options.length > 1,
      steps: [
        requireCheck({ actor: actor.ref, attempt, difficulty: AID_DC }),
        affect(gunner.ref, [aid], text("SAGA.Line.gunnerAided", { name: gunner.name, bonus })),
      ],
    };
  });
}

export const directFire = spotting("fa-bullhorn", "commander", "tactics");
export const feedTargeting = spotting("fa-satellite-dish", "operator", "useComputer");

export const switchShields = defineCrewAction(
  "operator",
  {
    icon: "fa-shield",
    shownIf: ({ system }) => system.shield.max > 0,
    buttons: (actor, world) => [
      {
        label: text(
          vehicleOf(actor, world)?.system.vehicle.shieldsDown
            ? "SAGA.Action.raiseShields"
            : "SAGA.Action.lowerShields",
        ),
      },
    ],
    cost: "swift",
  },
  ({ vehicle }) => {
    const shieldsDown = !vehicle.system.vehicle.shieldsDown;
    return {
      title: text(shieldsDown ? "SAGA.Action.lowerShields" : "SAGA.Action.raiseShields"),
      violations: futile(violationIf(vehicle.system.shield.max === 0, "noShields", vehicle)),
      steps: [
        refit(
          vehicle.ref,
          { shieldsDown },
          text(shieldsDown ? "SAGA.Line.shieldsDown" : "SAGA.Line.shieldsUp", {
            name: vehicle.name,
          }),
        ),
      ],
    };
  },
);

/** Three swift actions, and then a Mechanics check. */
function tinkering(
  context: CrewContext,
  kind: TimedKind,
  difficulty: number,
  done: Step,
): ActionPlan {
  const { actor, vehicle, form, world } = context;
  const attempt = readAttempt(form, actor, { check: "mechanics", mayTake: 0 });
  const made = bySwifts(context, kind, vehicle.ref, [
    requireCheck({ actor: actor.ref, attempt, difficulty }),
    done,
  ]);
  return withViolations(made, ...attemptViolations(attempt, actor, world));
}

export const rechargeVehicle = defineCrewAction(
  "operator",
  { icon: "fa-bolt", shownIf: ({ system }) => system.shield.max > 0, cost: "swift" },
  (context) => {
    const { vehicle } = context;
    const { value, max } = vehicle.system.shield;
    return withViolations(
      tinkering(context, "recharging", RECHARGE_DC, raiseShield({ actor: vehicle.ref })),
      ...futile(violationIf(value >= max, max === 0 ? "noShields" : "shieldsFull", vehicle)),
    );
  },
);

export const reroutePower = defineCrewAction(
  "engineer",
  { icon: "fa-plug-circle-bolt", cost: "swift" },
  (context) => {
    const { vehicle } = context;
    return withViolations(
      tinkering(context, "rerouting", REROUTE_DC, stepUp({ actor: vehicle.ref })),
      ...futile(violationIf(vehicle.system.step === 0, "notShaken", vehicle)),
      ...violationIf(hasPersistentCondition(vehicle.system), "persistent", vehicle),
    );
  },
);

export const rigVehicle = defineCrewAction(
  "engineer",
  { icon: "fa-tape", cost: "full" },
  (context) => {
    const { actor, vehicle, form, world } = context;
    const attempt = readRigging(context);
    return {
      // An unnamed engineer is not disabled along with the vehicle.
      involuntary: actor.ref === vehicle.ref,
      violations: [
        ...attemptViolations(attempt, actor, world),
        ...futile(violationIf(!isOut(vehicle.system), "notDisabled", vehicle)),
        ...futile(violationIf(vehicle.system.dead, "pastRepairing", vehicle)),
      ],
      steps: [
        requireCheck({ actor: actor.ref, attempt, difficulty: readDifficulty(form, JURY_RIG_DC) }),
        beRigged({ actor: vehicle.ref, item: null, mechanic: actor.ref }),
      ],
    };
  },
);
