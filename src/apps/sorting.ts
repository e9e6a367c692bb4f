import { placeOf } from "../data/actor-model.ts";
import type { ItemState } from "../rules/core/ruleset.ts";

/** Puts "Trooper 2" before "Trooper 10". */
export function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name, game.i18n.lang, { numeric: true });
}

/** Orders an actor's items as a user has dragged them, and otherwise by name. */
export function byPlace({ items }: Actor.Implementation): (a: ItemState, b: ItemState) => number {
  return (a, b) => placeOf(items.get(a.id)) - placeOf(items.get(b.id)) || byName(a, b);
}
