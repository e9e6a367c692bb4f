import {
  type CombatantState,
  type Encounter,
  type EncounterPatch,
  patchEncounter,
  turnKey,
} from "./encounter.ts";
import type { Intent } from "./intent.ts";
import { UserError } from "./text.ts";

/** Makes one group of the targets or, with none, a group of each set of copies. `using` "apart" undoes that. */
export function regroup(encounter: Encounter, { using, targets }: Intent): EncounterPatch {
  const chosen = encounter.seats.filter(({ actor }) => targets.some(({ ref }) => ref === actor));
  if (using === "apart") {
    return regrouped(encounter, Object.fromEntries(chosen.map(({ id }) => [id, { group: "" }])));
  }

  const kinds = [...new Set(encounter.seats.map(({ kin }) => kin))];
  const sets =
    chosen.length > 1
      ? [chosen]
      : kinds.map((kind) => encounter.seats.filter(({ kin }) => kin === kind));
  // A group gathers on the count of whoever is acting, or the round would go back on itself.
  const actingFirst = (set: CombatantState[]): CombatantState[] =>
    set.toSorted((a, b) => Number(b.id === encounter.turn) - Number(a.id === encounter.turn));
  const gathered = sets.map(actingFirst).flatMap(([first, ...rest]) => {
    if (!first || rest.length === 0) return [];
    const shared = { group: first.id, initiative: first.initiative, rank: first.rank };
    return [first, ...rest].map(({ id }) => [id, shared] as const);
  });
  if (gathered.length === 0) throw new UserError("BB.Problem.nothingToGroup");
  return regrouped(encounter, Object.fromEntries(gathered));
}

/** The turn under way may now go by another key, and must not begin again for that. */
function regrouped(encounter: Encounter, seats: EncounterPatch["seats"]): EncounterPatch {
  return { seats, begun: turnKey(patchEncounter(encounter, { seats })) };
}
