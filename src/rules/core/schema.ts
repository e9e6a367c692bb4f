import * as v from "valibot";
import { valueAt } from "./changes.ts";
import { type Statement, statementSchema } from "./predicates.ts";
import { isRecord } from "./records.ts";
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
  | { kind: "group"; fields: Record<string, Shape> }
  /** One of several groups, told apart by their field `kind`. */
  | { kind: "variant"; labels: string; kinds: Record<string, Field<object>> }
  | { kind: "predicate"; labels: string; facts: readonly string[]; numbers: readonly string[] };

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

/** A list of statements that must all hold. Facts and numbers have their names under one translation key. */
export function predicate<Fact extends string, Measure extends string = never>(
  { labels, values: facts }: Options<Fact>,
  numbers: readonly Measure[] = [],
): Field<Statement<Fact, Measure>[]> {
  const parser = v.pipe(v.optional(v.unknown(), []), v.array(statementSchema(facts, numbers)));
  return field(parser, { kind: "predicate", labels, facts, numbers });
}

/** The field `kind` of one of a variant's groups. */
export function tag<const Kind extends string>(kind: Kind): Field<Kind> {
  return choice(options("", [kind]));
}

/** What a variant makes of data that is none of its kinds, such as a macro's mistake. It keeps the data. */
export interface Unreadable {
  kind: "unreadable";
  stored: unknown;
}

const unreadableSchema = v.object({ kind: v.literal("unreadable"), stored: v.unknown() });

/** Data with no `kind` is of the first. */
export function variant<const Kinds extends readonly Field<{ kind: string }>[]>(
  labels: string,
  groups: Kinds,
): Field<Stored<Kinds[number]> | Unreadable> {
  const kinds = Object.fromEntries(groups.map((each) => [v.parse(each, {}).kind, each]));
  const parser = v.pipe(
    v.unknown(),
    v.transform((stored): Stored<Kinds[number]> | Unreadable => {
      const read = v.safeParse(kinds[kindIn(kinds, stored)] ?? unreadableSchema, stored);
      return read.success ? read.output : { kind: "unreadable", stored };
    }),
  );
  return field(parser, { kind: "variant", labels, kinds });
}

export function kindIn(kinds: Record<string, unknown>, stored: unknown): string {
  return isRecord(stored) && typeof stored.kind === "string"
    ? stored.kind
    : (Object.keys(kinds)[0] ?? "");
}

/** The group that a variant's data is, with `kind` as a choice of all its kinds. Any other shape is itself. */
export function shapeOf(shape: Shape, stored: unknown): Shape {
  if (shape.kind !== "variant") return shape;
  const { kinds, labels } = shape;
  const initial = kindIn(kinds, stored);
  const own = kinds[initial]?.shape;
  const options = [...new Set([...Object.keys(kinds), initial])];
  const fields = own?.kind === "group" ? own.fields : {};
  return {
    kind: "group",
    fields: { ...fields, kind: { kind: "choice", initial, options, labels } },
  };
}

/** The shape found by a dotted path such as `effects.0.value`, in data of the shape `root`. */
export function shapeAt(root: Shape, path: string, stored?: unknown): Shape {
  const parts = path.split(".");
  return parts.reduce((shape: Shape, part, depth) => {
    const inner = innerShape(shape, part, depth === parts.length - 1);
    if (!inner) throw new Error(`No field at "${path}".`);
    return shapeOf(inner, valueAt(stored, parts.slice(0, depth + 1)));
  }, root);
}

function innerShape(shape: Shape, part: string, isLast: boolean): Shape | undefined {
  // The only input inside a predicate is the number of a comparison.
  if (shape.kind === "predicate") return isLast ? bonus().shape : shape;
  if (shape.kind === "group") return shape.fields[part];
  return shape.kind === "list" ? shape.of : undefined;
}

export function initialValue(shape: Shape): unknown {
  if (shape.kind === "list" || shape.kind === "predicate") return [];
  if (shape.kind === "variant") return initialValue(shapeOf(shape, {}));
  if (shape.kind !== "group") return shape.initial;
  return Object.fromEntries(
    Object.entries(shape.fields).map(([name, inner]) => [name, initialValue(inner)]),
  );
}
