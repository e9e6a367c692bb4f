import * as v from "valibot";
import { lineSchema, type Line } from "../rules/core/lines.ts";
import { isRecord } from "../rules/core/records.ts";
import type { Text } from "../rules/core/text.ts";

// Every client loads every card, so one is stored short: each actor's UUID stands once, in `refs`,
// and in a line, the dice and the terms of a sum are lists, and a text with no arguments is its key.

const UUID = /^(Actor\.\w{16}|Scene\.\w{16}\.Token\.\w{16})$/;
const REF = "@";

const shortLineSchema = v.looseObject({
  text: v.unknown(),
  tone: v.optional(v.string(), "plain"),
  dice: v.optional(v.array(v.unknown())),
  terms: v.optional(v.array(v.unknown())),
});
const shortTermSchema = v.tuple([v.unknown(), v.number(), v.optional(v.looseObject({}))]);
const shortDieSchema = v.tuple([v.number(), v.number()]);

/** A card's data as it is stored. */
export function packCard(data: object): Record<string, unknown> {
  const refs: string[] = [];
  const json = JSON.stringify(data, (key, value: unknown) => {
    if (key === "lines" && v.is(v.array(lineSchema), value)) return value.map(packLine);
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
    if (key === "lines" && Array.isArray(value)) return value.map(unpackLine);
    return isRecord(value) && typeof value[REF] === "number" ? refs[value[REF]] : value;
  });
}

function packLine({ text, tone, dice, terms, ...rest }: Line): object {
  return {
    ...rest,
    text: packText(text),
    tone: tone === "plain" ? undefined : tone,
    dice: dice?.map((die) => (die.dropped ? die : [die.sides, die.face])),
    terms: terms?.map(({ id, label, value, shown, omitted }) => {
      // A card needs no id of a term but "base", which it shows without a sign.
      const more = { id: id === "base" ? id : undefined, shown, omitted };
      return [packText(label), value, ...(Object.values(more).some(Boolean) ? [more] : [])];
    }),
  };
}

function unpackLine(stored: unknown): unknown {
  const { success, output: line } = v.safeParse(shortLineSchema, stored);
  if (!success) return stored;
  const dice = line.dice?.map((die) =>
    v.is(shortDieSchema, die) ? { sides: die[0], face: die[1] } : die,
  );
  const terms = line.terms?.map((term) =>
    v.is(shortTermSchema, term)
      ? { id: "", label: unpackText(term[0]), value: term[1], ...term[2] }
      : term,
  );
  return { ...line, text: unpackText(line.text), dice, terms };
}

function packText(text: Text): Text | string {
  return text.args ? text : text.key;
}

function unpackText(stored: unknown): unknown {
  return typeof stored === "string" ? { key: stored } : stored;
}
