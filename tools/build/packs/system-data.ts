import * as v from "valibot";
import { parseFormula } from "../../../src/rules/core/dice.ts";
import { pipsOf } from "../../../src/rules/core/die-codes.ts";
import { isRecord } from "../../../src/rules/core/records.ts";
import { kindIn, type Shape } from "../../../src/rules/core/schema.ts";
import { BuildError, parse } from "../errors.ts";
import { COMMON_FIELDS, STORED_TYPES, type StoredType } from "../stored-types.ts";

type Data = Record<string, unknown>;

/** An entry's `system`, which holds only what differs from the defaults. */
export const partialSystem = v.optional(v.record(v.string(), v.unknown()), {});

export function storedType(documentName: "Actor" | "Item", type: string): StoredType {
  const found = STORED_TYPES[documentName].find((stored) => stored.type === type);
  if (!found) throw new BuildError(`type: "${type}" is no ${documentName} type`);
  return found;
}

/** What the schemas let pass: they drop a misspelt key, keep an effect that they cannot read, and take any text for dice. */
function checkStrictly(shape: Shape, data: unknown, path: string): void {
  if (shape.kind === "list" && Array.isArray(data)) {
    data.forEach((element, index) => checkStrictly(shape.of, element, `${path}.${index}`));
  } else if (shape.kind === "variant") {
    const kind = kindIn(shape.kinds, data);
    const field = shape.kinds[kind];
    if (!field)
      throw new BuildError(
        `${path}.kind: "${kind}" is none of ${Object.keys(shape.kinds).join(", ")}`,
      );
    checkStrictly(field.shape, data, path);
    const [issue] = v.safeParse(field, data).issues ?? [];
    if (issue) throw new BuildError(`${path}.${v.getDotPath(issue)}: ${issue.message}`);
  } else if (shape.kind === "group" && isRecord(data)) {
    for (const [key, value] of Object.entries(data)) {
      const field = shape.fields[key];
      if (!field) throw new BuildError(`${path}.${key}: unknown key`);
      checkStrictly(field, value, `${path}.${key}`);
    }
  } else if (shape.kind === "text" && shape.format === "code" && typeof data === "string") {
    if (pipsOf(data) === null)
      throw new BuildError(`${path}: "${data}" is no die code, such as 4D+1`);
  } else if (shape.kind === "text" && shape.format === "dice" && typeof data === "string") {
    try {
      parseFormula(data);
    } catch {
      throw new BuildError(`${path}: "${data}" is not dice, such as 3d6+1`);
    }
  }
}

/** Checks the data and fills in every default. */
export function wholeSystem({ schema }: StoredType, data: Data): object {
  checkStrictly(schema.shape, data, "system");
  const notes = typeof data.notes === "string" ? { notes: `<p>${data.notes.trim()}</p>` } : {};
  const { system } = parse(v.object({ system: schema }), { system: { ...data, ...notes } });
  return { ...system, ...COMMON_FIELDS };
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
