import { othersOnMap } from "../../core/on-map.ts";
import { spotOf, type Spot } from "../../core/place.ts";
import type { Offer, Sequel } from "../../core/ruleset.ts";
import { areFoes } from "../../core/sides.ts";
import { text } from "../../core/text.ts";
import { reachDistance } from "../../grid/distance.ts";
import { lacking, objectIf, say, type Deed } from "../actions/deed.ts";
import { isLoaded } from "../attack/ammunition.ts";
import { newStrike } from "../attack/shot.ts";
import { isOut } from "../creature.ts";
import { isCaught } from "../derive/defenses.ts";
import { modifier } from "../modifiers.ts";
import { affect } from "../steps/effects.ts";
import { countOpportunity } from "../steps/opportunity.ts";
import type { Step, StepOf } from "../steps/step.ts";
import { effect, hasTimed, timed, timedOf, untilNextTurn } from "../timed.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../types.ts";
import { contestDeed, pickRival } from "./contest.ts";
import { crewDeed, type Crewing } from "./crew-deed.ts";
import { handAt, isVehicle, pilotReaction, type Vehicle } from "./crew.ts";
import { pilotGuns } from "./gunnery.ts";
import { canDogfight } from "./hulls.ts";
import { areAdjacent, areLocked, joining, parting, pursuitsOf } from "./pursuit.ts";
import type { Contest } from "./step.ts";

const ENGAGING = -5;
const OUTFLOWN = -5;

export const dogfight = crewDeed("pilot", { cost: "standard", targeted: true }, (crewing) => {
  const { actor, vehicle, target, panel, world } = crewing;
  if (!target) return lacking("target");
  if (!isVehicle(target) || target.ref === vehicle.ref) return lacking("otherVehicle");
  const opportune = panel.switch("asOpportunity");
  const made = contestDeed(crewing, target, "engage", [modifier("engaging", ENGAGING)]);
  return {
    ...made,
    ...(opportune && { costs: [], steps: [...countOpportunity(actor.ref, world), ...made.steps] }),
    objections: [
      ...[vehicle, target].flatMap((each) =>
        objectIf(!canDogfight(each.system.vehicle), "cannotDogfight", each),
      ),
      ...objectIf(!areAdjacent(vehicle, target, world), "notAlongside", target),
      ...objectIf(areLocked(vehicle, target, world), "inDogfight", vehicle),
      ...objectIf(opportune && !hasOpportunity(actor), "noOpportunityLeft", actor),
    ],
  };
});

function inDogfight(aim: "attack" | "leave"): (crewing: Crewing) => Deed {
  return (crewing) => {
    const rival = pickRival(crewing, pursuitsOf(crewing.vehicle, crewing.world, "dogfight"));
    return rival ? contestDeed(crewing, rival, aim) : lacking("dogfight");
  };
}

export const dogfightAttack = crewDeed("pilot", { cost: "standard" }, inDogfight("attack"));
export const leaveDogfight = crewDeed("pilot", { cost: "move" }, inDogfight("leave"));

function hasOpportunity({ system, stats }: SagaFighter): boolean {
  return !isCaught(system) && timedOf(system, "opportunityTaken").length < stats.opportunities;
}

export function afterDogfightRoll(
  { vehicle: own, rival: other, aim, stop }: Contest,
  won: boolean,
  world: SagaWorld,
): Sequel<Step> {
  const [vehicle, rival] = [world.fighter(own), world.fighter(other)];
  const pilot = handAt(vehicle, "pilot", world);
  const names = { name: vehicle.name, foe: rival.name };
  if (aim === "engage") {
    if (!won) return { next: [say("slipsAway", names)] };
    const back: Step[] =
      stop && rival.space
        ? [{ type: "walk", actor: other, from: spotOf(rival.space), to: stop }]
        : [];
    return {
      next: [...back, ...joining(vehicle, "dogfight", rival, text("SAGA.Line.locked", names))],
    };
  }
  if (!won) {
    const shaken = timed("outflown", {
      effects: [effect("attack", OUTFLOWN)],
      ...untilNextTurn(pilot.ref),
    });
    return { next: [affect(own, [shaken], text("SAGA.Line.outflown", names), "outflown")] };
  }
  if (aim === "leave")
    return { next: [...parting(own, "dogfight", other), say("breaksOff", names)] };
  return { offer: shotOffer(pilot, rival, world) };
}

/** The winner may fire one of the pilot's weapons, as a swift action. */
function shotOffer(
  pilot: SagaFighter,
  rival: SagaFighter,
  world: SagaWorld,
): Offer<Step> | undefined {
  const options = pilotGuns(pilot)
    .filter(({ weapon }) => isLoaded(weapon, world))
    .map(({ weapon, label }) => {
      const steps: Step[] = [
        { type: "pay", actor: pilot.ref, action: "attack", costs: ["swift"], attacks: true },
        {
          type: "strikes",
          strikes: [
            newStrike(pilot.ref, weapon.id, rival.ref, { choices: { rate: "single" }, index: 0 }),
          ],
        },
      ];
      return { id: weapon.id, label, steps };
    });
  if (options.length === 0) return undefined;
  return {
    kind: "dogfightShot",
    to: pilot.ref,
    prompt: text("SAGA.Offer.dogfightShot.prompt", {
      name: pilot.name,
      foe: rival.name,
    }),
    options: [
      ...options,
      { id: "decline", label: text("SAGA.Offer.dogfightShot.decline"), steps: [] },
    ],
  };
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
  return passed
    .toSorted((a, b) => a.at - b.at)
    .map(({ contest }) => ({ type: "offerIntercept", contest }));
}

export function offerIntercept(
  { contest }: StepOf<"offerIntercept">,
  world: SagaWorld,
): SagaOutcome {
  const [vehicle, rival] = [world.fighter(contest.vehicle), world.fighter(contest.rival)];
  const pilot = handAt(vehicle, "pilot", world);
  const busy = [vehicle, rival].some(({ system }) => isOut(system) || hasTimed(system, "dogfight"));
  if (busy || !hasOpportunity(pilot)) return {};
  const attempt = pilotReaction(pilot, [modifier("engaging", ENGAGING)]);
  const opposing = pilotReaction(handAt(rival, "pilot", world));
  const steps: Step[] = [
    ...countOpportunity(pilot.ref, world),
    { type: "outfly", actor: pilot.ref, attempt, opposing, contest },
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
}
