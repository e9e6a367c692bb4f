import * as v from "valibot";
import { type Ref, refSchema } from "../../../core/intent.ts";
import { type Line, note } from "../../../core/lines.ts";
import type { Step, StepOf } from "../../../core/steps.ts";
import { text } from "../../../core/text.ts";
import { type Creature, hasPersistentCondition, isLiving } from "../../model/creature.ts";
import { constantOf } from "../../model/derive/adjustments.ts";
import { without } from "../../model/timed.ts";
import { LAST_STEP } from "../../model/track.ts";
import type { SagaOutcome, SagaWorld } from "../../model/types.ts";
import { setVitals } from "../damage/vitals.ts";
import { prefaced } from "../outcomes.ts";
import { forcePointsAfterEncounter } from "../rolls/force-points.ts";
import { defineStep } from "../step-table.ts";
import { timePasses, timePassing } from "./time.ts";

/** Brings back what comes back each encounter, and ends what lasts no longer than one. */
export const closeEncounter = defineStep(
  "closeEncounter",
  { actor: refSchema },
  ({ actor }, world): SagaOutcome => {
    const actorState = world.actor(actor);
    const { system } = actorState;
    const { forcePoints, lines } = forcePointsAfterEncounter(actorState);
    const secondWind = { ...system.secondWind, thisEncounter: false };
    const used = system.used.filter(({ per }) => per === "day");
    return {
      lines,
      patch: {
        actor,
        system: {
          secondWind,
          forcePoints,
          used,
          spent: [],
          bonusHitPoints: 0,
          flatFooted: false,
        },
      },
      next: [timePasses({ actor, spentBy: actor })],
    };
  },
);

/** Whatever encounter there was is over before anyone sleeps. */
export function resting(
  actor: Ref,
  night: Omit<StepOf<typeof nightsRest>, "type" | "actor">,
  world: SagaWorld,
): Step[] {
  return [...timePassing(actor, world), closeEncounter({ actor }), nightsRest({ actor, ...night })];
}

export const nightsRest = defineStep(
  "nightsRest",
  { actor: refSchema, newDay: v.boolean(), care: v.number(), untreated: v.boolean() },
  ({ actor, newDay, care, untreated }, world): SagaOutcome => {
    const actorState = world.actor(actor);
    const { name, stats } = actorState;
    const system = { ...actorState.system, timed: without(actorState.system, "afterRage") };

    // The eight hours that mend an injury do nothing else, unless the GM has ruled that they do.
    const mended = world.settings.injuredRestHeals ? { ...system, injured: false } : system;
    const barred = restBarred(mended);
    const lines: Line[] = [];
    if (barred) lines.push(note(text(barred, { name }), "warning"));
    else if (!newDay) lines.push(note(text("SAGA.Line.restedToday", { name }), "warning"));
    if (untreated) lines.push(note(text("SAGA.Line.untreated"), "warning"));

    const pace = constantOf(stats, "naturalHealing");
    const natural = newDay && !barred ? Math.max(1, stats.level.total) * pace : 0;
    const hp = system.hp.value + natural + (system.dead || !isLiving(system) ? 0 : care);
    // Healing that does not reset the track still wakes the unconscious.
    const woken = hp > system.hp.value ? Math.min(system.step, LAST_STEP - 1) : system.step;
    const step = barred || untreated ? woken : 0;
    const secondWind = { today: newDay ? 0 : system.secondWind.today, thisEncounter: false };

    const outcome = setVitals(
      actorState,
      { hp, step },
      {
        restedToday: !barred || !newDay,
        injured: false,
        timed: system.timed,
        secondWind,
        used: system.used.filter(({ per }) => per === "day" && !newDay),
      },
    );
    if (system.injured) lines.push(note(text("SAGA.Line.mended", { name }), "success"));
    else if (outcome.lines.length === 0) lines.push(note(text("SAGA.Line.noChange")));
    return prefaced(lines, outcome);
  },
);

function restBarred(creature: Creature): string | null {
  if (creature.dead) return isLiving(creature) ? "SAGA.Line.pastHealing" : "SAGA.Line.pastRepair";
  if (!isLiving(creature)) return "SAGA.Line.needsRepair";
  return hasPersistentCondition(creature) ? "SAGA.Line.persistentBlocksRest" : null;
}
