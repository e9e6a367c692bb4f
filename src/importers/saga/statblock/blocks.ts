import { UserError } from "../../../rules/core/text.ts";
import { SIZES } from "../../../rules/saga/model/sizes.ts";
import { type LabelId, LABELS } from "./labels.ts";
import { plainText } from "./plain-text.ts";
import { hasFigures, inParagraphs, isProse } from "./prose.ts";
import { CHALLENGE, findTitle, LATE_CHALLENGE, type Title } from "./title.ts";

export const MOST_BLOCKS = 2000;
/** In characters. */
const LONGEST_TEXT = 1024 * 1024;
/** The most text that there is between a size and the first statistic, and between a name and its size. */
const NEAR = 300;
const LONGEST_PARAGRAPH = 3000;

const ANY_SIZE = new RegExp(`\\b(?:${SIZES.values.join("|")})\\b`, "gi");
const ENDS_TITLE = new RegExp(`${CHALLENGE}[^\\w.]{0,4}$`, "i");
const CHALLENGE_LAST = new RegExp(`${CHALLENGE}(?=\\n|\\s$)`, "gi");

const withNumber = (...ids: LabelId[]): string =>
  `\\b(?:${ids.map((id) => LABELS[id].spelt).join("|")}):?\\s?[+-]?\\s?\\d`.replace(
    / (?!\?)/g,
    "\\s",
  );
/** The initiative that opens a block's statistics, and not the one among its skills. */
const OPENING =
  "\\binit(?:iative)?:?\\s?[+-]?\\s?\\d{1,2}\\W{0,3}senses\\b|^(?:init:?|initiative:) ?[+-]?\\d";
const STATISTIC = new RegExp(
  `(?<opening>${OPENING})|(?<reflex>${withNumber("reflex")})|${withNumber("fortitude", "hp", "threshold")}`,
  "gim",
);
const NAME_ALONE = /(?:^|\n)(\p{Lu}[^\n,;:+\d]{1,60})\n$/u;
const printing = (id: LabelId): RegExp => new RegExp(withNumber(id), "i");
const DEFENSES = [printing("reflex"), printing("fortitude"), printing("threshold")];
const TELLING = [...DEFENSES, printing("hp"), printing("baseAttack"), printing("initiative")];

/** One stat block of a paste. All of the paste's text is in one block or another. */
export interface Block extends Title {
  /** The text above it, if it is the first. */
  before: string;
  /** The lines that touch its name: the one above, which may be part of it, and those before its size. */
  beside: string;
  /** From its size on. */
  body: string;
  /** What follows it and starts like a block, but is none. */
  after: string;
  /** As it was pasted. */
  pasted: string;
}

interface Head extends Title {
  start: number;
  /** It has a challenge level or a size. */
  isTitled: boolean;
  between: string;
  bodyAt: number;
}

export function findBlocks(input: string): Block[] {
  if (input.length > LONGEST_TEXT) throw new UserError("SAGA.Import.Problem.textTooLong");
  if (!input.trim()) throw new UserError("SAGA.Import.Problem.empty");
  const pasted = input.replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n");
  const { lined, breaks } = plainText(pasted);
  // An initiative with neither a title nor defenses is a stray line, and ends no block.
  const all = findHeads(lined).filter(
    ({ isTitled, bodyAt }, index, found) =>
      isTitled || isStatBlock(lined.slice(bodyAt, found[index + 1]?.start)),
  );
  const heads = all
    .map((head, index) => ({ ...head, end: all[index + 1]?.start ?? lined.length }))
    .filter(({ bodyAt, end }) => isStatBlock(lined.slice(bodyAt, end)));
  if (heads.length === 0) throw new UserError("SAGA.Import.Problem.noBlock");
  if (heads.length > MOST_BLOCKS)
    throw new UserError("SAGA.Import.Problem.tooManyBlocks", { most: MOST_BLOCKS });

  const lines = pasted.split("\n");
  const lineAt = new Map(breaks.map(({ at, line }) => [at + 1, line]));
  return heads.map(({ name, nameIsGuess, challenge, start, between, bodyAt, end }, index) => {
    const next = heads[index + 1]?.start;
    const [first, last] = [
      index === 0 ? 0 : lineAt.get(start),
      next === undefined ? lines.length : lineAt.get(next),
    ];
    const shareLines = first === undefined || last === undefined;
    const above = index === 0 ? lined.slice(0, start).trim().split("\n") : [];
    const touches = /^[^#=]*\p{L}[^#=]*$/u.test(lines[(lineAt.get(start) ?? 0) - 1] ?? "");
    const nearest = touches && inParagraphs(above).at(-1) === false ? above.splice(-1) : [];
    return {
      name,
      nameIsGuess,
      challenge,
      before: above.join("\n"),
      beside: [...nearest, between].join("\n"),
      body: lined.slice(bodyAt, end).trim(),
      after: lined.slice(end, next).trim(),
      pasted: (shareLines ? lined.slice(start, next) : lines.slice(first, last).join("\n")).trim(),
    };
  });
}

function isStatBlock(body: string): boolean {
  const found = TELLING.filter((pattern) => pattern.test(body));
  return found.length > 1 && DEFENSES.some((pattern) => found.includes(pattern));
}

/** Looks back from each statistic for a title or a size line, which starts a new block. So does a second initiative. */
function findHeads(lined: string): Head[] {
  const heads: Head[] = [];
  let [floor, hasOpening, hasReflex] = [0, false, false];
  for (const { index: at, 0: found, groups = {} } of lined.matchAll(STATISTIC)) {
    const [isOpening, isReflex] = [!!groups.opening, !!groups.reflex];
    const gap = lined.slice(floor, at);
    const isFirst = heads.length === 0;
    const mustOpen = isOpening && (isFirst || hasOpening);
    const mayOpen = isOpening || (isReflex && (isFirst || hasReflex));
    const bodyAt =
      (isOpening || isReflex ? sizeLineIn(gap) : titledSizeIn(gap)) ??
      (mayOpen ? titleEndIn(gap, isOpening) : undefined) ??
      (mustOpen ? sizesNearEnd(gap)[0] : undefined);
    if (bodyAt !== undefined || mustOpen) {
      heads.push(
        bodyAt === undefined
          ? untitled(gap, at)
          : headAt(lined, floor + bodyAt, heads.at(-1)?.bodyAt),
      );
      [hasOpening, hasReflex] = [false, false];
    }
    hasOpening ||= isOpening;
    hasReflex ||= isReflex;
    floor = at + found.length;
  }
  return heads.length > 0 ? heads : [untitled("", 0)];
}

/** A block that starts at its initiative. A line of mere words above that is likely its name. */
function untitled(gap: string, bodyAt: number): Head {
  const line = NAME_ALONE.exec(gap.slice(-NEAR))?.[1] ?? "";
  const name = isProse(line) ? "" : line;
  const start = name ? bodyAt - name.length - 1 : bodyAt;
  return { name, nameIsGuess: true, challenge: "", start, isTitled: false, between: "", bodyAt };
}

function headAt(lined: string, bodyAt: number, lastBodyAt: number | undefined): Head {
  const floor = Math.max(bodyAt - LONGEST_PARAGRAPH, lastBodyAt ?? 0);
  const { from, ...title } = findTitle(lined.slice(floor, bodyAt), floor === 0);
  return { ...title, start: floor + from, isTitled: true, bodyAt };
}

// Each of these takes the text between two statistics, and gives a place in it.

/** The last size that follows a challenge level. */
function titledSizeIn(gap: string): number | undefined {
  return [...gap.matchAll(ANY_SIZE)].findLast(
    ({ index }) =>
      ENDS_TITLE.test(gap.slice(Math.max(0, index - 40), index)) && !startsProse(gap, index),
  )?.index;
}

/** The same, or else a size that starts a line or a sentence just above the statistic. */
function sizeLineIn(gap: string): number | undefined {
  const titled = titledSizeIn(gap);
  const bare = sizesNearEnd(gap).findLast((at) =>
    /(?:^|[^,]\n|[a-z][.!?] )$/i.test(gap.slice(Math.max(0, at - 3), at)),
  );
  const isLater =
    titled === undefined || (bare !== undefined && hasFigures(gap.slice(titled, bare)));
  return isLater ? bare : titled;
}

/** The sizes from which the text could be the top of a block. */
function sizesNearEnd(gap: string): number[] {
  const from = Math.max(0, gap.length - NEAR);
  return [...gap.slice(from).matchAll(ANY_SIZE)]
    .map(({ index }) => from + index)
    .filter((at) => {
      const top = gap.slice(at).replace(LATE_CHALLENGE, "");
      return !hasFigures(top) && !startsProse(gap, at) && !/[a-z]{3}\.\s/i.test(top);
    });
}

function startsProse(gap: string, at: number): boolean {
  return isProse(gap.slice(at, at + NEAR).split("\n")[0] ?? "");
}

/** The end of a title that has no size line beneath it. A scan can leave a challenge level alone on any line. */
function titleEndIn(gap: string, mayStandAlone: boolean): number | undefined {
  const from = Math.max(0, gap.length - NEAR);
  const last = [...gap.slice(from).matchAll(CHALLENGE_LAST)].at(-1);
  if (!last || (!mayStandAlone && gap[from + last.index - 1] === "\n")) return undefined;
  return from + last.index + last[0].length;
}
