/** Helpers for plain JSON, which is all that the table stores or sends. */
export type Data = Record<string, unknown>;

/** A key that starts with this deletes the key named by the rest. */
export const DELETE = "-=";

export function isData(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export const asData = (value: unknown): Data => (isData(value) ? value : {});
export const asList = (value: unknown): Data[] =>
  Array.isArray(value) ? value.filter(isData) : [];
export const asText = (value: unknown): string => (typeof value === "string" ? value : "");
/** Turns any value into text, as a template or a form does. */
export const toText = (value: unknown): string => String(value);
export const isCallback = (value: unknown): value is (...args: unknown[]) => unknown =>
  typeof value === "function";
export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export function mapValues(data: Data, change: (value: unknown, key: string) => unknown): Data {
  const result = { ...data };
  for (const key of Object.keys(result)) result[key] = change(result[key], key);
  return result;
}

/** Copies arrays and plain objects; class instances are shared, as in Foundry. */
export function deepClone<T>(value: T): T;
export function deepClone(value: unknown): unknown {
  if (Array.isArray(value)) return value.map((entry: unknown) => deepClone(entry));
  return isData(value) ? mapValues(value, deepClone) : value;
}

/** Merges `changes` into `target`: objects merge, and anything else, arrays too, is replaced. */
export function merge(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    const current = target[key];
    if (key === "__proto__" || value === undefined) continue;
    if (key.startsWith(DELETE)) Reflect.deleteProperty(target, key.slice(DELETE.length));
    else if (isData(value)) target[key] = merge(isData(current) ? current : {}, value);
    else target[key] = deepClone(value);
  }
  return target;
}

export function getProperty(object: unknown, path: string): unknown {
  let value = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null) return undefined;
    value = Reflect.get(value, key);
  }
  return value;
}

export function setProperty(object: Data, path: string, value: unknown): void {
  const [key = "", ...rest] = path.split(".");
  if (key === "__proto__") return;
  const inner = asData(object[key]);
  if (rest.length) setProperty(inner, rest.join("."), value);
  object[key] = rest.length ? inner : value;
}

/** Turns dotted keys into nested objects, even inside arrays. */
export function expandObject(data: Data): Data {
  const expand = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(expand);
    return isData(value) ? expandObject(value) : value;
  };
  const result: Data = {};
  for (const [key, value] of Object.entries(data)) setProperty(result, key, expand(value));
  return result;
}

export function randomID(length = 16): string {
  const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => letters.charAt(byte % letters.length)).join("");
}
