import { isEqual, uniqWith } from "es-toolkit";
import * as v from "valibot";
import { localize } from "../../host/localize.ts";
import { type Statement, statementSchema, statementText } from "../../rules/core/predicates.ts";
import type { Shape } from "../../rules/core/schema.ts";

type PredicateShape = Extract<Shape, { kind: "predicate" }>;

export interface PredicateView {
  statements: {
    /** The statement as JSON, by which its checkbox removes it. */
    value: string;
    label: string;
    /** The input of a comparison's number. */
    number?: { path: string; value: number };
  }[];
  /** A list to add from for each way of joining a statement to those before it. */
  joins: { join: string; label: string; prompt: string }[];
}

/** What a new comparison starts at. */
const USUAL_NUMBER = 10;

function statementsIn({ facts, numbers }: PredicateShape, stored: unknown): Statement[] {
  return v.parse(v.array(statementSchema(facts, numbers)), stored);
}

export function predicateView(
  shape: PredicateShape,
  stored: unknown,
  path: string,
  label: string,
): PredicateView {
  const statements = statementsIn(shape, stored).map((statement, index) => ({
    value: JSON.stringify(statement),
    label: localize(statementText(statement, shape.labels)),
    ...numberIn(statement, `${path}.${index}`),
  }));
  const joins = ["and", "not", ...(statements.length > 0 ? ["or"] : [])].map((join) => ({
    join,
    label: join === "and" ? label : localize(`BB.Predicate.Join.${join}`),
    prompt: localize(`BB.Predicate.Prompt.${join}`),
  }));
  return { statements, joins };
}

function numberIn(
  statement: Statement,
  path: string,
): Pick<PredicateView["statements"][number], "number"> {
  if (typeof statement === "string") return {};
  if ("not" in statement) return numberIn(statement.not, `${path}.not`);
  return "number" in statement
    ? { number: { path: `${path}.atLeast`, value: statement.atLeast } }
    : {};
}

/** A predicate with a fact or a number joined to it. "Or" joins the last statement. */
export function withStatement(
  shape: PredicateShape,
  stored: unknown,
  join: string,
  name: string,
): Statement[] {
  const statements = statementsIn(shape, stored);
  const added: Statement = shape.numbers.includes(name)
    ? { number: name, atLeast: USUAL_NUMBER }
    : name;
  const last = statements.at(-1);
  if (join !== "or" || !last)
    return uniqWith([...statements, join === "not" ? { not: added } : added], isEqual);
  const others = typeof last !== "string" && "any" in last ? last.any : [last];
  return [...statements.slice(0, -1), { any: uniqWith([...others, added], isEqual) }];
}

export function withoutStatement(
  shape: PredicateShape,
  stored: unknown,
  json: string,
): Statement[] {
  return statementsIn(shape, stored).filter((statement) => JSON.stringify(statement) !== json);
}
