import * as v from "valibot";
import { statementSchema } from "../rules/core/predicates.ts";
import type { Field, Shape } from "../rules/core/schema.ts";
import { FORMAT } from "./migrations/migrate.ts";

const {
  AnyField,
  ArrayField,
  BooleanField,
  HTMLField,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
} = foundry.data.fields;

type DataField = foundry.data.fields.DataField.Any;
export type DataSchema = foundry.data.fields.DataSchema;

export function formatField(): DataField {
  return new NumberField({ required: true, nullable: false, integer: true, initial: FORMAT });
}

/** Records that are always written whole, and checked by their own schema when read. */
export function recordsField(): DataField {
  return new ArrayField(new ObjectField());
}

/** Foundry's fields for what a ruleset stores on an actor or an item. */
export function storedFields({ shape }: Field<object>): DataSchema {
  const own = shape.kind === "group" ? fieldsOf(shape.fields) : {};
  return { ...own, format: formatField(), receipts: recordsField() };
}

function fieldsOf(shapes: Record<string, Shape>): DataSchema {
  return Object.fromEntries(Object.entries(shapes).map(([name, shape]) => [name, fieldOf(shape)]));
}

function fieldOf(shape: Shape): DataField {
  switch (shape.kind) {
    case "number": {
      const { initial, min, max, fraction } = shape;
      const nullable = initial === null;
      return new NumberField({ required: true, integer: !fraction, nullable, initial, min, max });
    }
    case "text": {
      const options = { required: true, blank: true, initial: shape.initial };
      return shape.format === "html" ? new HTMLField(options) : new StringField(options);
    }
    case "flag":
      return new BooleanField({ initial: shape.initial });
    case "choice":
      return new StringField({
        required: true,
        choices: [...shape.options],
        initial: shape.initial,
      });
    // The rules' own schema checks this when it is read.
    case "variant":
      return new ObjectField();
    case "predicate": {
      const schema = statementSchema(shape.facts, shape.numbers);
      return new ArrayField(new AnyField({ validate: (each: unknown) => v.is(schema, each) }));
    }
    case "list":
      return new ArrayField(fieldOf(shape.of));
    case "group":
      return new SchemaField(fieldsOf(shape.fields));
  }
}
