import { type Clock, type ClockPatch, SURPRISE } from "../../core/clock.ts";
import { rollForLatecomers, rollForOrder } from "../../core/initiative.ts";
import { refSchema } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import type { Step } from "../../core/steps.ts";
import { Problem, text } from "../../core/text.ts";
import { keepingTime, targetSeats } from "../../core/tracker.ts";
import { advanceTurn } from "../../core/turn-order.ts";
import { defineStep } from "../combat/step-table.ts";
import type { Saga, SagaOutcome } from "../model/types.ts";

export const rollInitiative = keepingTime<Saga>("ownerOfTargets", ({ clock, intent }) => {
  // The unaware roll when the surprise round is over.
  const surprising = clock.phase === SURPRISE || (clock.round === 0 && hasSurprise(clock));
  const seats = targetSeats(clock, intent).filter(({ aware }) => aware || !surprising);
  if (seats.length === 0) throw new Problem("SAGA.Problem.unaware");
  return {
    next: [rollForOrder({ seats: seats.map(({ id }) => id), choices: intent.choices })],
  };
});

function hasSurprise({ seats }: Clock): boolean {
  return seats.some(({ aware }) => aware) && seats.some(({ aware }) => !aware);
}

/** The unaware cannot share a turn with the aware of their group, so they form one of their own. */
function partUnaware({ seats }: Clock): ClockPatch["seats"] {
  const parted = seats.filter(
    ({ aware, group }) =>
      !aware && group !== "" && seats.some((other) => other.aware && other.group === group),
  );
  return Object.fromEntries(parted.map(({ id, group }) => [id, { group: `${group}-unaware` }]));
}

export const startCombat = keepingTime<Saga>("gm", ({ clock, intent }) => {
  if (clock.round > 0) throw new Problem("BB.Problem.turnOver");
  const surprise = hasSurprise(clock);
  const start = { round: 1, phase: surprise ? SURPRISE : "", turn: null };
  const caught = surprise ? clock.seats.map(({ actor }): Step => catchUnaware({ actor })) : [];
  return {
    lines: [note(surprise ? text("SAGA.Line.surpriseRound") : text("BB.Turn.round", { round: 1 }))],
    clock: { ...start, seats: surprise ? partUnaware(clock) : {} },
    next: [
      ...caught,
      ...rollForLatecomers({ ...clock, ...start }, intent.choices),
      advanceTurn({ toNextRound: false }),
    ],
  };
});

export const catchUnaware = defineStep(
  "surprise",
  { actor: refSchema },
  ({ actor }): SagaOutcome => ({ patch: { actor, system: { flatFooted: true } } }),
);
