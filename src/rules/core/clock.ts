import type { Ref } from "./intent.ts";
import { Problem } from "./text.ts";

/** What the rules may change about a place in the tracker. */
export interface SeatState {
  initiative: number | null;
  /** Orders those with the same initiative: higher goes first. */
  rank: number;
  /** Neighbours with the same group and initiative share a turn. Blank for none. */
  group: string;
  aware: boolean;
  /** "waiting" while putting its turn off, and "resuming" from stepping in until that turn ends. */
  delay: "" | "waiting" | "resuming";
}

export interface Seat extends SeatState {
  id: string;
  actor: Ref;
  /** The same for all copies of one NPC. */
  kin: string;
  /** The GM has taken it out of the fight. */
  defeated: boolean;
  /** Those who act on this turn unless they have a seat of their own, such as a ship's crew. */
  brings?: Ref[];
}

export interface ClockState {
  /** 0 until the fight begins. */
  round: number;
  /** A part of the fight that the ruleset names, such as a surprise round. Blank otherwise. */
  phase: string;
  /** The seat whose turn it is. */
  turn: string | null;
  /** The key of the last turn that the rules began. Each turn begins once. */
  begun: string;
  /** After a step back with no card to undo: the key of the last turn that has begun. Otherwise blank. */
  furthest: string;
}

/** A tracker, as the rules see it. */
export interface Clock extends ClockState {
  id: string;
  seats: Seat[];
  /** The rows with no actor, or one of another ruleset. They get their turns, and nothing else. */
  otherSeats?: OtherSeat[];
}

export interface OtherSeat extends Seat {
  /** Blank if it is hidden. */
  name: string;
}

export interface ClockPatch extends Partial<ClockState> {
  seats?: Record<string, Partial<SeatState>>;
}

type Ranked = Pick<Seat, "id" | "initiative" | "rank" | "group">;

/** Every client sorts for itself, so the order leaves nothing to chance or to language. */
export function compareSeats(a: Ranked, b: Ranked): number {
  const count = ({ initiative }: Ranked): number => initiative ?? -Infinity;
  const last = ({ group, id }: Ranked): string => `${group} ${id}`;
  return count(b) - count(a) || b.rank - a.rank || (last(a) < last(b) ? -1 : 1);
}

export function patchClock(clock: Clock, { seats, ...state }: ClockPatch): Clock {
  const patched = clock.seats.map((seat) => ({ ...seat, ...seats?.[seat.id] }));
  return { ...clock, ...state, seats: patched.sort(compareSeats) };
}

/** The part of a clock that changes are recorded against. */
export function clockRecord({ round, phase, turn, begun, furthest, seats }: Clock): ClockPatch {
  const states = seats.map(({ id, initiative, rank, group, aware, delay }): [string, SeatState] => [
    id,
    { initiative, rank, group, aware, delay },
  ]);
  return { round, phase, turn, begun, furthest, seats: Object.fromEntries(states) };
}

export function sharesTurn(a: Seat, b: Seat): boolean {
  return a.id === b.id || (a.group !== "" && a.group === b.group && a.initiative === b.initiative);
}

/** The turns of a round in order, each with the seats that take it. */
export function turnsOf({ seats }: Clock): [Seat, ...Seat[]][] {
  const turns: [Seat, ...Seat[]][] = [];
  for (const seat of seats) {
    if (!turns.find(([first]) => sharesTurn(first, seat))?.push(seat)) turns.push([seat]);
  }
  return turns;
}

/** The same, with the rows that these rules do not play. */
export function turnOrder(clock: Clock): [Seat, ...Seat[]][] {
  const { seats, otherSeats = [] } = clock;
  if (otherSeats.length === 0) return turnsOf(clock);
  return turnsOf({ ...clock, seats: [...seats, ...otherSeats].sort(compareSeats) });
}

export function isOthersTurn({ round, turn, otherSeats = [] }: Clock): boolean {
  return round > 0 && otherSeats.some(({ id }) => id === turn);
}

/** Those whose turn it is. */
export function acting(clock: Clock | null): Seat[] {
  const current = clock?.round ? clock.seats.find(({ id }) => id === clock.turn) : undefined;
  return clock && current ? clock.seats.filter((seat) => sharesTurn(seat, current)) : [];
}

export function turnKey(clock: Clock): string {
  if (isOthersTurn(clock)) return `${clock.round} ${clock.phase} ${clock.turn}`;
  const [first] = acting(clock);
  // A phase in which it is nobody's turn is still a moment of its own.
  if (!first) return clock.round > 0 && clock.phase ? `${clock.round} ${clock.phase}` : "";
  // A group is named after a seat, which may since have left it.
  return `${clock.round} ${clock.phase} ${first.group ? `group ${first.group}` : first.id}`;
}

export function seatOf(clock: Clock | null, actor: Ref): Seat | undefined {
  const seats = clock?.seats ?? [];
  return (
    seats.find((seat) => seat.actor === actor) ??
    seats.find(({ brings }) => brings?.includes(actor))
  );
}

/** The clock, if the fight has begun and this actor is in it. */
export function clockFor(clock: Clock | null, actor: Ref): Clock | null {
  return clock?.round && seatOf(clock, actor) ? clock : null;
}

export function isActing(clock: Clock | null, actor: Ref): boolean {
  const own = seatOf(clock, actor);
  return acting(clock).some((seat) => seat === own);
}

export function requireClock({ clock }: { clock: Clock | null }): Clock {
  if (!clock) throw new Problem("BB.Problem.noCombat");
  return clock;
}

/** The phase of a surprise round, in which only the aware take part. */
export const SURPRISE = "surprise";

/** The round for counting durations by. The surprise round comes before the first. */
export function roundOf({ round, phase }: Clock): number {
  return phase === SURPRISE ? 0 : round;
}
