import type { Ref } from "./intent.ts";
import { UserError } from "./text.ts";

/** What the rules may change about a place in the tracker. */
export interface InitiativeState {
  initiative: number | null;
  /** Orders those with the same initiative: higher goes first. */
  rank: number;
  /** Neighbours with the same group and initiative share a turn. Blank for none. */
  group: string;
  aware: boolean;
  /** "waiting" while putting its turn off, and "resuming" from stepping in until that turn ends. */
  delay: "" | "waiting" | "resuming";
}

export interface CombatantState extends InitiativeState {
  id: string;
  actor: Ref;
  /** The same for all copies of one NPC. */
  kin: string;
  /** The GM has taken it out of the fight. */
  defeated: boolean;
  /** Those who act on this turn unless they have a seat of their own, such as a ship's crew. */
  brings?: Ref[];
}

export interface EncounterState {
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
export interface Encounter extends EncounterState {
  id: string;
  seats: CombatantState[];
  /** The rows with no actor, or one of another ruleset. They get their turns, and nothing else. */
  otherCombatants?: OtherCombatant[];
}

export interface OtherCombatant extends CombatantState {
  /** Blank if it is hidden. */
  name: string;
}

export interface EncounterPatch extends Partial<EncounterState> {
  seats?: Record<string, Partial<InitiativeState>>;
}

type Ranked = Pick<CombatantState, "id" | "initiative" | "rank" | "group">;

/** Every client sorts for itself, so the order leaves nothing to chance or to language. */
export function compareCombatants(a: Ranked, b: Ranked): number {
  const count = ({ initiative }: Ranked): number => initiative ?? -Infinity;
  const last = ({ group, id }: Ranked): string => `${group} ${id}`;
  return count(b) - count(a) || b.rank - a.rank || (last(a) < last(b) ? -1 : 1);
}

export function patchEncounter(
  encounter: Encounter,
  { seats, ...state }: EncounterPatch,
): Encounter {
  const patched = encounter.seats.map((seat) => ({ ...seat, ...seats?.[seat.id] }));
  return { ...encounter, ...state, seats: patched.sort(compareCombatants) };
}

/** The part of an encounter that changes are recorded against. */
export function encounterRecord({
  round,
  phase,
  turn,
  begun,
  furthest,
  seats,
}: Encounter): EncounterPatch {
  const states = seats.map(
    ({ id, initiative, rank, group, aware, delay }): [string, InitiativeState] => [
      id,
      { initiative, rank, group, aware, delay },
    ],
  );
  return { round, phase, turn, begun, furthest, seats: Object.fromEntries(states) };
}

export function sharesTurn(a: CombatantState, b: CombatantState): boolean {
  return a.id === b.id || (a.group !== "" && a.group === b.group && a.initiative === b.initiative);
}

/** The turns of a round in order, each with the seats that take it. */
export function turnsOf({ seats }: Encounter): [CombatantState, ...CombatantState[]][] {
  const turns: [CombatantState, ...CombatantState[]][] = [];
  for (const seat of seats) {
    if (!turns.find(([first]) => sharesTurn(first, seat))?.push(seat)) turns.push([seat]);
  }
  return turns;
}

/** The same, with the rows that these rules do not play. */
export function turnOrder(encounter: Encounter): [CombatantState, ...CombatantState[]][] {
  const { seats, otherCombatants = [] } = encounter;
  if (otherCombatants.length === 0) return turnsOf(encounter);
  return turnsOf({ ...encounter, seats: [...seats, ...otherCombatants].sort(compareCombatants) });
}

export function isOthersTurn({ round, turn, otherCombatants = [] }: Encounter): boolean {
  return round > 0 && otherCombatants.some(({ id }) => id === turn);
}

/** Those whose turn it is. */
export function acting(encounter: Encounter | null): CombatantState[] {
  const current = encounter?.round
    ? encounter.seats.find(({ id }) => id === encounter.turn)
    : undefined;
  return encounter && current ? encounter.seats.filter((seat) => sharesTurn(seat, current)) : [];
}

export function turnKey(encounter: Encounter): string {
  if (isOthersTurn(encounter)) return `${encounter.round} ${encounter.phase} ${encounter.turn}`;
  const [first] = acting(encounter);
  // A phase in which it is nobody's turn is still a moment of its own.
  if (!first)
    return encounter.round > 0 && encounter.phase ? `${encounter.round} ${encounter.phase}` : "";
  // A group is named after a seat, which may since have left it.
  return `${encounter.round} ${encounter.phase} ${first.group ? `group ${first.group}` : first.id}`;
}

export function combatantOf(encounter: Encounter | null, actor: Ref): CombatantState | undefined {
  const seats = encounter?.seats ?? [];
  return (
    seats.find((seat) => seat.actor === actor) ??
    seats.find(({ brings }) => brings?.includes(actor))
  );
}

/** The encounter, if the fight has begun and this actor is in it. */
export function encounterOf(encounter: Encounter | null, actor: Ref): Encounter | null {
  return encounter?.round && combatantOf(encounter, actor) ? encounter : null;
}

export function isActing(encounter: Encounter | null, actor: Ref): boolean {
  const own = combatantOf(encounter, actor);
  return acting(encounter).some((seat) => seat === own);
}

export function requireEncounter({ encounter }: { encounter: Encounter | null }): Encounter {
  if (!encounter) throw new UserError("BB.Problem.noCombat");
  return encounter;
}

/** The phase of a surprise round, in which only the aware take part. */
export const SURPRISE = "surprise";

/** The round for counting durations by. The surprise round comes before the first. */
export function roundOf({ round, phase }: Encounter): number {
  return phase === SURPRISE ? 0 : round;
}
