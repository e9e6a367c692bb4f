import { patchClock, turnsOf, type Clock, type Seat, type SeatState } from "../../core/clock.ts";
import { rollD20, type Rolling } from "../../core/dice.ts";
import { note, rollLine, type Line } from "../../core/lines.ts";
import type { Sum } from "../../core/modifiers.ts";
import { Problem, text, verbatim, type Text } from "../../core/text.ts";
import type { Step, StepOf } from "../steps/step.ts";
import type { SagaOutcome, SagaWorld } from "../types.ts";
import { SURPRISE } from "./budget.ts";

type Seats = Record<string, Partial<SeatState>>;

function modifierOf(seats: Seat[], world: SagaWorld): Sum {
  const sums = seats.map(({ actor }) => world.fighter(actor).stats.skills.initiative);
  return sums.reduce((lowest, each) => (each.total < lowest.total ? each : lowest));
}

export function nameOfTurn([first, ...rest]: [Seat, ...Seat[]], world: SagaWorld): Text | null {
  const [shown] = [first, ...rest]
    .map(({ actor }) => world.fighter(actor))
    .filter(({ hidden }) => !hidden);
  if (!shown) return null;
  return rest.length > 0 ? text("SAGA.Turn.group", { name: shown.name }) : verbatim(shown.name);
}

export function setAll(seats: Seat[], state: Partial<SeatState>): Seats {
  return Object.fromEntries(seats.map(({ id }) => [id, state]));
}

/** One check for each of these seats, or for its whole group at the group's lowest modifier. */
export function* initiative(step: StepOf<"initiative">, world: SagaWorld): Rolling<SagaOutcome> {
  const clock = requireClock(world);
  const lines: Line[] = [];
  const seats: Seats = {};
  for (const turn of turnsOf(clock).filter((each) =>
    each.some(({ id }) => step.seats.includes(id)),
  )) {
    const [{ id, actor }] = turn;
    const bonus = modifierOf(turn, world);
    const die = yield* rollD20(id, actor);
    Object.assign(seats, setAll(turn, { initiative: die.total + bonus.total, rank: bonus.total }));
    const name = nameOfTurn(turn, world);
    if (name) lines.push(rollLine(actor, name, die, bonus));
  }

  // Ties go to the higher modifier, and then to a roll-off.
  const rolled = turnsOf(patchClock(clock, { seats })).filter(
    ([first]) => first.initiative !== null,
  );
  for (const tied of ties(rolled, ([first]) => `${first.initiative} ${Math.floor(first.rank)}`)) {
    if (tied.some(([{ id }]) => id in seats)) yield* rollOff(tied, 1);
  }
  return { lines, clock: { seats } };

  function* rollOff(tied: [Seat, ...Seat[]][], depth: number): Rolling<void> {
    const faces = new Map<Seat[], number>();
    for (const turn of tied) {
      const [{ id, actor, initiative, rank }] = turn;
      const { total } = yield* rollD20(`${id}-off${depth}-`, actor);
      const above = depth === 1 ? Math.floor(rank) : (seats[id]?.rank ?? 0);
      faces.set(turn, total);
      Object.assign(seats, setAll(turn, { initiative, rank: above + total / 100 ** depth }));
      const name = nameOfTurn(turn, world);
      if (name) lines.push(note(text("SAGA.Line.rollOff", { name, total })));
    }
    for (const again of ties(tied, (turn) => String(faces.get(turn))))
      yield* rollOff(again, depth + 1);
  }
}

function ties<T>(all: T[], keyOf: (each: T) => string): T[][] {
  const keys = [...new Set(all.map(keyOf))];
  return keys
    .map((key) => all.filter((each) => keyOf(each) === key))
    .filter(({ length }) => length > 1);
}

export function requireClock({ clock }: SagaWorld): Clock {
  if (!clock) throw new Problem("BB.Problem.noCombat");
  return clock;
}

/** The steps that roll for whoever should have a place in the order by now and has none. */
export function rollForLatecomers(clock: Clock): Step[] {
  const due = clock.seats.filter((seat) => seat.initiative === null && takesPart(seat, clock));
  return due.length > 0 ? [{ type: "initiative", seats: due.map(({ id }) => id) }] : [];
}

export function takesPart({ aware }: Seat, { phase }: Clock): boolean {
  return aware || phase !== SURPRISE;
}
