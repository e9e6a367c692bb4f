import type { Ruleset, RulesetModel } from "../rules/core/ruleset.ts";
import { UserError } from "../rules/core/text.ts";

// A game's rules are fetched when it is the world's own, or when a document of it is first prepared.

const loaders = new Map<string, () => Promise<Ruleset>>();
const loading = new Set<Promise<unknown>>();
const loaded = new Map<string, Ruleset>();

export function registerLoader({ id }: RulesetModel, load: () => Promise<Ruleset>): void {
  loaders.set(id, load);
}

export function startLoading(id: string): void {
  const fetching = loaders.get(id)?.();
  if (!fetching) return;
  loaders.delete(id);
  const done: Promise<unknown> = fetching
    .then((ruleset) => loaded.set(id, ruleset))
    .finally(() => loading.delete(done));
  loading.add(done);
}

/** Runs the work at once if no rules are on their way, and otherwise when they have come. */
export async function withRules<T>(work: () => T | Promise<T>): Promise<T> {
  while (isLoading()) await Promise.all(loading);
  return work();
}

export function isLoading(): boolean {
  return loading.size > 0;
}

/** The whole ruleset. Whatever calls this has to have gone through `withRules`. */
export function rulesOf({ id }: RulesetModel): Ruleset {
  const ruleset = loaded.get(id);
  if (ruleset) return ruleset;
  throw new UserError("BB.Problem.stillLoading");
}
