import * as v from "valibot";
import { text, type Text, verbatim } from "./text.ts";

/** A fact, a comparison, or several statements joined. */
export type Statement<Fact extends string = string, Measure extends string = string> =
  | Fact
  | { number: Measure; atLeast: number }
  | { not: Statement<Fact, Measure> }
  | { any: Statement<Fact, Measure>[] }
  | { all: Statement<Fact, Measure>[] };

/** What a predicate is tested against. */
export interface Situation<Fact extends string, Measure extends string> {
  facts: readonly Fact[];
  /** A comparison with a number that is not known is false. */
  numbers: Partial<Record<Measure, number>>;
}

/** A predicate is a list of statements, and holds if all of them do. */
export function holds<Fact extends string, Measure extends string>(
  predicate: readonly Statement<Fact, Measure>[],
  { facts, numbers }: Situation<Fact, Measure>,
): boolean {
  const isTrue = (statement: Statement<Fact, Measure>): boolean => {
    if (typeof statement === "string") return facts.includes(statement);
    if ("not" in statement) return !isTrue(statement.not);
    if ("any" in statement) return statement.any.some(isTrue);
    if ("all" in statement) return statement.all.every(isTrue);
    return (numbers[statement.number] ?? -Infinity) >= statement.atLeast;
  };
  return predicate.every(isTrue);
}

/** The facts and numbers that a predicate asks about. */
export function namesIn<Fact extends string, Measure extends string>(
  predicate: readonly Statement<Fact, Measure>[],
): (Fact | Measure)[] {
  return predicate.flatMap((statement) => {
    if (typeof statement === "string") return [statement];
    if ("not" in statement) return namesIn([statement.not]);
    if ("any" in statement) return namesIn(statement.any);
    return "all" in statement ? namesIn(statement.all) : [statement.number];
  });
}

export function statementSchema<Fact extends string, Measure extends string>(
  facts: readonly Fact[],
  numbers: readonly Measure[],
): v.GenericSchema<Statement<Fact, Measure>> {
  const inner = v.lazy(() => schema);
  const schema: v.GenericSchema<Statement<Fact, Measure>> = v.union([
    v.picklist(facts),
    v.strictObject({ number: v.picklist(numbers), atLeast: v.pipe(v.number(), v.integer()) }),
    v.strictObject({ not: inner }),
    v.strictObject({ any: v.array(inner) }),
    v.strictObject({ all: v.array(inner) }),
  ]);
  return schema;
}

/** A statement in words. `labels` is the translation key under which facts and numbers have their names. */
export function statementText(statement: Statement, labels: string): Text {
  if (typeof statement === "string") return text(`${labels}.${statement}`);
  if ("number" in statement) return comparisonText("atLeast", statement, labels);
  if ("not" in statement) {
    const { not } = statement;
    if (typeof not !== "string" && "number" in not) return comparisonText("below", not, labels);
    const key = typeof not === "string" ? "not" : "notGroup";
    return text(`BB.Predicate.${key}`, { statement: statementText(not, labels) });
  }
  const [join, parts] = "any" in statement ? ["any", statement.any] : ["all", statement.all];
  const [first = verbatim(""), ...rest] = parts.map((each) => statementText(each, labels));
  return rest.reduce((first, second) => text(`BB.Predicate.${join}`, { first, second }), first);
}

function comparisonText(
  key: string,
  { number, atLeast }: { number: string; atLeast: number },
  labels: string,
): Text {
  return text(`BB.Predicate.${key}`, { number: text(`${labels}.${number}`), value: atLeast });
}
