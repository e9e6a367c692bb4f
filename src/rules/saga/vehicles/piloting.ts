import type { Rolling } from "../../core/dice.ts";
import { type Ref, refSchema } from "../../core/intent.ts";
import { readSpots } from "../../core/place.ts";
import type { Step } from "../../core/steps.ts";
import { text, type Text } from "../../core/text.ts";
import { planAttack } from "../actions/attack-plan.ts";
import { type ActionContext, lacking, pickWeapon, withViolations } from "../actions/define.ts";
import { dragged } from "../actions/dragged.ts";
import { cannotMove, moveActions, moving, readSpeed } from "../actions/movement.ts";
import { readRunUp, SHORTEST_CHARGE } from "../actions/run-up.ts";
import { spentThisTurn } from "../combat/action-budget.ts";
import { moveOnTrack } from "../combat/damage/vitals.ts";
import { addLine } from "../combat/lines.ts";
import { attemptSchema } from "../combat/rolls/attempt-schema.ts";
import { readAttempt } from "../combat/rolls/attempt.ts";
import { rollAgainst } from "../combat/rolls/check.ts";
import { defineStep } from "../combat/step-table.ts";
import { affect } from "../combat/timed-effects.ts";
import { violationIf } from "../combat/violations.ts";
import { isTrained } from "../model/derive/traits.ts";
import { modifier } from "../model/modifiers.ts";
import type { Cost } from "../model/terms.ts";
import { effect, hasTimed, timed, timedOf, untilNextTurn } from "../model/timed.ts";
import type { SagaActor, SagaOutcome } from "../model/types.ts";
import { takeHelm, underWay } from "./control.ts";
import { type CrewContext, defineCrewAction } from "./define.ts";
import { interceptions } from "./dogfight.ts";
import { pilotGuns } from "./gunnery.ts";
import { tugOfWar } from "./tractor.ts";

const ATTACK_RUN = 2;
const ALL_OUT_SPEEDS = 4;
const SPEED_DC = 20;
const MARGIN_PER_SQUARE = 5;

/** It is the vehicle that moves, and its pilot who pays. */
export function asVehicle(context: CrewContext): ActionContext {
  return { ...context, actor: context.vehicle };
}

export const steer = defineCrewAction(
  "pilot",
  {
    icon: "fa-location-arrow",
    buttons: () => [{ label: text("SAGA.Action.steer") }],
    cost: "move",
  },
  (context) => {
    const { vehicle, intent, world } = context;
    const [origin, ...spots] = readSpots(intent.choices.path);
    if (origin) {
      const made = dragged(asVehicle(context), [origin, ...spots]);
      if (made.involuntary) return made;
      const caught = interceptions(vehicle, [origin, ...spots], world);
      // Even where movement is not counted, flying takes a move action.
      const costs: Cost[] | undefined =
        world.settings.countMovement || !isFirstMove(context) ? made.costs : ["move"];
      return { ...made, idle: false, costs, steps: [underWay(vehicle), ...made.steps, ...caught] };
    }
    const { speed } = readSpeed(asVehicle(context));
    const made = moving(asVehicle(context), "move", speed, (squares) => ({
      costs: moveActions(Math.max(1, squares), speed),
      steps: [addLine("moves", { name: vehicle.name, squares })],
    }));
    return { ...made, title: text("SAGA.Action.steer"), steps: [underWay(vehicle), ...made.steps] };
  },
);

function isFirstMove({ actor, world: { encounter } }: CrewContext): boolean {
  return !!encounter && !spentThisTurn(actor, encounter).some(({ action }) => action === "move");
}

export const attackRun = defineCrewAction(
  "pilot",
  { icon: "fa-jet-fighter", cost: "standard", targeted: true, asks: true },
  (context) => {
    const { actor, vehicle, target, world } = context;
    const gun = pickWeapon(context, pilotGuns(actor));
    if (!gun) return lacking("pilotGun");
    if (!target) return lacking("target");
    const pace = readSpeed(asVehicle(context));
    const runUp = readRunUp(asVehicle(context), target, gun, pace);
    const there = (each: SagaActor): SagaActor =>
      [actor.ref, vehicle.ref].includes(each.ref)
        ? { ...each, space: runUp.end ?? each.space }
        : each;
    const arrived = { ...world, actor: (ref: Ref) => there(world.actor(ref)) };
    const made = planAttack({ ...context, actor: there(actor), world: arrived }, gun.weapon.id, {
      terms: [modifier("attackRun", ATTACK_RUN)],
    });

    const exposed = timed("attackRun", {
      effects: [effect("reflex", -ATTACK_RUN)],
      ...untilNextTurn(actor.ref),
    });
    const line = text("SAGA.Line.attackRun", { name: vehicle.name, squares: runUp.squares });
    return withViolations(
      {
        ...made,
        steps: [
          underWay(vehicle),
          affect(vehicle.ref, [exposed], line, "attackRun"),
          ...runUp.steps,
          ...made.steps,
        ],
      },
      ...cannotMove(vehicle, "charge"),
      ...violationIf(runUp.squares < SHORTEST_CHARGE, "runTooShort", vehicle),
      ...violationIf(runUp.cost > pace.speed, "tooFar", vehicle, { most: pace.speed }),
      ...runUp.violations,
    );
  },
);

export function goingAllOut({ actor, vehicle }: CrewContext): {
  step: Step;
  violations: Text[];
  speeds: number;
} {
  const line = text("SAGA.Line.allOut", { name: vehicle.name });
  return {
    step: affect(vehicle.ref, [timed("allOut", untilNextTurn(actor.ref))], line, "allOut"),
    violations: violationIf(!vehicle.system.moving, "standingStart", vehicle),
    speeds: ALL_OUT_SPEEDS,
  };
}

export const allOut = defineCrewAction(
  "pilot",
  { icon: "fa-forward-fast", cost: "full" },
  (context) => {
    const { vehicle } = context;
    const { step, violations, speeds } = goingAllOut(context);
    const most = readSpeed(asVehicle(context)).speed * speeds;
    const made = moving(asVehicle(context), "run", most, (squares) => ({
      steps: [addLine("moves", { name: vehicle.name, squares })],
    }));
    return withViolations(
      { ...made, steps: [underWay(vehicle), step, ...made.steps] },
      ...violations,
    );
  },
);

export const fullStop = defineCrewAction(
  "pilot",
  { icon: "fa-circle-stop", cost: "swift" },
  ({ vehicle }) => ({
    violations: [
      ...violationIf(!vehicle.system.moving, "atRest", vehicle),
      ...violationIf(hasTimed(vehicle.system, "dogfight"), "inDogfight", vehicle),
    ],
    steps: [
      takeHelm({ actor: vehicle.ref, moving: false }),
      affect(vehicle.ref, [], text("SAGA.Line.fullStop", { name: vehicle.name }), "moving"),
    ],
  }),
);

export const flyDefensively = defineCrewAction(
  "pilot",
  { icon: "fa-shield-halved", cost: "standard" },
  ({ actor, vehicle }) => {
    const bonus = isTrained(actor.stats, "pilot") ? 5 : 2;
    const weaving = timed("defensive", {
      effects: [effect("reflex", bonus, "dodge"), effect("attack", -5)],
      ...untilNextTurn(actor.ref),
    });
    const line = text("SAGA.Line.fliesDefensively", { name: vehicle.name, bonus });
    return { steps: [underWay(vehicle), affect(vehicle.ref, [weaving], line, "defensive")] };
  },
);

export const increaseSpeed = defineCrewAction(
  "pilot",
  { icon: "fa-angles-up", cost: "swift" },
  ({ actor, vehicle, form }) => ({
    violations: isTrained(actor.stats, "pilot")
      ? []
      : [text("SAGA.Objection.trainedUse", { skill: text("SAGA.Skill.pilot") })],
    steps: [
      pushEngines({
        actor: actor.ref,
        vehicle: vehicle.ref,
        attempt: readAttempt(form, actor, { check: "pilot", mayTake: 0 }),
      }),
    ],
  }),
);

/** A failure strains the vehicle. */
export const pushEngines = defineStep(
  "pushEngines",
  { actor: refSchema, vehicle: refSchema, attempt: attemptSchema },
  function* (step, world): Rolling<SagaOutcome> {
    const { actor, vehicle } = step;
    const { name } = world.actor(vehicle);
    const { outcome, margin } = yield* rollAgainst({ ...step, difficulty: SPEED_DC }, world);
    if (margin < 0)
      return {
        ...outcome,
        next: [addLine("enginesStrain", { name }), moveOnTrack({ actor: vehicle, steps: 1 })],
      };
    const squares = 1 + Math.floor(margin / MARGIN_PER_SQUARE);
    const faster = timed("boosted", {
      effects: [effect("speed", squares)],
      ...untilNextTurn(actor),
    });
    return {
      ...outcome,
      next: [affect(vehicle, [faster], text("SAGA.Line.boosted", { name, squares }), "boosted")],
    };
  },
);

export const breakTractor = defineCrewAction(
  "pilot",
  { icon: "fa-link-slash", shownIf: ({ system }) => hasTimed(system, "grabbed"), cost: "standard" },
  ({ vehicle, world }) => {
    const hold = timedOf(vehicle.system, "grabbed").find(({ other }) => world.has(other));
    if (!hold) return lacking("tractor");
    return { steps: [tugOfWar({ actor: hold.other, target: vehicle.ref, escaping: true })] };
  },
);
