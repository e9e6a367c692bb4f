import { patchClock, turnKey, type Clock, type ClockPatch, type Seat } from "./clock.ts";
import type { Intent } from "./intent.ts";
import { Problem } from "./text.ts";

/** Makes one group of the targets or, with none, a group of each set of copies. `using` "apart" undoes that. */
export function regroup(clock: Clock, { using, targets }: Intent): ClockPatch {
  const chosen = clock.seats.filter(({ actor }) => targets.some(({ ref }) => ref === actor));
  if (using === "apart") {
    return regrouped(clock, Object.fromEntries(chosen.map(({ id }) => [id, { group: "" }])));
  }

  const kinds = [...new Set(clock.seats.map(({ kin }) => kin))];
  const sets =
    chosen.length > 1
      ? [chosen]
      : kinds.map((kind) => clock.seats.filter(({ kin }) => kin === kind));
  // A group gathers on the count of whoever is acting, or the round would go back on itself.
  const actingFirst = (set: Seat[]): Seat[] =>
    set.toSorted((a, b) => Number(b.id === clock.turn) - Number(a.id === clock.turn));
  const gathered = sets.map(actingFirst).flatMap(([first, ...rest]) => {
    if (!first || rest.length === 0) return [];
    const shared = { group: first.id, initiative: first.initiative, rank: first.rank };
    return [first, ...rest].map(({ id }) => [id, shared] as const);
  });
  if (gathered.length === 0) throw new Problem("BB.Problem.nothingToGroup");
  return regrouped(clock, Object.fromEntries(gathered));
}

/** The turn under way may now go by another key, and must not begin again for that. */
function regrouped(clock: Clock, seats: ClockPatch["seats"]): ClockPatch {
  return { seats, begun: turnKey(patchClock(clock, { seats })) };
}
