import type { Lookup } from "../lookup.ts";
import { withoutBrackets } from "./brackets.ts";
import type { Label } from "./labels.ts";
import { hasFigures, isProse } from "./prose.ts";

// A line with no label either goes on with the value above it, or is something else.

const LEAVES_OPEN = /(?:[,;:/]|\w-|\b(?:and|or|with|of|the|plus))$/i;
const CARRIES_ON =
  /^(?:\(|[+-] ?\d|x ?\d|(?:and|or|with|plus|each|squares?|credits|armor(?! prof))\b)/i;
/** A bonus, a bracket or a bare number, which no more words would follow. */
const ENDS_WHOLE = /[+-] ?\d+†?$|\)$|^[\d,]+$|^-$/;
const UNKNOWN_LABEL = /^[a-z' ]{3,30}:/i;
const NAME_END = /[,;(+\d]| with | and | or /i;
const SENTENCE_START =
  /(?<=[a-z\d]{3}\.|■\.) (?=\S)| (?=(?:The|An?|It|They|He|She|This|These) [a-z])/g;
/** A shorter line than this was not broken for want of room. */
const NARROWEST = 16;
/** Letters differ in width, so a full line can have fewer of them than another. */
const NEARLY = 0.8;
const NEAR = 200;

/** A block's text, and how its lines are wrapped. */
export class Wraps {
  /** The usual length of the lines that are plainly wrapped. Infinity if none is. */
  readonly #width: number;
  /** It is neither all in capitals nor all in small letters. */
  readonly hasCapitals: boolean;

  /** `outer` is the text on one line, with its brackets blacked out. */
  constructor(
    readonly lined: string,
    readonly outer: string,
    readonly lookup: Lookup,
  ) {
    this.hasCapitals = /\b(?:Ref|Speed)/.test(lined);
    const widths = [...lined.matchAll(/^.+(?=\n)/gm)]
      .filter(({ 0: line, index }) => outer[index + line.length] === "■" || line.endsWith(","))
      .map(([line]) => Math.max(line.length, NARROWEST))
      .sort((a, b) => a - b);
    this.#width = widths[Math.floor(widths.length / 2)] ?? Infinity;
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

  /** Whether the value goes on past the line break at `at`. */
  #goesOn(kind: Label["kind"], from: number, at: number, to: number): boolean {
    const above = this.lined.slice(Math.max(from, at - NEAR), at);
    const rest = this.lined.slice(at + 1, Math.min(to, at + NEAR));
    const [below = ""] = rest.split("\n");
    if (!below || this.outer[at] === "■") return true;
    const isCaption = /^[A-Z ]{5,}$/.test(below) && /[a-z]/.test(above);
    if (isCaption || UNKNOWN_LABEL.test(below)) return false;
    if (kind === "sentence") return !above.endsWith(".") && this.#looksWrapped(at, below);
    if (kind === "attack" && /(?:\bor|\) and)$/i.test(above)) return hasFigures(rest);

    if (LEAVES_OPEN.test(above)) return true;
    // Where there are capitals at all, a paragraph starts with one.
    if (isProse(below) && (/^[A-Z]/.test(below) || !this.hasCapitals)) return false;
    if (CARRIES_ON.test(below)) return true;
    const last =
      withoutBrackets(above)
        .split(/[,;/]| with /)
        .at(-1) ?? "";
    if (/[a-z]$/i.test(above) && this.#splitsName(last, below)) return true;
    if (kind === "text" && this.#startsClass(above, below)) return true;
    const isWhole =
      kind === "text"
        ? /(?:\d squares?|none)$/i.test(above)
        : ENDS_WHOLE.test(above) ||
          ((kind !== "attack" || above.includes(" with ")) && this.#isWholeName(last));
    return !isWhole && this.#looksWrapped(at, below);
  }

  #looksWrapped(at: number, below: string): boolean {
    const line =
      this.lined
        .slice(Math.max(0, at - NEAR), at)
        .split("\n")
        .at(-1) ?? "";
    const [word = ""] = below.split(" ");
    const isFull = line.length + word.length >= NEARLY * this.#width;
    return isFull || (line.length >= NARROWEST && /^[\p{Ll}\d]/u.test(word));
  }

  /** The name of a class or a species often starts another, as in "Jedi robes". */
  #isWholeName(name: string): boolean {
    const type = this.lookup.typeOf(name);
    return type !== undefined && type !== "class" && type !== "species";
  }

  #splitsName(last: string, below: string): boolean {
    const [next = ""] = below.split(NAME_END);
    const starts = [last, last.split(" ").at(-1)];
    return next !== "" && starts.some((start) => this.lookup.typeOf(`${start} ${next}`));
  }

  /** As in "Medium Human" above "soldier 4". */
  #startsClass(above: string, below: string): boolean {
    const name = /([a-z]+) \d{1,2}\b/i.exec(below)?.[1];
    return !/\d$/.test(above) && name !== undefined && this.lookup.typeOf(name) === "class";
  }
}
