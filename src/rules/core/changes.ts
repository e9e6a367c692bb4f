import * as v from "valibot";
import { isRecord } from "./records.ts";

/** What really happened to one stored value. */
export const changeSchema = v.object({
  path: v.array(v.string()),
  before: v.unknown(),
  after: v.unknown(),
});
export type Change = v.InferOutput<typeof changeSchema>;

export function same(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((element, index) => same(element, b[index]));
  }
  if (!isRecord(a) || !isRecord(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

/** The values in `after` that differ from `before`. */
export function diff(before: unknown, after: unknown, path: string[] = []): Change[] {
  if (before === after) return [];
  if (isRecord(before) && isRecord(after)) {
    return Object.keys(after).flatMap((key) => diff(before[key], after[key], [...path, key]));
  }
  return same(before, after) ? [] : [{ path, before, after }];
}

export function reversed(changes: readonly Change[]): Change[] {
  return changes
    .map(({ path, before, after }) => ({ path, before: after, after: before }))
    .reverse();
}

/**
 * Makes changes to data that may have moved on since they were worked out, keeping what happened
 * in between: a number moves by the same amount, a list gains and loses the same entries, and
 * anything else changes only if it is still as it was.
 */
export function applyChanges(data: unknown, changes: readonly Change[]): unknown {
  return changes.reduce((result, change) => applyAt(result, change.path, change), data);
}

function applyAt(current: unknown, [key, ...rest]: string[], change: Change): unknown {
  if (key === undefined) return shift(current, change);
  if (!isRecord(current) || !Object.hasOwn(current, key)) return current;
  return { ...current, [key]: applyAt(current[key], rest, change) };
}

function shift(current: unknown, { before, after }: Change): unknown {
  if (same(current, before)) return after;
  if (typeof current === "number" && typeof before === "number" && typeof after === "number") {
    return current + after - before;
  }
  if (Array.isArray(current) && Array.isArray(before) && Array.isArray(after)) {
    return [...without(current, without(before, after)), ...without(after, before)];
  }
  return current;
}

function without(entries: readonly unknown[], unwanted: readonly unknown[]): unknown[] {
  const rest = [...entries];
  for (const entry of unwanted) {
    const index = rest.findIndex((other) => same(other, entry));
    if (index >= 0) rest.splice(index, 1);
  }
  return rest;
}

export function valueAt(data: unknown, [key, ...rest]: string[]): unknown {
  if (key === undefined) return data;
  return valueAt(Array.isArray(data) ? data[Number(key)] : isRecord(data) && data[key], rest);
}

/** A copy of the data with one value replaced. The path may lead through lists. */
export function withValue(data: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  if (isRecord(data)) return { ...data, [key]: withValue(data[key], rest, value) };
  if (!Array.isArray(data)) return data;
  return data.map((each: unknown, at) =>
    at === Number(key) ? withValue(each, rest, value) : each,
  );
}

/** A copy of the data with one change made outright, whatever was there. One that has no place in it is passed over. */
export function setIn<T extends object>(data: T, { path, after }: Change): T {
  const [key = "", ...rest] = path;
  if (!isRecord(data) || !Object.hasOwn(data, key)) return data;
  const inner = data[key];
  if (rest.length === 0) return { ...data, [key]: after };
  return isRecord(inner)
    ? { ...data, [key]: setIn(inner, { path: rest, before: null, after }) }
    : data;
}
