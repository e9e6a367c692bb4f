import { applyChanges, type Change, diff, same, setIn, valueAt } from "./changes.ts";
import type { Edit } from "./draft.ts";
import type { Ref } from "./intent.ts";
import { canPartWith, changeItems, gaining, ITEMS, losing } from "./inventory.ts";
import { journeyOf, PLACE, sameSpot, spaceAfter, spotOf } from "./place.ts";
import type { ActorState } from "./ruleset.ts";

/** All of an actor that the rules can change. */
export type ActorData = Pick<ActorState, "system" | "items" | "space">;

/** What it takes to get from one state of an actor to another, as one edit for each document. */
export function editsBetween(actor: Ref, before: ActorData, after: ActorData): Edit[] {
  const [from, to] = [before.space, after.space];
  const moved = from && to && !sameSpot(from, to);
  const own = [
    ...diff(before.system, after.system),
    ...before.items.filter(({ id }) => !after.items.some((each) => each.id === id)).map(losing),
    ...after.items.filter(({ id }) => !before.items.some((each) => each.id === id)).map(gaining),
    ...(moved ? [{ path: [PLACE], before: spotOf(from), after: spotOf(to) }] : []),
  ];
  const onItems = after.items.map(({ id, system }) => ({
    actor,
    item: id,
    changes: diff(before.items.find((each) => each.id === id)?.system ?? system, system),
  }));
  return [{ actor, item: null, changes: own }, ...onItems].filter(
    ({ changes }) => changes.length > 0,
  );
}

/** The actor with every value that the edit names set outright, whatever it was. */
export function withEdit({ system, items, space }: ActorData, edit: Edit): ActorData {
  const { item, changes } = edit;
  if (item === null) {
    return {
      system: changes.reduce(setIn, system),
      items: changeItems(items, changes),
      space: spaceAfter(space, changes),
    };
  }
  const changed = items.map((each) =>
    each.id === item ? { ...each, system: changes.reduce(setIn, each.system) } : each,
  );
  return { system, items: changed, space };
}

/** Whether it is of something that changes hands, and so must never appear from nowhere or vanish. */
export function isTransfer({ path: [name] }: Change): boolean {
  return name === ITEMS || name === "credits" || name === "quantity";
}

/**
 * Makes an edit to an actor who is not as the edit found them. Null if that makes no sense. A `cost`
 * must be paid in full. A `result`, such as lost hit points, goes as far as it can.
 */
export function repeatEdit(data: ActorData, edit: Edit, kind: "cost" | "result"): ActorData | null {
  const { item, changes } = edit;
  const system = item === null ? data.system : data.items.find(({ id }) => id === item)?.system;
  if (!system) return changes.some(isTransfer) ? null : data;
  const from = journeyOf(changes)?.from;
  if (kind === "result" && from && data.space && !sameSpot(from, data.space)) return null;
  if (!canPartWith(data.items, changes)) return null;

  const moved = applyChanges(system, changes);
  const made: Change[] = [];
  for (const change of changes) {
    const isWhole = change.path[0] === ITEMS || change.path[0] === PLACE;
    const after = isWhole ? change.after : repeatedValue(system, moved, change, kind);
    if (after === undefined) return null;
    made.push({ ...change, after });
  }
  return withEdit(data, { ...edit, changes: made });
}

function repeatedValue(
  system: unknown,
  moved: unknown,
  change: Change,
  kind: "cost" | "result",
): unknown {
  const { path, before, after } = change;
  const [current, value] = [valueAt(system, path), valueAt(moved, path)];
  if (same(current, before) || Array.isArray(value)) return value;
  if (typeof value !== "number" || typeof before !== "number" || typeof after !== "number")
    return kind === "cost" || same(current, after) ? after : undefined;
  if (value < 0) return kind === "cost" || isTransfer(change) ? undefined : 0;

  const most = path.at(-1) === "value" && valueAt(moved, path.with(-1, "max"));
  if (typeof most !== "number") return value;
  // A pool that was emptied may have lost less than it was dealt, and there is no telling how much.
  return kind === "result" && after === 0 && value > 0 ? undefined : Math.min(value, most);
}
