import {
  isActing,
  patchClock,
  turnKey,
  type Clock,
  type ClockPatch,
  type Seat,
} from "../../core/clock.ts";
import type { Intent } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import { Problem, text } from "../../core/text.ts";
import { panelFor } from "../modifiers.ts";
import type { Step } from "../steps/step.ts";
import { passTurn } from "../turns/boundaries.ts";
import { SURPRISE } from "../turns/budget.ts";
import { requireClock, rollForLatecomers, setAll } from "../turns/initiative.ts";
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

/** Makes one group of the targets or, with none, a group of each set of copies. `using` "apart" undoes that. */
export const groupSeats = keepingTime("gm", (keeping) => {
  const { clock, intent } = keeping;
  const chosen = targetSeats(keeping);
  if (intent.using === "apart") return regrouped(clock, setAll(chosen, { group: "" }));

  const kinds = [...new Set(clock.seats.map(({ kin }) => kin))];
  const sets =
    chosen.length > 1
      ? [chosen]
      : kinds.map((kind) => clock.seats.filter(({ kin }) => kin === kind));
  // A group gathers on the count of whoever is acting, or the round would go back on itself.
  const actingFirst = (set: Seat[]): Seat[] =>
    set.toSorted((a, b) => Number(b.id === clock.turn) - Number(a.id === clock.turn));
  const groups = sets.map(actingFirst).flatMap(([first, ...rest]) =>
    first && rest.length > 0
      ? [
          setAll([first, ...rest], {
            group: first.id,
            initiative: first.initiative,
            rank: first.rank,
          }),
        ]
      : [],
  );
  if (groups.length === 0) throw new Problem("SAGA.Problem.nothingToGroup");
  return regrouped(clock, Object.fromEntries(groups.flatMap((each) => Object.entries(each))));
});

/** The turn under way may now go by another key, and must not begin again for that. */
function regrouped(clock: Clock, seats: ClockPatch["seats"]): SagaOutcome {
  return { clock: { seats, begun: turnKey(patchClock(clock, { seats })) } };
}
