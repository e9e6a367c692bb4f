import { isActing, requireClock, turnKey, type Clock, type Seat } from "./clock.ts";
import { regroup } from "./groups.ts";
import type { Intent } from "./intent.ts";
import { Panel } from "./panel.ts";
import type { Action, Outcome, Plan, RulesetTypes, World } from "./ruleset.ts";
import type { Tick, TurnRules } from "./steps.ts";
import { Problem, text } from "./text.ts";
import { passTurn } from "./turn-order.ts";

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

/** The tracker's actions in a game of turns, but for those that begin the fight. */
export function orderActions<T extends RulesetTypes>(
  rules: TurnRules<T>,
): Record<string, Timekeeper<T, Tick<T>>> {
  const inTurn = (
    reserved: Action["reserved"],
    open: (keeping: Timekeeping<T>) => Tick<T>,
  ): Timekeeper<T, Tick<T>> =>
    keepingTime<T, Tick<T>>(reserved, (keeping) => {
      requireTurn(keeping.clock, keeping.intent);
      return open(keeping);
    });

  return {
    endTurn: inTurn(undefined, ({ clock, intent, world }) => {
      const { ref, name } = world.fighter(intent.actor);
      if (!isActing(clock, ref)) throw new Problem("BB.Turn.notYours", { name });
      return { next: passTurn(rules, world) };
    }),
    nextTurn: inTurn("gm", ({ world }) => ({ next: passTurn(rules, world) })),
    nextRound: inTurn("gm", ({ world }) => ({ next: passTurn(rules, world, true) })),
    // Catches up with a turn that was set by other means, such as a module.
    beginTurn: inTurn("gm", ({ clock }) =>
      clock.begun === turnKey(clock) ? {} : { next: [{ type: "beginTurn", toNextRound: false }] },
    ),
    group: keepingTime<T, Tick<T>>("gm", ({ clock, intent }) => ({
      clock: regroup(clock, intent),
    })),
  };
}
