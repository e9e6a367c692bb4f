import { acting, isActing, requireClock } from "../../core/clock.ts";
import { text } from "../../core/text.ts";
import { isOut } from "../creature.ts";
import { affect } from "../steps/effects.ts";
import type { Step, StepOf } from "../steps/step.ts";
import { hasTimed, isHeld, timed, without } from "../timed.ts";
import { spentThisTurn } from "../turns/budget.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../types.ts";
import { handAt } from "./crew.ts";

/** The actions that keep a moving vehicle under control for a turn. */
const PILOTING = [
  "move",
  "attackRun",
  "allOut",
  "ram",
  "flyDefensively",
  "dogfight",
  "dogfightAttack",
  "leaveDogfight",
  "chaseRoll",
  "breakTractor",
];

export function underWay({ ref }: SagaFighter): Step {
  return { type: "takeHelm", actor: ref, moving: true };
}

export function takeHelm({ actor, moving }: StepOf<"takeHelm">, world: SagaWorld): SagaOutcome {
  return {
    patch: {
      actor,
      system: { moving, timed: without(world.fighter(actor).system, "outOfControl") },
    },
  };
}

/** At the end of a turn in which the pilot of a moving vehicle gave it not so much as a move action. */
export function controlLost(world: SagaWorld): Step[] {
  const clock = requireClock(world);
  if (!world.settings.countActions) return [];
  const now = acting(clock).flatMap(({ actor, brings = [] }) => [actor, ...brings]);
  return [...new Set(now)].flatMap((ref) => {
    const vehicle = world.fighter(ref);
    const { system } = vehicle;
    if (
      !system.vehicle ||
      !system.moving ||
      isOut(system) ||
      isHeld(system) ||
      hasTimed(system, "dogfight", "outOfControl")
    )
      return [];
    const pilot = handAt(vehicle, "pilot", world);
    const flown = spentThisTurn(pilot, clock).some(({ action }) => PILOTING.includes(action));
    if (flown || !isActing(clock, pilot.ref)) return [];
    const line = text("SAGA.Line.outOfControl", { name: vehicle.name });
    return affect(ref, [timed("outOfControl", { ends: "encounter" })], line);
  });
}
