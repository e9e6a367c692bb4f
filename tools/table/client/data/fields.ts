/** foundry.data.fields: each field casts a value to its type, or throws if it cannot. */
import { type Data, deepClone, isCallback, isData, toText } from "../../common/objects.ts";
import { assertJson } from "../strict.ts";

type Choices = unknown[] | Data;

interface FieldOptions {
  label?: string;
  hint?: string;
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  choices?: Choices | (() => Choices);
  validate?: (value: unknown) => unknown;
  blank?: boolean;
  trim?: boolean;
  integer?: boolean;
  positive?: boolean;
  min?: number;
  max?: number;
}

function invalid(path: string, reason: string): never {
  throw new Error(`${path} ${reason}.`);
}

export abstract class DataField {
  readonly options: FieldOptions;

  constructor(options: FieldOptions = {}) {
    this.options = options;
    Object.assign(this, options);
  }

  /** The value for a required field that has no `initial`. */
  protected fallback(): unknown {
    return undefined;
  }

  protected abstract cast(value: unknown, path: string): unknown;

  getInitialValue(): unknown {
    const { initial, required } = this.options;
    if (isCallback(initial)) return initial({});
    if (initial !== undefined) return deepClone(initial);
    return required ? this.fallback() : undefined;
  }

  clean(given: unknown, path = "value"): unknown {
    const { required, nullable, choices, validate } = this.options;
    const value = given === undefined ? this.getInitialValue() : given;
    if (value === undefined) return required ? invalid(path, "is required") : undefined;
    if (value === null) return nullable ? null : invalid(path, "may not be null");
    const result = this.cast(value, path);
    if (choices && result !== "") {
      const listed = typeof choices === "function" ? choices() : choices;
      const allowed = Array.isArray(listed) ? listed.map(String) : Object.keys(listed);
      if (!allowed.includes(String(result))) invalid(path, `may not be "${String(result)}"`);
    }
    if (validate?.(result) === false) invalid(path, "is not valid");
    return result;
  }
}

export class NumberField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ nullable: !options.choices, ...options });
  }
  protected override fallback(): unknown {
    return this.options.nullable ? null : undefined;
  }
  protected cast(value: unknown, path: string): number {
    const { integer, positive, min = -Infinity, max = Infinity } = this.options;
    const number = typeof value === "object" ? NaN : Number(value);
    if (!Number.isFinite(number)) invalid(path, "must be a number");
    if (positive && number <= 0) invalid(path, "must be positive");
    return Math.min(max, Math.max(min, integer ? Math.round(number) : number));
  }
}

export class StringField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ blank: !options.choices, trim: true, ...options });
  }
  protected override fallback(): unknown {
    if (this.options.blank) return "";
    return this.options.nullable ? null : undefined;
  }
  protected cast(value: unknown, path: string): string {
    if (typeof value === "object") invalid(path, "must be a string");
    const text = this.options.trim ? toText(value).trim() : toText(value);
    if (!text && !this.options.blank) invalid(path, "may not be blank");
    return text;
  }
}

export class HTMLField extends StringField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, ...options });
  }
}

export class BooleanField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, initial: false, ...options });
  }
  protected cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : Boolean(value);
  }
}

export class ObjectField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, ...options });
  }
  protected override fallback(): unknown {
    return {};
  }
  protected cast(value: unknown, path: string): unknown {
    if (!isData(value)) invalid(path, "must be a plain object");
    assertJson(value, path);
    return JSON.parse(JSON.stringify(value));
  }
}

export class AnyField extends DataField {
  protected cast(value: unknown, path: string): unknown {
    assertJson(value, path);
    return JSON.parse(JSON.stringify(value));
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super({ required: true, ...options });
    this.element = element;
  }
  protected override fallback(): unknown {
    return [];
  }
  protected cast(value: unknown, path: string): unknown[] {
    if (!Array.isArray(value)) invalid(path, "must be written as a whole array");
    return value.map((entry, index) => this.element.clean(entry, `${path}.${index}`));
  }
}

export type Schema = Record<string, DataField>;

const placed = new WeakSet<DataField>();

export class SchemaField extends DataField {
  readonly fields: Schema;

  constructor(fields: Schema, options: FieldOptions = {}) {
    super({ required: true, ...options });
    this.fields = fields;
    for (const [key, field] of Object.entries(fields)) {
      if (placed.has(field)) invalid(key, "reuses a field that is already in a schema");
      placed.add(field);
    }
  }
  protected override fallback(): unknown {
    return {};
  }
  /** Keys that the schema lacks are dropped. */
  cast(value: unknown, path: string): Data {
    if (!isData(value)) invalid(path, "must be a plain object");
    const entries = Object.entries(this.fields).map(
      ([key, field]) => [key, field.clean(value[key], `${path}.${key}`)] as const,
    );
    return Object.fromEntries(entries.filter(([, cleaned]) => cleaned !== undefined));
  }
}
