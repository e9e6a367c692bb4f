import { FOOTNOTE } from "./plain-text.ts";
import { endsSentence, hasFigures, inParagraphs, isProse } from "./prose.ts";

/** A block's name and challenge level. */
export interface Title {
  /** Blank if none was found. */
  name: string;
  /** Nothing says for certain where it starts. */
  nameIsGuess: boolean;
  /** The challenge level as it is printed, label and all. Blank if there is none. */
  challenge: string;
}

const LONGEST_NAME = 80;

/** The pattern also takes what a scan makes of the label, such as "GL 1". */
export const CHALLENGE =
  "\\(?\\b(?:(?:CL|challenge level)(?:[ ,.:]{0,2}\\s?\\d{1,2}|[ ,.:]{1,2}(?:\\w{1,2}|[?-]))?|[CGO][LI1|] ?\\d{1,2}|CL[OISTBG])†?(?![\\w/-])\\)?";
/** A challenge level that ends a line beneath the name, since a book prints it in the margin. */
export const LATE_CHALLENGE = /\s\(?CL ?\d{1,2}\)?$/m;
const LAST_CHALLENGE = new RegExp(`${CHALLENGE}[^\\w\\n]{0,4}$`, "i");
const ANY_CHALLENGE = new RegExp(`${CHALLENGE}(?=\\s)`, "gi");

/**
 * The title in the text above a size line, where it starts, and what stands between the two.
 * `atTop` says that the text starts where a line does.
 */
export function findTitle(
  above: string,
  atTop: boolean,
): Title & { from: number; between: string } {
  const kept = above.trimEnd();
  const next = LAST_CHALLENGE.exec(kept.slice(-40));
  if (next) {
    const name = nameBefore(kept.slice(0, -next[0].length), atTop);
    return { ...name, challenge: next[0], between: "" };
  }

  // A paragraph can stand between the title and the size.
  for (const { index, 0: challenge } of [...kept.matchAll(ANY_CHALLENGE)].reverse()) {
    const between = kept.slice(index + challenge.length).trim();
    const name = nameBefore(kept.slice(0, index), atTop);
    const lines = between.split("\n");
    const prose = inParagraphs(lines);
    const strays = lines.filter((_, at) => !prose[at]);
    // Statistics in between would make the title another block's.
    const isNear = strays.length <= 1 || (strays.length <= 4 && !strays.some(hasFigures));
    const isTitle = !name.nameIsGuess && !isProse(name.name) && !/^\p{Ll}/u.test(name.name);
    if (isTitle && isNear && !/^\p{Ll}/u.test(between)) return { ...name, challenge, between };
  }

  const lines = kept.split("\n");
  const count = endsSentence(kept) ? inParagraphs(lines).lastIndexOf(false) + 1 : lines.length;
  const name = nameBefore(lines.slice(0, count).join("\n"), atTop);
  const between = lines.slice(count).join("\n");
  return { ...name, nameIsGuess: name.nameIsGuess || between !== "", challenge: "", between };
}

/** The name is the last line, or what follows the last sentence on it. */
function nameBefore(
  before: string,
  atTop: boolean,
): { name: string; nameIsGuess: boolean; from: number } {
  const kept = before.replace(/(?:\s?\bstatistics)?[\s;,:-]{0,4}$/i, "");
  const lineStart = kept.lastIndexOf("\n") + 1;
  const line = kept.slice(lineStart);
  const sentences = /^.*[a-z]{3}[.!?] /i.exec(line)?.[0] ?? "";
  const isProseAbove = isProse(sentences.trim()) || (sentences !== "" && /^\p{Ll}/u.test(line));
  const cut = lineStart + (isProseAbove ? sentences.length : 0);
  const runsOn = (cut === 0 && !atTop) || kept.length - cut > LONGEST_NAME;
  const capitalWords = /(?: [A-Z][^\s,;:()]{0,20}){1,5}$/.exec(kept.slice(-120))?.[0] ?? "";
  const from = runsOn ? kept.length - capitalWords.length : cut;
  return { name: kept.slice(from).replaceAll(FOOTNOTE, "").trim(), nameIsGuess: runsOn, from };
}
