import { ActionForm } from "./action-form.ts";
import {
  type CombatantState,
  compareCombatants,
  type Encounter,
  type EncounterPatch,
  isActing,
  requireEncounter,
  turnKey,
  turnOrder,
} from "./encounter.ts";
import { regroup } from "./groups.ts";
import type { Intent } from "./intent.ts";
import type { Action, Outcome, Plan, RulesetTypes, TrackerActionId, World } from "./ruleset.ts";
import { text, UserError } from "./text.ts";
import { advanceTurn, beginTurn, passTurn, stepBack } from "./turn-order.ts";
import type { TurnRules } from "./turn-rules.ts";

export interface TrackerAction<T extends RulesetTypes> {
  encounter: Encounter;
  intent: Intent;
  world: World<T>;
}

/** An action of the tracker, whose plan opens with an `Opening`. */
interface Timekeeper<T extends RulesetTypes, Opening> extends Omit<Action<T>, "plan"> {
  plan(intent: Intent, world: World<T>): Omit<Plan<T>, "opening"> & { opening: Opening };
}

/** `titles` is the translation key under which the action has its name. */
export function trackerAction<T extends RulesetTypes, Opening = Outcome<T>>(
  reserved: Action["reserved"],
  open: (keeping: TrackerAction<T>) => NoInfer<Opening>,
  titles = "BB.Turn.Action",
): Timekeeper<T, Opening> {
  return {
    keepsTime: true,
    reserved,
    plan: (intent, world) => ({
      title: text(`${titles}.${intent.action}`),
      impersonal: true,
      form: new ActionForm(intent.choices, titles, { addingTypes: [] }),
      opening: open({ encounter: requireEncounter(world), intent, world }),
    }),
  };
}

/** A request to move on names the turn that it was made in, so two of them pass only one turn. */
export function requireTurn(encounter: Encounter, { using }: Intent): void {
  if (turnKey(encounter) !== using) throw new UserError("BB.Problem.turnOver");
}

export function targetCombatants({ seats }: Encounter, { targets }: Intent): CombatantState[] {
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
      const [plan, encounter] = [action.plan(intent, world), requireEncounter(world)];
      const { ref, name } = world.actor(intent.actor);
      if (isActing(encounter, ref)) return plan;
      const other = encounter.otherCombatants?.find(({ id }) => id === encounter.turn);
      if (!other) throw new UserError(otherwise, { name });
      return { ...plan, onBehalfOf: other.actor };
    },
  };
}

/**
 * Where the order goes on from, when the row whose turn it was has been deleted. The choices `id`,
 * `initiative` and `rank` say where that stood. Foundry's own guess can start the round over.
 */
export function gapLeft(encounter: Encounter, { choices }: Intent): EncounterPatch | null {
  const { id, initiative, rank, group } = choices;
  if (typeof id !== "string") return null;
  const deleted = {
    id,
    initiative: typeof initiative === "number" ? initiative : null,
    rank: Number(rank ?? 0),
    group: String(group ?? ""),
  };
  const before = turnOrder(encounter)
    .flat()
    .findLast((seat) => seat.id === id || compareCombatants(seat, deleted) < 0);
  return { round: Number.parseInt(encounter.begun) || encounter.round, turn: before?.id ?? null };
}

/** The tracker's actions in a game of turns, but for those that begin the fight. */
export function orderActions<T extends RulesetTypes>(
  rules: TurnRules<T>,
): Record<Exclude<TrackerActionId, "rollInitiative" | "startCombat">, Timekeeper<T, Outcome<T>>> {
  const inTurn = (
    reserved: Action["reserved"],
    open: (keeping: TrackerAction<T>) => Outcome<T>,
  ): Timekeeper<T, Outcome<T>> =>
    trackerAction<T, Outcome<T>>(reserved, (keeping) => {
      requireTurn(keeping.encounter, keeping.intent);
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
    beginTurn: inTurn("gm", ({ encounter, intent }) => {
      const gap = gapLeft(encounter, intent);
      if (gap) return { encounter: gap, next: [advanceTurn({ toNextRound: false })] };
      const isBegun = encounter.begun === turnKey(encounter);
      return isBegun ? {} : { next: [beginTurn({ toNextRound: false })] };
    }),
    group: trackerAction<T, Outcome<T>>("gm", ({ encounter, intent }) => ({
      encounter: regroup(encounter, intent),
    })),
  };
}
