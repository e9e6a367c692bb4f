import * as v from "valibot";
import { COMMON_FIELDS, STORED_TYPES, type StoredType } from "./stored-types.ts";

function section(types: StoredType[]): Record<string, unknown> {
  const defaults = types.map(({ type, schema }): [string, object] => [
    type,
    { ...v.parse(schema, {}), ...COMMON_FIELDS },
  ]);
  return { types: types.map(({ type }) => type), ...Object.fromEntries(defaults) };
}

/** Every Actor and Item type with its defaults, laid out as a `template.json`. */
export function storedFormat(): object {
  return { Actor: section(STORED_TYPES.Actor), Item: section(STORED_TYPES.Item) };
}
