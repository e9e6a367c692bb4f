/** A record with one entry for each key. */
export function recordOf<K extends string, V>(
  keys: readonly K[],
  valueOf: (key: K) => V,
): Record<K, V> {
  // The one thing that `fromEntries` cannot tell the compiler is that every key is there.
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<K, V>;
}

/** The part of a record that has these keys. */
export function pick<T, K extends keyof T>(record: T, keys: readonly K[]): Pick<T, NoInfer<K>> {
  // As above, the compiler cannot see that every key is there.
  return Object.fromEntries(keys.map((key) => [key, record[key]])) as Pick<T, K>;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function total(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** What the map has for the key, which is made and kept the first time that it is asked for. */
export function remember<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}
