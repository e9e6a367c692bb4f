import {
  type CombatantState,
  type Encounter,
  type InitiativeState,
  turnOrder,
} from "../../../core/encounter.ts";

type Place = Pick<InitiativeState, "initiative" | "rank">;

/** Wider than any Initiative modifier, so that each has a share of a gap to itself. */
const MODIFIER_SPAN = 200;

/**
 * The place between two turns: a count below the earlier where there is room, and otherwise level
 * with a neighbour. Those who take the same place go by their Initiative modifiers.
 */
export function placeBetween(
  before: CombatantState | undefined,
  after: CombatantState | undefined,
  modifier: number,
): Place {
  const [high, low] = [before?.initiative ?? null, after?.initiative ?? null];
  const initiative = high === null ? (low ?? 0) : Math.max(high - 1, low ?? -Infinity);
  const top = before && high === initiative ? before.rank : null;
  const bottom = after && low === initiative ? after.rank : null;
  if (bottom === null) return { initiative, rank: modifier };
  const share = (modifier + MODIFIER_SPAN / 2) / MODIFIER_SPAN;
  return { initiative, rank: bottom + share * ((top ?? bottom + 1) - bottom) };
}

/**
 * The turns on either side of the current one. The later leaves out those who are about to be placed.
 * The earlier leaves out nobody, or a turn that has gone by would come up again.
 */
export function neighbours(
  encounter: Encounter,
  moving: CombatantState[],
): { before?: CombatantState; current?: CombatantState; after?: CombatantState } {
  const order = turnOrder(encounter);
  const index = order.findIndex((turn) => turn.some(({ id }) => id === encounter.turn));
  const [before, current] = [-1, 0].map((offset) => order[index + offset]?.[0]);
  const after = order
    .slice(index + 1)
    .flat()
    .find((seat) => !moving.includes(seat) && seat.delay === "" && seat.initiative !== null);
  return { before, current, after };
}
