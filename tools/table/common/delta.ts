/** An unlinked token's actor is its base actor with the token's delta laid over it. */
import { asData, asList, deepClone, merge, type Data } from "./objects.ts";

export function applyDelta(base: Data, delta: unknown): Data {
  const { items, effects, ...rest } = asData(delta);
  const overrides = Object.entries(rest).filter(([key, value]) => key !== "_id" && value !== null);
  return {
    ...merge(deepClone(base), Object.fromEntries(overrides)),
    items: overlay(asList(base.items), asList(items)),
    effects: overlay(asList(base.effects), asList(effects)),
  };
}

/** The delta holds whole copies of the entries it changed, and tombstones for those it removed. */
function overlay(inherited: Data[], own: Data[]): Data[] {
  const byId = new Map([...inherited, ...own].map((entry) => [entry._id, entry]));
  return deepClone([...byId.values()].filter((entry) => !entry._tombstone));
}
