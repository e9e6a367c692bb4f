import { join } from "node:path";
import { uniqBy } from "es-toolkit";
import { isRecord } from "../../src/rules/core/records.ts";
import type { Shape } from "../../src/rules/core/schema.ts";
import { D6_STEPS } from "../../src/rules/d6/step-table.ts";
import { FIFTH_STEPS } from "../../src/rules/fifth/step-table.ts";
import { FANTASY_STEPS } from "../../src/rules/saga-fantasy/step-table.ts";
import { SAGA_STEPS } from "../../src/rules/saga/combat/step-table.ts";
import { ROOT } from "./project.ts";
import { STORED_TYPES } from "./stored-types.ts";

// What worlds store that template.json cannot show: the values of each choice, the fields of a
// list's rows, and the steps on cards.

export const STORED_VALUES = join(ROOT, "tests", "worlds", "stored-values.json");

const STEPS = { saga: SAGA_STEPS, "saga-fantasy": FANTASY_STEPS, fifth: FIFTH_STEPS, d6: D6_STEPS };

/** Each choice's values and each row's fields, under the name of its field. */
function valuesIn(shape: Shape, name: string): [string, readonly string[]][] {
  switch (shape.kind) {
    case "choice":
      return [[name, shape.options]];
    case "predicate":
      return [[name, [...shape.facts, ...shape.numbers]]];
    case "list":
      return valuesIn(shape.of, name);
    case "variant":
      return Object.entries(shape.kinds).flatMap(([kind, each]) =>
        valuesIn(each.shape, `${name}(${kind})`),
      );
    case "group":
      return [
        [name, Object.keys(shape.fields)],
        ...Object.entries(shape.fields).flatMap(([key, inner]) =>
          valuesIn(inner, `${name}.${key}`),
        ),
      ];
    default:
      return [];
  }
}

/** A step's schema in short: its fields, and the values that any of them is limited to. */
function outline(schema: unknown): string {
  if (!isRecord(schema) || "shape" in schema) return "";
  if (isRecord(schema.entries))
    return `{${Object.entries(schema.entries)
      .map(([key, inner]) => key + outline(inner))
      .join(" ")}}`;
  if (Array.isArray(schema.options))
    return `(${schema.options.map((each) => (typeof each === "string" ? each : outline(each))).join("|")})`;
  return typeof schema.literal === "string"
    ? `=${schema.literal}`
    : outline(schema.wrapped ?? schema.item);
}

export function storedValues(): object {
  const fields = [...STORED_TYPES.Actor, ...STORED_TYPES.Item].flatMap(({ type, schema }) =>
    valuesIn(schema.shape, type),
  );
  // Many types share a field, so each set of values stands once, under the first that has it.
  const distinct = uniqBy(
    fields.map(([name, values]) => [name, values.toSorted().join(" ")] as const),
    ([, values]) => values,
  );
  const steps = Object.entries(STEPS).flatMap(([game, { schemas }]) =>
    [...schemas.keys()]
      .sort()
      .map((type) => [`${game} ${type}`, outline(schemas.get(type))] as const),
  );
  return { fields: Object.fromEntries(distinct), steps: Object.fromEntries(steps) };
}
