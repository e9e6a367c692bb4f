import { total } from "../../core/records.ts";
import type { Creature } from "../model/creature.ts";
import { type Basis, deriveBasis } from "../model/derive/basis.ts";
import { type ItemOf, itemsOfType, keyOf, type SagaItem } from "../model/items.ts";
import type { SagaSettings } from "../model/settings.ts";

export interface Character {
  creature: Creature;
  items: SagaItem[];
}

/** A character with the numbers that choices are judged by. */
export interface Judged extends Character {
  basis: Basis;
}

/** What there is to build with. */
export interface Library {
  entries: SagaItem[];
  settings: SagaSettings;
  /** An id for a new item. */
  newId: () => string;
}

export type CharacterClass = ItemOf<"class">;

export function judge({ creature, items }: Character, { settings }: Library): Judged {
  return { creature, items, basis: deriveBasis(creature, items, settings) };
}

/** The levels of its classes, whatever level is typed on its sheet. */
export function levelOf({ items }: Character): number {
  return total(itemsOfType(items, "class").map(({ system }) => system.levels));
}

export function withKey<T extends SagaItem>(items: T[], key: string): T | undefined {
  return items.find((item) => keyOf(item) === key);
}

/** A copy of an entry, for a character to own. */
export function copyOf<T extends SagaItem>(entry: T, { newId }: Library): T {
  return { ...entry, id: newId(), system: { ...entry.system, key: keyOf(entry) } };
}

export function withItems({ creature, items }: Character, more: SagaItem[]): Character {
  return { creature, items: [...items, ...more] };
}

export function withStored({ creature, items }: Character, stored: Partial<Creature>): Character {
  return { creature: { ...creature, ...stored }, items };
}

/** Copies of the gear with these keys, so far as the library has it. */
export function gearFor(keys: string[], library: Library): SagaItem[] {
  const gear = library.entries.filter(({ system }) => "price" in system);
  return keys.flatMap((key) => withKey(gear, key) ?? []).map((entry) => copyOf(entry, library));
}

/** An entry's name, or the key itself if nothing has it. */
export function nameFor(key: string, among: SagaItem[]): string {
  return withKey(among, key)?.name ?? key;
}
