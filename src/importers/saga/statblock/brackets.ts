/** A bracket that stays open for longer than this has lost its partner. */
const LONGEST = 250;

/** The text with each pair of brackets, and all that is in it, blacked out. */
export function outsideBrackets(words: string): string {
  const letters = words.split("");
  const open: number[] = [];
  for (const { 0: bracket, index } of words.matchAll(/[()]/g)) {
    const start = bracket === ")" ? open.pop() : void open.push(index);
    if (start !== undefined && index - start <= LONGEST) letters.fill("■", start, index + 1);
  }
  return letters.join("");
}

/** Splits where the pattern matches outside brackets. Each part has the separator that came before it. */
export function splitOutside(words: string, separator: RegExp): { after: string; part: string }[] {
  const cuts = [...outsideBrackets(words).matchAll(separator)];
  return [undefined, ...cuts].map((cut, index) => ({
    after: cut?.[0].trim().toLowerCase() ?? "",
    part: words.slice(cut ? cut.index + cut[0].length : 0, cuts[index]?.index).trim(),
  }));
}

/** The entries of a list. A comma within a number is no separator. */
export function entriesOf(words: string): string[] {
  return splitOutside(words, /;|,(?!\d{3})/g)
    .map(({ part }) => part)
    .filter(Boolean);
}

export function withoutBrackets(words: string): string {
  return outsideBrackets(words)
    .replace(/[■\s]+/g, " ")
    .trim();
}

/** What is in the outermost brackets, pair by pair. */
export function inBrackets(words: string): string[] {
  return [...outsideBrackets(words).matchAll(/■+/g)].map(({ 0: run, index }) =>
    words.slice(index + 1, index + run.length - 1).replaceAll("\n", " "),
  );
}
