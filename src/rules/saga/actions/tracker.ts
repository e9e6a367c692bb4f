import { isActing, turnKey, type Clock, type ClockPatch, type Seat } from "../../core/clock.ts";
import { regroup } from "../../core/groups.ts";
import type { Intent } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import { Problem, text } from "../../core/text.ts";
import { panelFor } from "../modifiers.ts";
import type { Step } from "../steps/step.ts";
import { passTurn } from "../turns/boundaries.ts";
import { SURPRISE } from "../turns/budget.ts";
import { requireClock, rollForLatecomers } from "../turns/initiative.ts";
import type { SagaAction, SagaOutcome, SagaWorld } from "../types.ts";

interface Timekeeping {
  clock: Clock;
  intent: Intent;
  world: SagaWorld;
}

function keepingTime(
  reserved: SagaAction["reserved"],
  open: (keeping: Timekeeping) => SagaOutcome,
): SagaAction {
  return {
    keepsTime: true,
    reserved,
    plan(intent, world) {
      const opening = open({ clock: requireClock(world), intent, world });
      return {
        title: text(`SAGA.Action.${intent.action}`),
        impersonal: true,
        panel: panelFor(intent.choices),
        opening,
      };
    },
  };
}

/** A request to move on names the turn that it was made in, so two of them pass only one turn. */
function requireTurn({ clock, intent }: Timekeeping): void {
  if (turnKey(clock) !== intent.using) throw new Problem("BB.Problem.turnOver");
}

function targetSeats({ clock, intent }: Timekeeping): Seat[] {
  return clock.seats.filter(({ actor }) => intent.targets.some(({ ref }) => ref === actor));
}

export const rollInitiative = keepingTime("ownerOfTargets", (keeping) => {
  const { clock } = keeping;
  // The unaware roll when the surprise round is over.
  const surprising = clock.phase === SURPRISE || (clock.round === 0 && hasSurprise(clock));
  const seats = targetSeats(keeping).filter(({ aware }) => aware || !surprising);
  if (seats.length === 0) throw new Problem("SAGA.Problem.unaware");
  return { next: [{ type: "initiative", seats: seats.map(({ id }) => id) }] };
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

export const startCombat = keepingTime("gm", ({ clock }) => {
  if (clock.round > 0) throw new Problem("BB.Problem.turnOver");
  const surprise = hasSurprise(clock);
  const start = { round: 1, phase: surprise ? SURPRISE : "", turn: null };
  const caught = surprise
    ? clock.seats.map(({ actor }): Step => ({ type: "surprise", actor }))
    : [];
  return {
    lines: [
      note(surprise ? text("SAGA.Line.surpriseRound") : text("SAGA.Line.round", { round: 1 })),
    ],
    clock: { ...start, seats: surprise ? partUnaware(clock) : {} },
    next: [
      ...caught,
      ...rollForLatecomers({ ...clock, ...start }),
      { type: "advance", toNextRound: false },
    ],
  };
});

export const endTurn = keepingTime(undefined, (keeping) => {
  const { clock, intent, world } = keeping;
  requireTurn(keeping);
  if (!isActing(clock, intent.actor))
    throw new Problem("SAGA.Objection.notYourTurn", { name: world.fighter(intent.actor).name });
  return { next: passTurn(world) };
});

export const nextTurn = keepingTime("gm", (keeping) => {
  requireTurn(keeping);
  return { next: passTurn(keeping.world) };
});

export const nextRound = keepingTime("gm", (keeping) => {
  requireTurn(keeping);
  return { next: passTurn(keeping.world, true) };
});

/** Catches up with a turn that was set by other means, such as a module. */
export const catchUp = keepingTime("gm", (keeping) => {
  requireTurn(keeping);
  const { clock } = keeping;
  return clock.begun === turnKey(clock)
    ? {}
    : { next: [{ type: "beginTurn", toNextRound: false }] };
});

export const groupSeats = keepingTime("gm", ({ clock, intent }) => ({
  clock: regroup(clock, intent),
}));
