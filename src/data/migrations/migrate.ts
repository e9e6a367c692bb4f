import { isRecord } from "../../rules/core/records.ts";
import { MIGRATIONS } from "./list.ts";

export type StoredKind = "Actor" | "Item" | "ChatMessage";

/**
 * What changes from one format to the next, for each kind of document. A function changes the `system`
 * data in place. An unlinked token stores only some of its actor's keys, so it must not count on any,
 * nor add one that was not there in some form. It throws on what it cannot convert.
 */
export type Migration = Partial<Record<StoredKind, (system: Record<string, unknown>) => void>>;

/** The version of the stored format, which every document carries. */
export const FORMAT = 1 + MIGRATIONS.length;

/** Gives whether it could. If a migration throws, the data is left as it was. */
export function migrate(kind: StoredKind, system: Record<string, unknown>, from: number): boolean {
  const draft = structuredClone(system);
  try {
    for (const migration of MIGRATIONS.slice(from - 1)) migration[kind]?.(draft);
  } catch (error) {
    console.error(error);
    return false;
  }
  for (const key of Object.keys(system)) Reflect.deleteProperty(system, key);
  Object.assign(system, draft);
  return true;
}

/**
 * For a data model's `migrateData`, through which everything passes that is loaded or imported. So
 * do partial updates, which have no format and are left alone.
 */
export function migrated<Source extends object>(kind: StoredKind, source: Source): Source {
  const format = formatOf(source);
  if (isRecord(source) && format < FORMAT && migrate(kind, source, format))
    Object.assign(source, { format: FORMAT });
  return source;
}

export function formatOf(system: unknown): number {
  return isRecord(system) && typeof system.format === "number"
    ? Math.max(1, system.format)
    : FORMAT;
}
