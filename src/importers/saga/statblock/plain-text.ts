import { decodeHTMLStrict } from "entities/decode";

// Every pattern here is bounded, so that no text can make one slow.

/** What marks a footnote on a number, once Markdown's stars are gone. */
export const FOOTNOTE = "†";

/** Each is replaced by its first group. */
const MARKUP = [
  // The front matter of a Markdown file.
  /^---\n(?:\w{1,30}:.{0,300}\n(?: {0,4}- .{0,300}\n){0,30}){1,30}---$()/gm,
  /\[\[(?:[^[\]|]{0,200}\|)?([^[\]|]{0,200})\]\]/g,
  /\[([^[\]]{0,200})\]\((?:[^()\s]|\([^()\s]{0,100}\)){0,300}(?:\s"[^"]{0,200}")?\)/g,
  /\[https?:[^\s[\]]{0,300}\s([^[\]]{0,200})\]/gi,
  /\[(?:\s{0,3}|edit[a-z |]{0,15}|\d{1,2})\]()/gi,
  /<\/?(?:[abiup]|br|em|strong|span|div|su[bp]|h\d|[uo]l|li|t[dhr]|table|nowiki)(?:\s[^<>]{0,300})?\/?>()/gi,
  /^[ \t]{0,8}(?:[-=_*]{3,200}|```\w{0,10})[ \t]{0,8}$()/gm,
  /^[ \t]{0,8}-{2,3} page \d{1,4} -{2,3}()/gim,
  /^(?:[ \t]{0,8}(?:#{1,6}|>|•|[-+](?= [^\d]))){1,4}()/gm,
  /'{2,5}|={2,6}|[*`\\]|(?<!\w)_{1,3}|_{1,3}(?!\w)()/g,
  // What the wiki puts above a block: its sources, and a table of contents.
  /^ {0,4}(?:(?:homebrew )?reference books?|affiliations?|see also|categor(?:y|ies)) ?:.{0,250}$()/gim,
  /^contents$(?:\s{1,4}\d{1,2}(?:\.\d{1,2}){0,3}\.? ?[^\d\s].{0,300}$|\s{1,4}\d{1,2} .{0,300}$){0,60}()/gim,
];

/** The text without markup, with one space between words, and with what line each word was on. */
export interface PlainText {
  /** A line break stands wherever there was one or more. */
  lined: string;
  /** For each line break in `lined`, its place and the number of the pasted line that follows it. */
  breaks: { at: number; line: number }[];
}

export function plainText(pasted: string): PlainText {
  const uniform = decodeHTMLStrict(pasted)
    // A raised letter marks a footnote, and would join the word before it.
    .replace(/(?<=\S) ?(?:<sup>[A-Z]<\/sup>|[\u1d2c-\u1d42])/g, "")
    .normalize("NFKC")
    // A terminal's colour codes, and other control characters.
    .replace(/\p{Cc}(?<!\s)(?:\[[\d;]{0,20}m)?/gu, "")
    .replace(/[\u00ad\u200b-\u200f\u2060\ufeff]/g, "")
    .replace(/[\p{Dash_Punctuation}−]/gu, "-")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replaceAll("×", "x")
    .replace(/(?<=\d)\\?\*(?!\*)/g, FOOTNOTE);
  const bare = MARKUP.reduce(
    (all, pattern) =>
      all.replace(
        pattern,
        (whole, kept: string | undefined = "") =>
          kept + "\n".repeat(lineBreaks(whole) - lineBreaks(kept)),
      ),
    uniform.replace(/<br\s?\/?>/gi, " "),
  );

  const parts: string[] = [];
  const breaks = [{ at: -1, line: 0 }];
  let [length, line] = [0, 0];
  for (const [, gap = "", word = ""] of bare.trimEnd().matchAll(/(\s*)(\S+)/g)) {
    const hugs = length === 0 || /^[:,;.)]/.test(word) || parts.at(-1)?.endsWith("(");
    const broken = lineBreaks(gap);
    line += broken;
    if (length === 0) breaks.push({ at: -1, line });
    if (!hugs && broken > 0) breaks.push({ at: length, line });
    const part = hugs ? word : `${broken > 0 ? "\n" : " "}${word}`;
    parts.push(part);
    length += part.length;
  }
  return { lined: parts.join(""), breaks };
}

function lineBreaks(words: string): number {
  return words.split("\n").length - 1;
}
