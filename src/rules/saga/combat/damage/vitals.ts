import { clamp } from "es-toolkit";
import * as v from "valibot";
import { refSchema } from "../../../core/intent.ts";
import { type Line, note, secretNote } from "../../../core/lines.ts";
import { text } from "../../../core/text.ts";
import type { Creature } from "../../model/creature.ts";
import { hasTimed, without } from "../../model/timed.ts";
import { LAST_STEP, stepName } from "../../model/track.ts";
import type { SagaActor, SagaOutcome } from "../../model/types.ts";
import { letGo } from "../holds.ts";
import { defineStep } from "../step-table.ts";

/**
 * Moves a creature's hit points and its place on the track, keeping them in step: at 0 hit points
 * it is at the bottom, and at the bottom it falls.
 */
export function setVitals(
  { ref, system }: SagaActor,
  wanted: { hp?: number; step?: number },
  also: Partial<Creature> = {},
): SagaOutcome & { lines: Line[] } {
  const hp = clamp(wanted.hp ?? system.hp.value, 0, system.hp.max);
  const step = hp === 0 ? LAST_STEP : clamp(wanted.step ?? system.step, 0, LAST_STEP);
  const prone = system.prone || (step === LAST_STEP && system.nature !== "object");

  const lines: Line[] = [];
  if (hp !== system.hp.value) {
    const lost = hp < system.hp.value;
    const key = lost ? "hpLost" : "hpGained";
    const args = { amount: Math.abs(hp - system.hp.value), before: system.hp.value, after: hp };
    const [told, veiled] = [text(`SAGA.Line.${key}`, args), text(`SAGA.Veiled.${key}`)];
    lines.push(secretNote(ref, told, veiled, lost ? "harm" : "success"));
  }
  if (step !== system.step) {
    const names = {
      before: stepName(system.step, system.nature),
      after: stepName(step, system.nature),
    };
    lines.push(note(text("SAGA.Line.track", names), step > system.step ? "harm" : "success"));
  }
  const woke = step < LAST_STEP && {
    stunned: false,
    timed: without({ ...system, ...also }, "waking", "wakingHourly"),
  };
  const patch = {
    actor: ref,
    system: { ...also, ...woke, hp: { ...system.hp, value: hp }, step, prone },
  };
  const losesHold = step === LAST_STEP && hasTimed(system, "holding");
  return { lines, patch, ...(losesHold && { next: [letGo({ actor: ref })] }) };
}

/** So many steps down the track or, below 0, up it. */
export const moveOnTrack = defineStep(
  "shift",
  { actor: refSchema, steps: v.number() },
  ({ actor, steps }, world): SagaOutcome => {
    const actorState = world.actor(actor);
    return actorState.system.dead
      ? {}
      : setVitals(actorState, { step: actorState.system.step + steps });
  },
);
