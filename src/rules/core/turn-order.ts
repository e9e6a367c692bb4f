import * as v from "valibot";
import {
  acting,
  type CombatantState,
  type Encounter,
  type EncounterPatch,
  isOthersTurn,
  requireEncounter,
  roundOf,
  turnKey,
  turnOrder,
} from "./encounter.ts";
import { nameOfTurn, rollForLatecomers, setAll, takesPart } from "./initiative.ts";
import { note } from "./lines.ts";
import type { Outcome, RulesetTypes, World } from "./ruleset.ts";
import { declareStep, type Step, type StepOf } from "./steps.ts";
import { text, UserError, verbatim } from "./text.ts";
import type { TurnRules } from "./turn-rules.ts";

const PASSING_FIELDS = {
  toNextRound: v.boolean(),
  /** The key of the turn that the step belongs to. */
  turn: v.optional(v.string()),
};
type Passing = StepOf<typeof advanceTurn>;

/** Whether the tracker has moved on while the step waited for an answer. */
export function isOvertaken({ turn }: Passing, world: World): boolean {
  return turn !== undefined && turn !== turnKey(requireEncounter(world));
}

/** Clears one state of delay from those whose turn it is. */
function endDelay(encounter: Encounter, state: CombatantState["delay"]): EncounterPatch["seats"] {
  return setAll(
    acting(encounter).filter(({ delay }) => delay === state),
    { delay: "" },
  );
}

/** The steps that end the current turn and begin the next. */
export function passTurn<T extends RulesetTypes>(
  rules: TurnRules<T>,
  world: World<T>,
  toNextRound = false,
): Step[] {
  const encounter = requireEncounter(world);
  return [
    ...(encounter.furthest || isOthersTurn(encounter) ? [] : rules.boundary(world, "end")),
    ...rollForLatecomers(encounter),
    advanceTurn({ toNextRound, turn: turnKey(encounter) }),
  ];
}

export const advanceTurn = declareStep("advance", PASSING_FIELDS);

/** Moves on to the turn after the current one, or to the first of all. */
export function runAdvanceTurn<T extends RulesetTypes>(step: Passing, world: World<T>): Outcome<T> {
  if (isOvertaken(step, world)) return {};
  const { toNextRound } = step;
  const encounter = requireEncounter(world);
  const order = turnOrder(encounter);
  const following = order
    .slice(indexOfTurn(encounter) + 1)
    .flat()
    .find((seat) => takesPart(seat, encounter));
  const seats = endDelay(encounter, "resuming");
  if (following)
    return { encounter: { turn: following.id, seats }, next: [beginTurn({ toNextRound })] };

  const round = { round: roundOf(encounter) + 1, phase: "", turn: null };
  return {
    lines: [note(text("BB.Turn.round", { round: round.round }))],
    encounter: { ...round, seats },
    next: [...rollForLatecomers({ ...encounter, ...round }), advanceTurn({ toNextRound: false })],
  };
}

function indexOfTurn(encounter: Encounter): number {
  return turnOrder(encounter).findIndex((turn) => turn.some(({ id }) => id === encounter.turn));
}

/** Whether the current turn has begun once already, before the GM stepped back. */
export function isRepeated(encounter: Encounter): boolean {
  if (!encounter.furthest) return false;
  const [round = "", phase = ""] = encounter.furthest.split(" ");
  const furthest = { ...encounter, round: Number(round), phase };
  const index = turnOrder(encounter).findIndex(
    ([{ id }]) => turnKey({ ...furthest, turn: id }) === encounter.furthest,
  );
  const roundsToGo = roundOf(furthest) - roundOf(encounter);
  return roundsToGo > 0 || (roundsToGo === 0 && indexOfTurn(encounter) <= index);
}

export const beginTurn = declareStep("beginTurn", { toNextRound: v.boolean() });

export function runBeginTurn<T extends RulesetTypes>(
  rules: TurnRules<T>,
  { toNextRound }: Passing,
  world: World<T>,
): Outcome<T> {
  const encounter = requireEncounter(world);
  const [turn, again] = [turnKey(encounter), isRepeated(encounter)];
  const furthest = again && turn !== encounter.furthest ? encounter.furthest : "";
  return {
    // A delay that was not used by now is lost.
    encounter: { begun: turn, furthest, seats: again ? {} : endDelay(encounter, "waiting") },
    next: [
      ...(again || isOthersTurn(encounter) ? [] : rules.boundary(world, "start")),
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
  const encounter = requireEncounter(world);
  const [first, ...rest] = acting(encounter).filter((seat) => canTakeTurn(rules, seat, world));
  const other = encounter.otherCombatants?.find(
    ({ id, defeated }) => id === encounter.turn && !defeated,
  );
  const anyoneLeft = turnOrder(encounter)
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
  { defeated, actor, brings = [] }: CombatantState,
  world: World<T>,
): boolean {
  const isAble = (ref: string): boolean => !world.has(ref) || rules.canTakeTurn(world.actor(ref));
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
  const encounter = requireEncounter(world);
  const order = turnOrder(encounter);
  const lastOf = (seats: CombatantState[]): CombatantState | undefined =>
    seats.findLast((seat) => canTakeTurn(rules, seat, world) && takesPart(seat, encounter));
  const earlier = !wholeRound && lastOf(order.slice(0, Math.max(0, indexOfTurn(encounter))).flat());
  const seat = earlier || (encounter.round > 1 && lastOf(order.flat()));
  if (!seat) throw new UserError("BB.Problem.firstTurn");
  const round = earlier ? encounter.round : encounter.round - 1;
  return {
    lines: [note(text("BB.Turn.steppedBack"))],
    encounter: { round, turn: seat.id, furthest: encounter.furthest || encounter.begun },
    next: [beginTurn({ toNextRound: false })],
  };
}
