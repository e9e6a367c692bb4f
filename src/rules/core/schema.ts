import * as v from "valibot";
import { UserError } from "./text.ts";

/**
 * Stored data is described once, here, with no Foundry in sight. A field is a parser that fills in
 * defaults, and its `shape` is what the data models and the sheets' inputs are built from.
 */
export type Field<T> = v.GenericSchema<unknown, T> & { shape: Shape };
export type Stored<F extends Field<unknown>> = v.InferOutput<F>;

/** "dice" is a formula such as 3d6+2, and "code" a die code such as 4D+1. */
type TextFormat = "plain" | "html" | "dice" | "code";

export type Shape =
  | { kind: "number"; initial: number | null; min: number; max: number; fraction?: true }
  | { kind: "text"; initial: string; format: TextFormat }
  | { kind: "flag"; initial: boolean }
  | { kind: "choice"; initial: string; options: readonly string[]; labels: string }
  | { kind: "list"; of: Shape }
  | { kind: "group"; fields: Record<string, Shape> };

/** The values that a choice may take, and the translation key under which each has its name. */
export interface Options<T extends string> {
  labels: string;
  values: readonly [T, ...T[]];
}

export type ValueOf<O> = O extends Options<infer T> ? T : never;

export const LARGEST_NUMBER = 999_999;

export function options<const T extends string>(
  labels: string,
  values: readonly [T, ...T[]],
): Options<T> {
  return { labels, values };
}

/** Narrows a name that came from outside, such as a macro's, to one of the options. */
export function oneOf<T extends string>({ values }: Options<T>, name: string): T {
  const found = values.find((value) => value === name);
  if (!found) throw new UserError("BB.Problem.unknownOption", { name, options: values.join(", ") });
  return found;
}

function field<T>(parser: v.GenericSchema<unknown, T>, shape: Shape): Field<T> {
  return Object.assign(parser, { shape });
}

function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function integer(initial: number, min = 0, max = LARGEST_NUMBER): Field<number> {
  return field(v.optional(wholeNumber(min, max), initial), { kind: "number", initial, min, max });
}

/** An amount that need not be whole, such as a weight. */
export function amount(): Field<number> {
  const [initial, min, max] = [0, 0, LARGEST_NUMBER];
  const parser = v.optional(v.pipe(v.number(), v.minValue(min), v.maxValue(max)), initial);
  return field(parser, { kind: "number", initial, min, max, fraction: true });
}

export function bonus(): Field<number> {
  return integer(0, -999, 999);
}

/** A number that is derived unless someone types one in. */
export function override(min = -999, max = 999): Field<number | null> {
  const parser = v.optional(v.nullable(wholeNumber(min, max)), null);
  return field(parser, { kind: "number", initial: null, min, max });
}

export function string(format: TextFormat = "plain", initial = ""): Field<string> {
  return field(v.optional(v.string(), initial), { kind: "text", initial, format });
}

export function boolean(initial = false): Field<boolean> {
  return field(v.optional(v.boolean(), initial), { kind: "flag", initial });
}

export function choice<T extends string>(
  { labels, values }: Options<T>,
  initial: NoInfer<T> = values[0],
): Field<T> {
  const parser = v.pipe(v.optional(v.unknown(), initial), v.picklist(values));
  return field(parser, { kind: "choice", initial, options: values, labels });
}

export function list<T>(element: Field<T>): Field<T[]> {
  const parser = v.pipe(v.optional(v.unknown(), []), v.array(element));
  return field(parser, { kind: "list", of: element.shape });
}

export function group<Fields extends Record<string, Field<unknown>>>(
  fields: Fields,
): Field<v.InferOutput<v.ObjectSchema<Fields, undefined>>> {
  const shapes = Object.entries(fields).map(([name, { shape }]): [string, Shape] => [name, shape]);
  const parser = v.pipe(v.optional(v.unknown(), {}), v.object(fields));
  return field(parser, { kind: "group", fields: Object.fromEntries(shapes) });
}

/** The shape found by a dotted path such as `effects.0.value`. */
export function shapeAt(root: Shape, path: string): Shape {
  return path.split(".").reduce((shape: Shape, part) => {
    const inner = shape.kind === "group" ? shape.fields[part] : shape.kind === "list" && shape.of;
    if (!inner) throw new Error(`No field at "${path}".`);
    return inner;
  }, root);
}

export function initialValue(shape: Shape): unknown {
  if (shape.kind === "list") return [];
  if (shape.kind !== "group") return shape.initial;
  return Object.fromEntries(
    Object.entries(shape.fields).map(([name, inner]) => [name, initialValue(inner)]),
  );
}
