import { othersOnMap } from "../../core/on-map.ts";
import type { Spot } from "../../core/place.ts";
import { areFoes } from "../../core/sides.ts";
import type { Step } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { reachDistance } from "../../grid/distance.ts";
import { type ActionPlan, lacking } from "../actions/define.ts";
import { countOpportunity } from "../combat/attack/opportunity.ts";
import { defineStep } from "../combat/step-table.ts";
import { violationIf } from "../combat/violations.ts";
import { isOut } from "../model/creature.ts";
import { isCaught } from "../model/derive/defenses.ts";
import { canDogfight } from "../model/hulls.ts";
import { modifier } from "../model/modifiers.ts";
import { hasTimed, timedOf } from "../model/timed.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../model/types.ts";
import { outfly, pickRival, planContest } from "./contest.ts";
import { handAt, isVehicle, pilotReaction, type Vehicle } from "./crew.ts";
import { type CrewContext, defineCrewAction } from "./define.ts";
import { areAdjacent, areLocked, pursuitsOf } from "./pursuit.ts";
import { contestSchema } from "./schemas.ts";

const ENGAGING = -5;
export const dogfight = defineCrewAction(
  "pilot",
  {
    icon: "fa-arrows-spin",
    shownIf: ({ system }) => canDogfight(system.vehicle),
    cost: "standard",
    targeted: true,
  },
  (context) => {
    const { actor, vehicle, target, form, world } = context;
    if (!target) return lacking("target");
    if (!isVehicle(target) || target.ref === vehicle.ref) return lacking("otherVehicle");
    const opportune = form.switch("asOpportunity");
    const made = planContest(context, target, "engage", [modifier("engaging", ENGAGING)]);
    return {
      ...made,
      ...(opportune && {
        costs: [],
        steps: [...countOpportunity(actor.ref, world), ...made.steps],
      }),
      violations: [
        ...[vehicle, target].flatMap((each) =>
          violationIf(!canDogfight(each.system.vehicle), "cannotDogfight", each),
        ),
        ...violationIf(!areAdjacent(vehicle, target, world), "notAlongside", target),
        ...violationIf(areLocked(vehicle, target, world), "inDogfight", vehicle),
        ...violationIf(opportune && !hasOpportunity(actor), "noOpportunityLeft", actor),
      ],
    };
  },
);

function inDogfight(aim: "attack" | "leave"): (context: CrewContext) => ActionPlan {
  return (context) => {
    const rival = pickRival(context, pursuitsOf(context.vehicle, context.world, "dogfight"));
    return rival ? planContest(context, rival, aim) : lacking("dogfight");
  };
}

export const dogfightAttack = defineCrewAction(
  "pilot",
  {
    icon: "fa-crosshairs",
    shownIf: (vehicle, world) => pursuitsOf(vehicle, world, "dogfight").length > 0,
    cost: "standard",
  },
  inDogfight("attack"),
);
export const leaveDogfight = defineCrewAction(
  "pilot",
  {
    icon: "fa-right-from-bracket",
    shownIf: (vehicle, world) => pursuitsOf(vehicle, world, "dogfight").length > 0,
    cost: "move",
  },
  inDogfight("leave"),
);

function hasOpportunity({ system, stats }: SagaActor): boolean {
  return !isCaught(system) && timedOf(system, "opportunityTaken").length < stats.opportunities;
}

/** Each enemy fighter that a path passes, and then leaves behind, may try to pull the mover into a dogfight. */
export function interceptions(mover: Vehicle, spots: Spot[], world: SagaWorld): Step[] {
  const { space } = mover;
  if (
    !space ||
    mover.hidden ||
    !world.settings.offerOpportunities ||
    !canDogfight(mover.system.vehicle)
  )
    return [];
  const passed = othersOnMap(mover, world).flatMap((foe) => {
    if (!areFoes(mover, foe) || !foe.system.vehicle || !canDogfight(foe.system.vehicle)) return [];
    const beside = spots.map((spot) => reachDistance({ ...space, ...spot }, foe.space) <= 1);
    const at = beside.findIndex((near, index) => near && beside[index + 1] === false);
    const stop = spots[at];
    return stop
      ? { at, contest: { vehicle: foe.ref, rival: mover.ref, aim: "engage" as const, stop } }
      : [];
  });
  return passed.toSorted((a, b) => a.at - b.at).map(({ contest }) => offerIntercept({ contest }));
}

export const offerIntercept = defineStep(
  "offerIntercept",
  { contest: contestSchema },
  ({ contest }, world): SagaOutcome => {
    const [vehicle, rival] = [world.actor(contest.vehicle), world.actor(contest.rival)];
    const pilot = handAt(vehicle, "pilot", world);
    const busy = [vehicle, rival].some(
      ({ system }) => isOut(system) || hasTimed(system, "dogfight"),
    );
    if (busy || !hasOpportunity(pilot)) return {};
    const attempt = pilotReaction(pilot, [modifier("engaging", ENGAGING)]);
    const opposing = pilotReaction(handAt(rival, "pilot", world));
    const steps: Step[] = [
      ...countOpportunity(pilot.ref, world),
      outfly({ actor: pilot.ref, attempt, opposing, contest }),
    ];
    return {
      offer: {
        kind: "intercept",
        to: pilot.ref,
        prompt: text("SAGA.Offer.intercept.prompt", { name: vehicle.name, foe: rival.name }),
        options: [
          { id: "intercept", label: text("SAGA.Action.dogfight"), steps },
          { id: "decline", label: text("SAGA.Offer.intercept.decline"), steps: [] },
        ],
      },
    };
  },
);
