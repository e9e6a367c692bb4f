import * as v from "valibot";
import { isRecord } from "../../../src/rules/core/records.ts";
import type { Shape } from "../../../src/rules/core/schema.ts";
import { BuildError, parse, within } from "../errors.ts";
import { COMMON_FIELDS, STORED_TYPES, type StoredType } from "../stored-types.ts";

type Data = Record<string, unknown>;

/** An entry's `system`, which holds only what differs from the defaults. */
export const partialSystem = v.optional(v.record(v.string(), v.unknown()), {});

export function storedType(documentName: "Actor" | "Item", type: string): StoredType {
  const found = STORED_TYPES[documentName].find((stored) => stored.type === type);
  if (!found) throw new BuildError(`type: "${type}" is no ${documentName} type`);
  return found;
}

/** The schemas drop keys that they do not know, which would hide a misspelling. */
function unknownKeys(shape: Shape, data: unknown, path: string[]): string[] {
  if (shape.kind === "list" && Array.isArray(data)) {
    return data.flatMap((element, index) => unknownKeys(shape.of, element, [...path, `${index}`]));
  }
  if (shape.kind !== "group" || !isRecord(data)) return [];
  return Object.entries(data).flatMap(([key, value]) => {
    const field = shape.fields[key];
    return field ? unknownKeys(field, value, [...path, key]) : [[...path, key].join(".")];
  });
}

/** Checks the data and fills in every default. */
export function wholeSystem({ schema }: StoredType, data: Data): object {
  return within("system", () => {
    const unknown = unknownKeys(schema.shape, data, []);
    if (unknown.length > 0) throw new BuildError(`${unknown.join(", ")}: unknown key`);
    const notes = typeof data.notes === "string" ? { notes: `<p>${data.notes.trim()}</p>` } : {};
    return { ...parse(schema, { ...data, ...notes }), ...COMMON_FIELDS };
  });
}

/** Groups are merged key by key. Lists are replaced. */
export function overridden(base: Data, overrides: Data): Data {
  const merged = { ...base };
  for (const [key, value] of Object.entries(overrides)) {
    const old = base[key];
    merged[key] = isRecord(old) && isRecord(value) ? overridden(old, value) : value;
  }
  return merged;
}
