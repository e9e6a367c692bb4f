import type { Text } from "../../../rules/core/text.ts";
import { warning } from "../draft.ts";
import { wordsOf } from "../names.ts";
import type { Block } from "./blocks.ts";
import type { Field } from "./fields.ts";
import { type LabelId, labelName } from "./labels.ts";
import { hasFigures, inParagraphs } from "./prose.ts";

// Every line of a block is a field's value, prose, a heading, or quoted in a warning.

/** In characters. */
const FAR = 600;
const ANYWHERE: LabelId[] = ["heading", "aside", "shipNote", "gunAttack", "gunDamage"];
const HEADING = /^[^,;]{1,80}$/;
/** A word with a number, twice over or after a colon, as a line of statistics has. */
const STATISTIC = /[a-z]: ?\d|[a-z] \d+[,;] ?[a-z ]{2,20} \d/i;

/** Warns of the text that no field has used. */
export function reportUnread({ name, before, beside, after }: Block, fields: Field[]): Text[] {
  const own = new Set(wordsOf(name));
  const quotes = [
    unreadAround(before),
    unreadWithin(beside.split("\n"), own, false),
    ...fields.map(({ rest }, index) =>
      unreadWithin(rest.split("\n"), own, fields[index + 1]?.isRepeat ?? true),
    ),
    unreadAround(after),
  ];
  return [
    ...repeatsOf(fields),
    ...farFields(fields),
    ...quotes
      .filter((lines) => lines.length > 0)
      .map((lines) => warning("unused", labelName("other"), lines.join(" "))),
  ];
}

/** A speck of a scan, or a heading with nothing of its own beneath it. */
function isNoise(line: string): boolean {
  return !/[\p{L}\d].*[\p{L}\d]/u.test(line) || /^(?:abilities|defenses):?$/i.test(line);
}

function looksLikeStatistics(line: string): boolean {
  return !isNoise(line) && (hasFigures(line) || STATISTIC.test(line));
}

/** Away from the block there are titles and captions too, and only statistics matter. */
function unreadAround(words: string): string[] {
  const lines = words.split("\n");
  const prose = inParagraphs(lines);
  return lines.filter((line, index) => !prose[index] && looksLikeStatistics(line));
}

/** `own` has the words of the block's name, which a book repeats as a caption. */
function unreadWithin(lines: string[], own: Set<string>, isLast: boolean): string[] {
  const prose = inParagraphs(lines);
  const blockEnd = isLast && prose.includes(true) ? prose.indexOf(true) : lines.length;
  return lines.filter((line, index) => {
    if (prose[index] || isNoise(line)) return false;
    if (looksLikeStatistics(line)) return true;
    const isHeading = HEADING.test(line) && prose[index + 1] === true;
    return index < blockEnd && !isHeading && !wordsOf(line).every((word) => own.has(word));
  });
}

/** One warning for each run of fields that come a second time and say something else. */
function repeatsOf(fields: Field[]): Text[] {
  const runs: Field[][] = [];
  for (const [index, field] of fields.entries()) {
    if (!field.isRepeat) continue;
    if (!fields[index - 1]?.isRepeat) runs.push([]);
    runs.at(-1)?.push(field);
  }
  const firsts = new Map(
    fields.filter(({ isRepeat }) => !isRepeat).map(({ id, value }) => [id, gist(value)]),
  );
  return runs.flatMap((run) => {
    const other = run.find(({ id, value }) => gist(value) !== firsts.get(id));
    if (!other) return [];
    const quoted = run.slice(run.indexOf(other)).map(({ label, value }) => label + value);
    return warning("repeated", labelName(other.id), quoted.join(" "));
  });
}

/** A field beneath a long stretch of other text may be another creature's. A ship's guns often stand there. */
function farFields(fields: Field[]): Text[] {
  return fields
    .filter(({ id, isRepeat }, index) => {
      const isFar = (fields[index - 1]?.rest.length ?? 0) > FAR;
      return isFar && !isRepeat && !ANYWHERE.includes(id);
    })
    .map(({ id, label, value }) => warning("far", labelName(id), label + value));
}

/** The number that a value starts with, or else all of it. */
function gist(value: string): string {
  return /^[+-]?\d[\d,]*(?<!,)/.exec(value)?.[0] ?? value;
}
