import * as v from "valibot";
import { refSchema } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import { setVitals } from "../../saga/combat/damage/vitals.ts";
import { LAST_STEP } from "../../saga/model/track.ts";
import { fromSaga, sagaActor } from "../border.ts";
import { isAsleep } from "../creature.ts";
import { defineStep } from "../step-table.ts";
import type { FantasyOutcome } from "../types.ts";
import { line } from "../words.ts";

export const fallAsleep = defineStep(
  "sleep",
  { actor: refSchema, hours: v.number() },
  ({ actor, hours: more }, world): FantasyOutcome => {
    const { name, system } = world.actor(actor);
    const hours = Math.max(1, more + (isAsleep(system) ? system.sleepHours : 0));
    return {
      lines: [note(line("sleeps", { name, hours }), "harm")],
      patch: { actor, system: { stunned: true, sleepHours: hours } },
    };
  },
);

export const rouse = defineStep(
  "rouse",
  { actor: refSchema },
  ({ actor }, world): FantasyOutcome => {
    const sleeper = sagaActor(world.actor(actor));
    const { hp, step } = sleeper.system;
    return fromSaga(
      setVitals(sleeper, { hp: Math.max(1, hp.value), step: Math.min(step, LAST_STEP - 1) }),
      world,
    );
  },
);

/** Hours go by, and the sleeper wakes if they were its last. */
export const doze = defineStep(
  "doze",
  { actor: refSchema, hours: v.number() },
  ({ actor, hours }, world): FantasyOutcome => {
    const { name, system } = world.actor(actor);
    const left = system.sleepHours - hours;
    if (left <= 0)
      return {
        lines: [note(line("sleptOff", { name, hours: system.sleepHours }))],
        next: [rouse({ actor })],
      };
    return {
      lines: [note(line("sleepsOn", { name, hours: left }))],
      patch: { actor, system: { sleepHours: left } },
    };
  },
);
