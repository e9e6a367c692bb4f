import { withoutBrackets } from "./brackets.ts";

/** Words that a sentence needs, and that no name of a feat or a thing has. */
const SENTENCE_WORD =
  /\b(?:is|are|was|were|has|have|had|can|cannot|may|must|might|would|could|does|been|they|he|she|you|its|their|his|her|this|these|those|that|which|who|when|while|if|because|but|also)\b(?!-)/i;
/** Words that names have too, as in "Strong in the Force". */
const LINKING_WORD = /\b(?:the|an?|of|in|on|to|for|from|by|as|at|into|than|it)\b(?!-)/gi;
const FULL_STOP = /[.!?]["')]{0,2}$/;
/** No line needs more of its text to show what it is. */
const SAMPLE = 400;

/** Whether it has a bonus, dice or a challenge level. */
export function hasFigures(words: string): boolean {
  return /(?:\+|(?<![\w.])-)\d|\dd\d|\bCL[ .]?\d/i.test(words);
}

export function hasSentenceWord(words: string): boolean {
  return SENTENCE_WORD.test(words);
}

export function endsSentence(words: string): boolean {
  return FULL_STOP.test(words.slice(-3));
}

/** Whether a line, or an entry of a list, reads as a sentence or as part of one. */
export function isProse(line: string): boolean {
  // A note in brackets is often a sentence, and can run over from one line to the next.
  const bare = withoutBrackets(line.slice(0, SAMPLE)).replace(/^[^(]*\)|\(.*/g, "");
  const words = bare.match(/\p{L}[\p{L}'-]*/gu) ?? [];
  const links = bare.match(LINKING_WORD)?.length ?? 0;
  const isList = bare.split(/[,;]/).length > words.length / 3;
  if (words.length < 3) return false;
  if (hasSentenceWord(bare)) return links > 0 || words.length >= 5 || endsSentence(line);
  const small = words.filter((word) => /^\p{Ll}/u.test(word)).length;
  if (endsSentence(line)) return (links > 1 && small - links > 1) || (!isList && !hasFigures(line));
  return !isList && links > Number(hasFigures(line)) && small >= 5;
}

/** For each line, whether it is part of a paragraph. The first and last lines of one can be too short to tell alone. */
export function inParagraphs(lines: string[]): boolean[] {
  const prose = lines.map(isProse);
  return lines.map((line, index) => {
    const ends = prose[index - 1] === true && !endsSentence(lines[index - 1] ?? "");
    const starts = prose[index + 1] === true && /^\p{Ll}/u.test(lines[index + 1] ?? "");
    return prose[index] === true || ((ends || starts) && (endsSentence(line) || !hasFigures(line)));
  });
}
