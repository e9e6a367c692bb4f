import {
  acting,
  turnKey,
  turnsOf,
  type Clock,
  type ClockPatch,
  type Seat,
} from "../../core/clock.ts";
import { note } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { isOut } from "../creature.ts";
import type { Step, StepOf } from "../steps/step.ts";
import type { SagaOutcome, SagaWorld } from "../types.ts";
import { roundOf } from "./budget.ts";
import { nameOfTurn, requireClock, rollForLatecomers, setAll, takesPart } from "./initiative.ts";
import { sweeps } from "./sweep.ts";

/** Clears one state of delay from those whose turn it is. */
function endDelay(clock: Clock, state: Seat["delay"]): ClockPatch["seats"] {
  return setAll(
    acting(clock).filter(({ delay }) => delay === state),
    { delay: "" },
  );
}

function canTakeTurn(seat: Seat, world: SagaWorld): boolean {
  if (seat.defeated) return false;
  const { system, stats } = world.fighter(seat.actor);
  return stats.canAct && !isOut(system);
}

/** The steps that end the current turn and begin the next. */
export function passTurn(world: SagaWorld, toNextRound = false): Step[] {
  return [
    ...sweeps(world, "end"),
    ...rollForLatecomers(requireClock(world)),
    { type: "advance", toNextRound },
  ];
}

/** Moves on to the turn after the current one, or to the first of all. */
export function advance({ toNextRound }: StepOf<"advance">, world: SagaWorld): SagaOutcome {
  const clock = requireClock(world);
  const order = turnsOf(clock);
  const index = order.findIndex((turn) => turn.some(({ id }) => id === clock.turn));
  const following = order
    .slice(index + 1)
    .flat()
    .find((seat) => takesPart(seat, clock));
  const seats = endDelay(clock, "resuming");
  if (following)
    return { clock: { turn: following.id, seats }, next: [{ type: "beginTurn", toNextRound }] };

  const round = { round: roundOf(clock) + 1, phase: "", turn: null };
  return {
    lines: [note(text("SAGA.Line.round", { round: round.round }))],
    clock: { ...round, seats },
    next: [...rollForLatecomers({ ...clock, ...round }), { type: "advance", toNextRound: false }],
  };
}

export function beginTurn({ toNextRound }: StepOf<"beginTurn">, world: SagaWorld): SagaOutcome {
  const clock = requireClock(world);
  return {
    // A delay that was not used by now is lost.
    clock: { begun: turnKey(clock), seats: endDelay(clock, "waiting") },
    next: [...sweeps(world, "start"), { type: "callTurn", toNextRound }],
  };
}

/** Says whose turn it is or, if they cannot take it, passes it on. */
export function callTurn({ toNextRound }: StepOf<"callTurn">, world: SagaWorld): SagaOutcome {
  const clock = requireClock(world);
  const [first, ...rest] = acting(clock).filter((seat) => canTakeTurn(seat, world));
  const anyoneLeft = clock.seats.some((seat) => canTakeTurn(seat, world));
  if (toNextRound || (!first && anyoneLeft)) return { next: passTurn(world, toNextRound) };

  const name = first && nameOfTurn([first, ...rest], world);
  const call = name ? text("SAGA.Line.turnOf", { name }) : text("SAGA.Line.turnOfGm");
  return { lines: [note(call, "success")] };
}
