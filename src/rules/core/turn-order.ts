import {
  acting,
  requireClock,
  roundOf,
  turnKey,
  turnsOf,
  type Clock,
  type ClockPatch,
  type Seat,
} from "./clock.ts";
import { nameOfTurn, rollForLatecomers, setAll, takesPart } from "./initiative.ts";
import { note } from "./lines.ts";
import type { RulesetTypes, World } from "./ruleset.ts";
import type { OrderStep, Tick, TurnRules } from "./steps.ts";
import { text } from "./text.ts";

interface Passing {
  toNextRound: boolean;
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
): (T["step"] | OrderStep)[] {
  return [
    ...rules.boundary(world, "end"),
    ...rollForLatecomers(requireClock(world)),
    { type: "advance", toNextRound },
  ];
}

/** Moves on to the turn after the current one, or to the first of all. */
export function advance<T extends RulesetTypes>(
  { toNextRound }: Passing,
  world: World<T>,
): Tick<T> {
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
    lines: [note(text("BB.Turn.round", { round: round.round }))],
    clock: { ...round, seats },
    next: [...rollForLatecomers({ ...clock, ...round }), { type: "advance", toNextRound: false }],
  };
}

export function beginTurn<T extends RulesetTypes>(
  rules: TurnRules<T>,
  { toNextRound }: Passing,
  world: World<T>,
): Tick<T> {
  const clock = requireClock(world);
  return {
    // A delay that was not used by now is lost.
    clock: { begun: turnKey(clock), seats: endDelay(clock, "waiting") },
    next: [...rules.boundary(world, "start"), { type: "callTurn", toNextRound }],
  };
}

/** Says whose turn it is or, if they cannot take it, passes it on. */
export function callTurn<T extends RulesetTypes>(
  rules: TurnRules<T>,
  { toNextRound }: Passing,
  world: World<T>,
): Tick<T> {
  const clock = requireClock(world);
  const canTakeTurn = ({ defeated, actor, brings = [] }: Seat): boolean =>
    !defeated && [actor, ...brings].some((ref) => rules.canTakeTurn(world.fighter(ref)));
  const [first, ...rest] = acting(clock).filter(canTakeTurn);
  const anyoneLeft = clock.seats.some(canTakeTurn);
  if (toNextRound || (!first && anyoneLeft)) return { next: passTurn(rules, world, toNextRound) };

  const name = first && nameOfTurn([first, ...rest], world);
  const call = name ? text("BB.Turn.of", { name }) : text("BB.Turn.ofGm");
  return { lines: [note(call, "success")] };
}
