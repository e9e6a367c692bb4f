import { withoutBrackets } from "./brackets.ts";
import type { Label } from "./labels.ts";
import { isProse } from "./prose.ts";

// A line with no label either goes on with the value above it, or is something else.

const LEAVES_OPEN = /(?:[,;:/]|\w-|\b(?:and|or|with|of|the|plus))$/i;
const CARRIES_ON =
  /^(?:\(|[+-] ?\d|x ?\d|(?:and|or|with|plus|each|squares?|credits|armor)\b(?! [a-z]{9}))/i;
const NAME_END = /[,;(+\d]| with | and | or /i;
const SENTENCE_START = /(?<=[a-z\d]{3}\.|■\.) (?=\S)| (?=(?:The|An?|It|They|He|She|This|These) [a-z])/g;
/** A shorter line than this was not broken for want of room. */
const NARROWEST = 16;
/** Letters differ in width, so a full line can have fewer of them than another. */
const NEARLY = 0.8;
const NEAR = 200;

/** A block's text, and how its lines are wrapped. */
export class Wraps {
  /** The shortest line that is plainly wrapped. Infinity if none is. */
  readonly #width: number;

  /** `outer` is the text on one line, with its brackets blacked out. */
  constructor(
    readonly lined: string,
    readonly outer: string,
    readonly isKnown: (name: string) => boolean,
  ) {
    this.#width = [...lined.matchAll(/^.+(?=\n)/gm)].reduce((least, { 0: line, index }) => {
      const end = index + line.length;
      const isWrapped = outer[end] === "■" || line.endsWith(",");
      return isWrapped && line.length >= NARROWEST ? Math.min(least, line.length) : least;
    }, Infinity);
  }

  /** Where the value that starts at `from` ends: with its last line, or where a sentence begins. */
  endOfValue(kind: Label["kind"], from: number, to: number): number {
    if (kind === "heading") return from;
    const breaks = [...this.lined.slice(from, to).matchAll(/\n/g)].map(({ index }) => from + index);
    const end = breaks.find((at) => !this.#goesOn(kind, from, at, to)) ?? to;
    if (kind === "sentence") return end;
    const sentence = [...this.outer.slice(from, end).matchAll(SENTENCE_START)].find(({ index }) =>
      isProse(this.outer.slice(from + index, Math.min(to, from + index + NEAR))),
    );
    return sentence ? from + sentence.index : end;
  }

  #goesOn(kind: Label["kind"], from: number, at: number, to: number): boolean {
    const { lined, outer } = this;
    const above = lined.slice(Math.max(from, at - NEAR), at);
    const [below = ""] = lined.slice(at + 1, Math.min(to, at + NEAR)).split("\n");
    if (!below || outer[at] === "■" || LEAVES_OPEN.test(above) || CARRIES_ON.test(below))
      return true;

    const line = lined.slice(Math.max(0, at - NEAR), at).split("\n").at(-1) ?? "";
    const [word = ""] = below.split(" ");
    const isFull = line.length + word.length >= NEARLY * this.#width;
    const looksWrapped = isFull || (line.length >= NARROWEST && /^[\p{Ll}\d]/u.test(word));
    if (kind === "sentence") return looksWrapped && !above.endsWith(".");

    const last = withoutBrackets(above).split(/[,;]/).at(-1) ?? "";
    const [next = ""] = below.split(NAME_END);
    if (/[a-z]$/i.test(above) && next && this.isKnown(`${last} ${next}`)) return true;
    const isWhole =
      kind !== "text" &&
      (/[+-] ?\d+†?$|\)$|^[\d,]+$|^-$/.test(above) || (kind !== "attack" && this.isKnown(last)));
    return looksWrapped && !isWhole && !isProse(below);
  }
}
