import { futile } from "../../core/plans.ts";
import type { Step } from "../../core/steps.ts";
import { text, verbatim } from "../../core/text.ts";
import { alsoObjecting, type Deed, lacking } from "../actions/deed.ts";
import { bySwifts } from "../actions/recovery.ts";
import { raiseShield, RECHARGE_DC, stepUp } from "../combat/damage/recovery.ts";
import { objectIf } from "../combat/objections.ts";
import { readAttempt } from "../combat/rolls/attempt.ts";
import { requireCheck } from "../combat/rolls/check.ts";
import { affect } from "../combat/timed-effects.ts";
import { hasPersistentCondition, isOut } from "../model/creature.ts";
import { AID } from "../model/derive/checks.ts";
import { gunsIn, memberAt, stationOf } from "../model/derive/crew.ts";
import { allOn } from "../model/derive/passing.ts";
import type { Skill } from "../model/skills.ts";
import { effect, timed, type TimedKind } from "../model/timed.ts";
import type { SagaAction, SagaFighter, SagaWorld } from "../model/types.ts";
import type { Role } from "../model/vehicle.ts";
import { AID_DC, rollSkillCheck } from "../skills/checks.ts";
import { readDifficulty } from "../skills/figures.ts";
import { attemptObjections } from "../skills/limits.ts";
import { JURY_RIG_DC, readRigging } from "../skills/mechanics/actions.ts";
import { beRigged } from "../skills/mechanics/steps.ts";
import { crewDeed, type Crewing } from "./crew-deed.ts";
import { handAt, type Vehicle } from "./crew.ts";
import { refit } from "./refit.ts";

// What the crew do besides flying and shooting.

const REROUTE_DC = 20;

function assisting(role: Role, check: Skill, helped: Role): SagaAction {
  return crewDeed(role, { cost: "standard" }, ({ actor, vehicle, panel, world }) => {
    const ally = handAt(vehicle, helped, world);
    const attempt = readAttempt(panel, actor, { check, mayTake: 0 });
    return {
      objections: objectIf(ally.ref === actor.ref && ally.ref !== vehicle.ref, "aidsSelf", actor),
      steps: [rollSkillCheck({ actor: actor.ref, attempt, difficulty: AID_DC, aids: ally.ref })],
    };
  });
}

export const assistPilot = assisting("copilot", "pilot", "pilot");
export const assistOperator = assisting("commander", "useComputer", "operator");

/** Everyone aboard who has a gun, with the vehicle standing for the unnamed gunners. */
function gunnersOf(vehicle: Vehicle, world: SagaWorld): SagaFighter[] {
  const refs = gunsIn(vehicle.items)
    .map(stationOf)
    .map(({ role, weapon }) => memberAt(vehicle.stats, role, weapon)?.actor ?? vehicle.ref);
  return [...new Set(refs)].map((ref) => world.fighter(ref));
}

function spotting(role: Role, check: Skill): SagaAction {
  return crewDeed(role, { cost: "standard" }, ({ actor, vehicle, panel, world }) => {
    const gunners = gunnersOf(vehicle, world).filter(
      ({ ref }) => ref !== actor.ref || ref === vehicle.ref,
    );
    const options = gunners.map(({ ref, name }) => ({ value: ref, label: verbatim(name) }));
    if (!options[0]) return lacking("gunner");
    const gunner = world.fighter(panel.pick("ally", options, options[0].value));
    const attempt = readAttempt(panel, actor, { check, mayTake: 0 });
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

export const directFire = spotting("commander", "tactics");
export const feedTargeting = spotting("operator", "useComputer");

export const switchShields = crewDeed("operator", { cost: "swift" }, ({ vehicle }) => {
  const shieldsDown = !vehicle.system.vehicle.shieldsDown;
  return {
    title: text(shieldsDown ? "SAGA.Action.lowerShields" : "SAGA.Action.raiseShields"),
    objections: futile(objectIf(vehicle.system.shield.max === 0, "noShields", vehicle)),
    steps: [
      refit(
        vehicle.ref,
        { shieldsDown },
        text(shieldsDown ? "SAGA.Line.shieldsDown" : "SAGA.Line.shieldsUp", { name: vehicle.name }),
      ),
    ],
  };
});

/** Three swift actions, and then a Mechanics check. */
function tinkering(crewing: Crewing, kind: TimedKind, difficulty: number, done: Step): Deed {
  const { actor, vehicle, panel, world } = crewing;
  const attempt = readAttempt(panel, actor, { check: "mechanics", mayTake: 0 });
  const made = bySwifts(crewing, kind, vehicle.ref, [
    requireCheck({ actor: actor.ref, attempt, difficulty }),
    done,
  ]);
  return alsoObjecting(made, ...attemptObjections(attempt, actor, world));
}

export const rechargeVehicle = crewDeed("operator", { cost: "swift" }, (crewing) => {
  const { vehicle } = crewing;
  const { value, max } = vehicle.system.shield;
  return alsoObjecting(
    tinkering(crewing, "recharging", RECHARGE_DC, raiseShield({ actor: vehicle.ref })),
    ...futile(objectIf(value >= max, max === 0 ? "noShields" : "shieldsFull", vehicle)),
  );
});

export const reroutePower = crewDeed("engineer", { cost: "swift" }, (crewing) => {
  const { vehicle } = crewing;
  return alsoObjecting(
    tinkering(crewing, "rerouting", REROUTE_DC, stepUp({ actor: vehicle.ref })),
    ...futile(objectIf(vehicle.system.step === 0, "notShaken", vehicle)),
    ...objectIf(hasPersistentCondition(vehicle.system), "persistent", vehicle),
  );
});

export const rigVehicle = crewDeed("engineer", { cost: "full" }, (crewing) => {
  const { actor, vehicle, panel, world } = crewing;
  const attempt = readRigging(crewing);
  return {
    // An unnamed engineer is not disabled along with the vehicle.
    involuntary: actor.ref === vehicle.ref,
    objections: [
      ...attemptObjections(attempt, actor, world),
      ...futile(objectIf(!isOut(vehicle.system), "notDisabled", vehicle)),
      ...futile(objectIf(vehicle.system.dead, "pastRepairing", vehicle)),
    ],
    steps: [
      requireCheck({ actor: actor.ref, attempt, difficulty: readDifficulty(panel, JURY_RIG_DC) }),
      beRigged({ actor: vehicle.ref, item: null, mechanic: actor.ref }),
    ],
  };
});
