import * as v from "valibot";
import { acting, isActing, requireEncounter } from "../../core/encounter.ts";
import { refSchema } from "../../core/intent.ts";
import type { Step } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { spentThisTurn } from "../combat/action-budget.ts";
import { defineFeature } from "../combat/events.ts";
import { defineStep } from "../combat/step-table.ts";
import { affect } from "../combat/timed-effects.ts";
import { isOut } from "../model/creature.ts";
import { hasTimed, isHeld, timed, without } from "../model/timed.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../model/types.ts";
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

export function underWay({ ref }: SagaActor): Step {
  return takeHelm({ actor: ref, moving: true });
}

export const takeHelm = defineStep(
  "takeHelm",
  { actor: refSchema, moving: v.boolean() },
  ({ actor, moving }, world): SagaOutcome => {
    return {
      patch: {
        actor,
        system: { moving, timed: without(world.actor(actor).system, "outOfControl") },
      },
    };
  },
);

/** At the end of a turn in which the pilot of a moving vehicle gave it not so much as a move action. */
function controlLost(world: SagaWorld): Step[] {
  const encounter = requireEncounter(world);
  if (!world.settings.countActions) return [];
  const now = acting(encounter).flatMap(({ actor, brings = [] }) => [actor, ...brings]);
  return [...new Set(now)].flatMap((ref) => {
    const vehicle = world.actor(ref);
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
    const flown = spentThisTurn(pilot, encounter).some(({ action }) => PILOTING.includes(action));
    if (flown || !isActing(encounter, pilot.ref)) return [];
    const line = text("SAGA.Line.outOfControl", { name: vehicle.name });
    return affect(ref, [timed("outOfControl", { ends: "encounter" })], line);
  });
}

defineFeature("vehicleControl", { onTurnEnd: ({ world }) => controlLost(world) });
