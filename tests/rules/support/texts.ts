import { english } from "../../../tools/build/language.ts";
import { words } from "./words.ts";

const keysIn = (node) =>
  Object.entries(node).flatMap(([part, value]) =>
    typeof value === "string" ? [part] : keysIn(value).map((rest) => `${part}.${rest}`),
  );

const ENDINGS = new Set(
  keysIn(english()).flatMap((key) =>
    key.split(".").map((_, index, parts) => parts.slice(index).join(".")),
  ),
);

/**
 * Matches a text whose key ends with these parts, and that has these arguments among its own.
 * Use it inside `toEqual` and `toContainEqual`. An argument that is itself a text is given as
 * another `said`, as the end of its key or, if a user wrote it, as its words.
 */
export function said(key, args = {}) {
  // A key that no text can have would let `not` pass whatever the rules did.
  if (!ENDINGS.has(key)) throw new Error(`No key in lang/ ends with ${key}.`);
  return new Said(key, args);
}

class Said {
  constructor(key, args) {
    this.key = key;
    this.args = args;
  }

  asymmetricMatch(text) {
    if (!`.${text?.key}`.endsWith(`.${this.key}`)) return false;
    return Object.entries(this.args).every(([name, wanted]) => {
      const value = text.args?.[name];
      if (value === undefined) throw new Error(`${text.key} has no argument "${name}".`);
      return fits(value, wanted);
    });
  }
}

function fits(value, wanted) {
  if (wanted instanceof Said) return wanted.asymmetricMatch(value);
  if (typeof value !== "object") return value === wanted;
  return isVerbatim(value) ? value.args.words === wanted : said(wanted).asymmetricMatch(value);
}

const isVerbatim = ({ key }) => key === "BB.Verbatim";

/** The last part of a text's key or, if a user wrote it, its words. */
export const idOf = (text) => (isVerbatim(text) ? text.args.words : text.key.split(".").at(-1));

/** The same text, once it is known that lang/ has its key and that no argument is missing. */
export function checked(text) {
  words(text);
  return text;
}

/** Whether this text is one of these, or an argument of one at any depth. */
export function says(texts, key, args) {
  const wanted = said(key, args);
  const holds = (text) =>
    wanted.asymmetricMatch(text) || Object.values(text.args ?? {}).some(holds);
  return texts.some(holds);
}

/** The lines of a card that have this text. */
export function linesSaying(lines, key, args) {
  const wanted = said(key, args);
  return lines.filter(({ text }) => wanted.asymmetricMatch(checked(text)));
}
