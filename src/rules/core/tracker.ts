import {
  compareSeats,
  isActing,
  requireClock,
  turnKey,
  turnOrder,
  type Clock,
  type ClockPatch,
  type Seat,
} from "./clock.ts";
import { regroup } from "./groups.ts";
import type { Intent } from "./intent.ts";
import { Panel } from "./panel.ts";
import type { Action, Outcome, Plan, RulesetTypes, World } from "./ruleset.ts";
import { Problem, text } from "./text.ts";
import { passTurn, stepBack, advanceTurn, beginTurn } from "./turn-order.ts";
import type { TurnRules } from "./turn-rules.ts";

export interface Timekeeping<T extends RulesetTypes> {
  clock: Clock;
  intent: Intent;
  world: World<T>;
}

/** An action of the tracker, whose plan opens with an `Opening`. */
interface Timekeeper<T extends RulesetTypes, Opening> extends Omit<Action<T>, "plan"> {
  plan(intent: Intent, world: World<T>): Omit<Plan<T>, "opening"> & { opening: Opening };
}

/** `titles` is the translation key under which the action has its name. */
export function keepingTime<T extends RulesetTypes, Opening = Outcome<T>>(
  reserved: Action["reserved"],
  open: (keeping: Timekeeping<T>) => NoInfer<Opening>,
  titles = "BB.Turn.Action",
): Timekeeper<T, Opening> {
  return {
    keepsTime: true,
    reserved,
    plan: (intent, world) => ({
      title: text(`${titles}.${intent.action}`),
      impersonal: true,
      panel: new Panel(intent.choices, titles, { addingTypes: [] }),
      opening: open({ clock: requireClock(world), intent, world }),
    }),
  };
}

/** A request to move on names the turn that it was made in, so two of them pass only one turn. */
export function requireTurn(clock: Clock, { using }: Intent): void {
  if (turnKey(clock) !== using) throw new Problem("BB.Problem.turnOver");
}

export function targetSeats({ seats }: Clock, { targets }: Intent): Seat[] {
  return seats.filter(({ actor }) => targets.some(({ ref }) => ref === actor));
}

/** Keeps an action to the one whose turn it is. The owner of a row that the rules do not play may take it too. */
export function byWhoeverIsActing<T extends RulesetTypes, Opening>(
  action: Timekeeper<T, Opening>,
  otherwise: string,
): Timekeeper<T, Opening> {
  return {
    ...action,
    plan(intent, world) {
      const [plan, clock] = [action.plan(intent, world), requireClock(world)];
      const { ref, name } = world.fighter(intent.actor);
      if (isActing(clock, ref)) return plan;
      const other = clock.otherSeats?.find(({ id }) => id === clock.turn);
      if (!other) throw new Problem(otherwise, { name });
      return { ...plan, onBehalfOf: other.actor };
    },
  };
}

/**
 * Where the order goes on from, when the row whose turn it was has been deleted. The choices `id`,
 * `initiative` and `rank` say where that stood. Foundry's own guess can start the round over.
 */
export function gapLeft(clock: Clock, { choices }: Intent): ClockPatch | null {
  const { id, initiative, rank, group } = choices;
  if (typeof id !== "string") return null;
  const deleted = {
    id,
    initiative: typeof initiative === "number" ? initiative : null,
    rank: Number(rank ?? 0),
    group: String(group ?? ""),
  };
  const before = turnOrder(clock)
    .flat()
    .findLast((seat) => seat.id === id || compareSeats(seat, deleted) < 0);
  return { round: Number.parseInt(clock.begun) || clock.round, turn: before?.id ?? null };
}

/** The tracker's actions in a game of turns, but for those that begin the fight. */
export function orderActions<T extends RulesetTypes>(
  rules: TurnRules<T>,
): Record<string, Timekeeper<T, Outcome<T>>> {
  const inTurn = (
    reserved: Action["reserved"],
    open: (keeping: Timekeeping<T>) => Outcome<T>,
  ): Timekeeper<T, Outcome<T>> =>
    keepingTime<T, Outcome<T>>(reserved, (keeping) => {
      requireTurn(keeping.clock, keeping.intent);
      return open(keeping);
    });

  return {
    endTurn: byWhoeverIsActing(
      inTurn(undefined, ({ world }) => ({ next: passTurn(rules, world) })),
      "BB.Turn.notYours",
    ),
    nextTurn: inTurn("gm", ({ world }) => ({ next: passTurn(rules, world) })),
    nextRound: inTurn("gm", ({ world }) => ({ next: passTurn(rules, world, true) })),
    previousTurn: inTurn("gm", ({ intent, world }) =>
      stepBack(rules, world, intent.choices.wholeRound === true),
    ),
    // Catches up with a turn that was set by other means, such as a module or a deletion.
    beginTurn: inTurn("gm", ({ clock, intent }) => {
      const gap = gapLeft(clock, intent);
      if (gap) return { clock: gap, next: [advanceTurn({ toNextRound: false })] };
      const isBegun = clock.begun === turnKey(clock);
      return isBegun ? {} : { next: [beginTurn({ toNextRound: false })] };
    }),
    group: keepingTime<T, Outcome<T>>("gm", ({ clock, intent }) => ({
      clock: regroup(clock, intent),
    })),
  };
}
