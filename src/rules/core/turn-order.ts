import * as v from "valibot";
import {
  acting,
  isOthersTurn,
  requireClock,
  roundOf,
  turnKey,
  turnOrder,
  type Clock,
  type ClockPatch,
  type Seat,
} from "./clock.ts";
import { nameOfTurn, rollForLatecomers, setAll, takesPart } from "./initiative.ts";
import { note } from "./lines.ts";
import type { RulesetTypes, World, Outcome } from "./ruleset.ts";
import { type Step, type StepOf, declareStep } from "./steps.ts";
import { Problem, text, verbatim } from "./text.ts";
import type { TurnRules } from "./turn-rules.ts";

const PASSING_FIELDS = {
  toNextRound: v.boolean(),
  /** The key of the turn that the step belongs to. */
  turn: v.optional(v.string()),
};
type Passing = StepOf<typeof advanceTurn>;

/** Whether the tracker has moved on while the step waited for an answer. */
export function isOvertaken({ turn }: Passing, world: World): boolean {
  return turn !== undefined && turn !== turnKey(requireClock(world));
}

/** Clears one state of delay from those whose turn it is. */
function endDelay(clock: Clock, state: Seat["delay"]): ClockPatch["seats"] {
  return setAll(
    acting(clock).filter(({ delay }) => delay === state),
    { delay: "" },
  );
}

/** The steps that end the current turn and begin the next. */
export function passTurn<T extends RulesetTypes>(
  rules: TurnRules<T>,
  world: World<T>,
  toNextRound = false,
): Step[] {
  const clock = requireClock(world);
  return [
    ...(clock.furthest || isOthersTurn(clock) ? [] : rules.boundary(world, "end")),
    ...rollForLatecomers(clock),
    advanceTurn({ toNextRound, turn: turnKey(clock) }),
  ];
}

export const advanceTurn = declareStep("advance", PASSING_FIELDS);

/** Moves on to the turn after the current one, or to the first of all. */
export function runAdvanceTurn<T extends RulesetTypes>(step: Passing, world: World<T>): Outcome<T> {
  if (isOvertaken(step, world)) return {};
  const { toNextRound } = step;
  const clock = requireClock(world);
  const order = turnOrder(clock);
  const following = order
    .slice(indexOfTurn(clock) + 1)
    .flat()
    .find((seat) => takesPart(seat, clock));
  const seats = endDelay(clock, "resuming");
  if (following)
    return { clock: { turn: following.id, seats }, next: [beginTurn({ toNextRound })] };

  const round = { round: roundOf(clock) + 1, phase: "", turn: null };
  return {
    lines: [note(text("BB.Turn.round", { round: round.round }))],
    clock: { ...round, seats },
    next: [...rollForLatecomers({ ...clock, ...round }), advanceTurn({ toNextRound: false })],
  };
}

function indexOfTurn(clock: Clock): number {
  return turnOrder(clock).findIndex((turn) => turn.some(({ id }) => id === clock.turn));
}

/** Whether the current turn has begun once already, before the GM stepped back. */
export function isRepeated(clock: Clock): boolean {
  if (!clock.furthest) return false;
  const [round = "", phase = ""] = clock.furthest.split(" ");
  const furthest = { ...clock, round: Number(round), phase };
  const index = turnOrder(clock).findIndex(
    ([{ id }]) => turnKey({ ...furthest, turn: id }) === clock.furthest,
  );
  const roundsToGo = roundOf(furthest) - roundOf(clock);
  return roundsToGo > 0 || (roundsToGo === 0 && indexOfTurn(clock) <= index);
}

export const beginTurn = declareStep("beginTurn", { toNextRound: v.boolean() });

export function runBeginTurn<T extends RulesetTypes>(
  rules: TurnRules<T>,
  { toNextRound }: Passing,
  world: World<T>,
): Outcome<T> {
  const clock = requireClock(world);
  const [turn, again] = [turnKey(clock), isRepeated(clock)];
  const furthest = again && turn !== clock.furthest ? clock.furthest : "";
  return {
    // A delay that was not used by now is lost.
    clock: { begun: turn, furthest, seats: again ? {} : endDelay(clock, "waiting") },
    next: [
      ...(again || isOthersTurn(clock) ? [] : rules.boundary(world, "start")),
      callTurn({ toNextRound, turn, ...(again && { again }) }),
    ],
  };
}

export const callTurn = declareStep("callTurn", {
  ...PASSING_FIELDS,
  again: v.optional(v.boolean()),
});

/** Says whose turn it is or, if they cannot take it, passes it on. */
export function runCallTurn<T extends RulesetTypes>(
  rules: TurnRules<T>,
  step: Passing,
  world: World<T>,
): Outcome<T> {
  if (isOvertaken(step, world)) return {};
  const { toNextRound } = step;
  const clock = requireClock(world);
  const [first, ...rest] = acting(clock).filter((seat) => canTakeTurn(rules, seat, world));
  const other = clock.otherSeats?.find(({ id, defeated }) => id === clock.turn && !defeated);
  const anyoneLeft = turnOrder(clock)
    .flat()
    .some((seat) => canTakeTurn(rules, seat, world));
  if (toNextRound || (!first && !other && anyoneLeft))
    return { stands: true, next: passTurn(rules, world, toNextRound) };

  const name = first ? nameOfTurn([first, ...rest], world) : other?.name && verbatim(other.name);
  const call = name ? text("BB.Turn.of", { name }) : text("BB.Turn.ofGm");
  return { stands: true, lines: [note(call, "success")] };
}

function canTakeTurn<T extends RulesetTypes>(
  rules: TurnRules<T>,
  { defeated, actor, brings = [] }: Seat,
  world: World<T>,
): boolean {
  const isAble = (ref: string): boolean => !world.has(ref) || rules.canTakeTurn(world.fighter(ref));
  return !defeated && [actor, ...brings].some(isAble);
}

/**
 * Goes back a turn, or to the end of the last round, with no card to undo. What has happened stays
 * as it is, and so nothing happens a second time as the turns come up again.
 */
export function stepBack<T extends RulesetTypes>(
  rules: TurnRules<T>,
  world: World<T>,
  wholeRound: boolean,
): Outcome<T> {
  const clock = requireClock(world);
  const order = turnOrder(clock);
  const lastOf = (seats: Seat[]): Seat | undefined =>
    seats.findLast((seat) => canTakeTurn(rules, seat, world) && takesPart(seat, clock));
  const earlier = !wholeRound && lastOf(order.slice(0, Math.max(0, indexOfTurn(clock))).flat());
  const seat = earlier || (clock.round > 1 && lastOf(order.flat()));
  if (!seat) throw new Problem("BB.Problem.firstTurn");
  const round = earlier ? clock.round : clock.round - 1;
  return {
    lines: [note(text("BB.Turn.steppedBack"))],
    clock: { round, turn: seat.id, furthest: clock.furthest || clock.begun },
    next: [beginTurn({ toNextRound: false })],
  };
}
