import { note } from "../../core/lines.ts";
import { setVitals } from "../../saga/steps/vitals.ts";
import { LAST_STEP } from "../../saga/track.ts";
import { fromSaga, sagaFighter } from "../border.ts";
import { isAsleep } from "../creature.ts";
import type { FantasyOutcome, FantasyWorld } from "../types.ts";
import { line } from "../words.ts";
import type { FantasyStepOf } from "./step.ts";

export function fallAsleep(
  { actor, hours: more }: FantasyStepOf<"sleep">,
  world: FantasyWorld,
): FantasyOutcome {
  const { name, system } = world.fighter(actor);
  const hours = Math.max(1, more + (isAsleep(system) ? system.sleepHours : 0));
  return {
    lines: [note(line("sleeps", { name, hours }), "harm")],
    patch: { actor, system: { stunned: true, sleepHours: hours } },
  };
}

export function rouse({ actor }: FantasyStepOf<"rouse">, world: FantasyWorld): FantasyOutcome {
  const sleeper = sagaFighter(world.fighter(actor));
  const { hp, step } = sleeper.system;
  return fromSaga(
    setVitals(sleeper, { hp: Math.max(1, hp.value), step: Math.min(step, LAST_STEP - 1) }),
    world,
  );
}

/** Hours go by, and the sleeper wakes if they were its last. */
export function doze({ actor, hours }: FantasyStepOf<"doze">, world: FantasyWorld): FantasyOutcome {
  const { name, system } = world.fighter(actor);
  const left = system.sleepHours - hours;
  if (left <= 0)
    return {
      lines: [note(line("sleptOff", { name, hours: system.sleepHours }))],
      next: [{ type: "rouse", actor }],
    };
  return {
    lines: [note(line("sleepsOn", { name, hours: left }))],
    patch: { actor, system: { sleepHours: left } },
  };
}
