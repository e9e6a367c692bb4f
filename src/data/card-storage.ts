import * as v from "valibot";
import { lineSchema, type Line } from "../rules/core/lines.ts";
import { isRecord } from "../rules/core/records.ts";

// Every client loads every card, so one is stored short: each actor's UUID stands once, in `refs`,
// and a term of a sum is a list of its label, its value and anything else that it has.

const UUID = /^(Actor\.\w{16}|Scene\.\w{16}\.Token\.\w{16})$/;
const REF = "@";

const shortTermSchema = v.tuple([v.unknown(), v.number(), v.optional(v.looseObject({}))]);

/** A card's data as it is stored. */
export function packCard(data: object): Record<string, unknown> {
  const refs: string[] = [];
  const json = JSON.stringify(data, (_, value: unknown) => {
    if (isLine(value) && v.is(lineSchema, value)) return packLine(value);
    if (typeof value !== "string" || !UUID.test(value)) return value;
    if (!refs.includes(value)) refs.push(value);
    return { [REF]: refs.indexOf(value) };
  });
  const packed: unknown = JSON.parse(json);
  return { ...(isRecord(packed) && packed), refs };
}

/** What `packCard` was given. Anything that is stored in full is left as it is. */
export function unpackCard(stored: object): unknown {
  const refs: unknown[] = "refs" in stored && Array.isArray(stored.refs) ? stored.refs : [];
  return JSON.parse(JSON.stringify(stored), (key, value: unknown) => {
    if (key === "terms" && Array.isArray(value)) return value.map(unpackTerm);
    return isRecord(value) && typeof value[REF] === "number" ? refs[value[REF]] : value;
  });
}

function isLine(value: unknown): boolean {
  return isRecord(value) && "tone" in value && "terms" in value;
}

/** A card needs no id of a term but "base", which it shows without a sign. */
function packLine(line: Line): object {
  const terms = line.terms?.map(({ id, label, value, shown, omitted }) => {
    const rest = { id: id === "base" ? id : undefined, shown, omitted };
    return [
      label.args ? label : label.key,
      value,
      ...(Object.values(rest).some(Boolean) ? [rest] : []),
    ];
  });
  return { ...line, terms };
}

function unpackTerm(term: unknown): unknown {
  if (!v.is(shortTermSchema, term)) return term;
  const [label, value, rest] = term;
  return { id: "", label: typeof label === "string" ? { key: label } : label, value, ...rest };
}
