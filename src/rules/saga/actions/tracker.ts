import { type Encounter, type EncounterPatch, SURPRISE } from "../../core/encounter.ts";
import { rollForLatecomers, rollForOrder } from "../../core/initiative.ts";
import { refSchema } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import type { Step } from "../../core/steps.ts";
import { text, UserError } from "../../core/text.ts";
import { targetCombatants, trackerAction } from "../../core/tracker.ts";
import { advanceTurn } from "../../core/turn-order.ts";
import { defineStep } from "../combat/step-table.ts";
import type { Saga, SagaOutcome } from "../model/types.ts";

export const rollInitiative = trackerAction<Saga>("ownerOfTargets", ({ encounter, intent }) => {
  // The unaware roll when the surprise round is over.
  const surprising =
    encounter.phase === SURPRISE || (encounter.round === 0 && hasSurprise(encounter));
  const seats = targetCombatants(encounter, intent).filter(({ aware }) => aware || !surprising);
  if (seats.length === 0) throw new UserError("SAGA.Problem.unaware");
  return {
    next: [rollForOrder({ seats: seats.map(({ id }) => id), choices: intent.choices })],
  };
});

function hasSurprise({ seats }: Encounter): boolean {
  return seats.some(({ aware }) => aware) && seats.some(({ aware }) => !aware);
}

/** The unaware cannot share a turn with the aware of their group, so they form one of their own. */
function partUnaware({ seats }: Encounter): EncounterPatch["seats"] {
  const parted = seats.filter(
    ({ aware, group }) =>
      !aware && group !== "" && seats.some((other) => other.aware && other.group === group),
  );
  return Object.fromEntries(parted.map(({ id, group }) => [id, { group: `${group}-unaware` }]));
}

export const startCombat = trackerAction<Saga>("gm", ({ encounter, intent }) => {
  if (encounter.round > 0) throw new UserError("BB.Problem.turnOver");
  const surprise = hasSurprise(encounter);
  const start = { round: 1, phase: surprise ? SURPRISE : "", turn: null };
  const caught = surprise ? encounter.seats.map(({ actor }): Step => catchUnaware({ actor })) : [];
  return {
    lines: [note(surprise ? text("SAGA.Line.surpriseRound") : text("BB.Turn.round", { round: 1 }))],
    encounter: { ...start, seats: surprise ? partUnaware(encounter) : {} },
    next: [
      ...caught,
      ...rollForLatecomers({ ...encounter, ...start }, intent.choices),
      advanceTurn({ toNextRound: false }),
    ],
  };
});

export const catchUnaware = defineStep(
  "surprise",
  { actor: refSchema },
  ({ actor }): SagaOutcome => ({ patch: { actor, system: { flatFooted: true } } }),
);
