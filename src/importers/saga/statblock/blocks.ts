import { Problem } from "../../../rules/core/text.ts";
import { SIZES } from "../../../rules/saga/sizes.ts";
import { type LabelId, LABELS } from "./labels.ts";
import { plainText } from "./plain-text.ts";
import { hasFigures, isProse } from "./prose.ts";
import { CHALLENGE, findTitle, type Title } from "./title.ts";

export const MOST_BLOCKS = 2000;
/** In characters. */
const LONGEST_TEXT = 1024 * 1024;
/** The most text that there is between a size and the first statistic, and between a name and its size. */
const NEAR = 300;
const LONGEST_PARAGRAPH = 3000;

const SIZE = `\\b(?:${SIZES.values.join("|")})\\b`;
const ANY_SIZE = new RegExp(SIZE, "gi");
const SIZE_AFTER_CHALLENGE = new RegExp(`(?<=${CHALLENGE}[^\\w\\n]{0,4}\\n?)${SIZE}`, "gi");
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
const [DEFENSES, OTHERS] = (
  [
    ["reflex", "fortitude", "threshold"],
    ["hp", "baseAttack", "initiative"],
  ] as const
).map((ids) => ids.map((id) => new RegExp(withNumber(id), "i")));

/** One stat block of a paste. All of the paste's text is in one block or another. */
export interface Block extends Title {
  /** The text above its name, and that between its name and its size. */
  before: string[];
  /** From its size on. */
  body: string;
  /** What follows it and starts like a block, but is none. */
  after: string;
  /** As it was pasted. */
  pasted: string;
}

interface Head extends Title {
  start: number;
  between: string;
  bodyAt: number;
}

export function findBlocks(input: string): Block[] {
  if (input.length > LONGEST_TEXT) throw new Problem("SAGA.Import.Problem.textTooLong");
  if (!input.trim()) throw new Problem("SAGA.Import.Problem.empty");
  const pasted = input.replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n");
  const { lined, breaks } = plainText(pasted);
  const all = findHeads(lined);
  const heads = all
    .map((head, index) => ({ ...head, end: all[index + 1]?.start ?? lined.length }))
    .filter(({ bodyAt, end }) => isStatBlock(lined.slice(bodyAt, end)));
  if (heads.length === 0) throw new Problem("SAGA.Import.Problem.noBlock");
  if (heads.length > MOST_BLOCKS)
    throw new Problem("SAGA.Import.Problem.tooManyBlocks", { most: MOST_BLOCKS });

  const lines = pasted.split("\n");
  const lineAt = new Map(breaks.map(({ at, line }) => [at + 1, line]));
  return heads.map(({ start, between, bodyAt, end, ...title }, index) => {
    const next = heads[index + 1]?.start;
    const [first, last] = [
      index === 0 ? 0 : lineAt.get(start),
      next === undefined ? lines.length : lineAt.get(next),
    ];
    const shareLines = first === undefined || last === undefined;
    return {
      ...title,
      before: [index === 0 ? lined.slice(0, start).trim() : "", between],
      body: lined.slice(bodyAt, end).trim(),
      after: lined.slice(end, next).trim(),
      pasted: (shareLines ? lined.slice(start, next) : lines.slice(first, last).join("\n")).trim(),
    };
  });
}

function isStatBlock(body: string): boolean {
  const [defenses = 0, others = 0] = [DEFENSES, OTHERS].map(
    (patterns) => patterns?.filter((pattern) => pattern.test(body)).length,
  );
  return defenses > 0 && defenses + others > 1;
}

/** Looks back from each statistic for a title and a size line, which start a new block. So does a second initiative. */
function findHeads(lined: string): Head[] {
  const heads: Head[] = [];
  let [floor, hasOpened] = [0, false];
  for (const { index: at, 0: found, groups = {} } of lined.matchAll(STATISTIC)) {
    const { opening, reflex } = groups;
    const gap = lined.slice(floor, at);
    const bodyAt = bodyIn(gap, !!opening || !!reflex, !!opening && (hasOpened || !heads.length));
    if (bodyAt !== undefined) {
      heads.push(headAt(lined, floor + bodyAt, heads.at(-1)?.bodyAt));
      hasOpened = false;
    } else if (opening && (hasOpened || heads.length === 0)) heads.push(untitled(at));
    hasOpened ||= !!opening;
    floor = at + found.length;
  }
  return heads.length > 0 ? heads : [untitled(0)];
}

function untitled(at: number): Head {
  return { name: "", nameIsGuess: false, challenge: "", start: at, between: "", bodyAt: at };
}

function headAt(lined: string, bodyAt: number, lastBodyAt: number | undefined): Head {
  const floor = Math.max(bodyAt - LONGEST_PARAGRAPH, lastBodyAt ?? 0);
  const { from, ...title } = findTitle(lined.slice(floor, bodyAt), floor === 0);
  return { ...title, start: floor + from, bodyAt };
}

/**
 * Where a block's body starts in the text before a statistic. With no challenge level to go by, the
 * statistic must be one that comes first, and a size in the middle of a line needs a sure opening.
 */
function bodyIn(gap: string, comesFirst: boolean, opens: boolean): number | undefined {
  const titled = [...gap.matchAll(SIZE_AFTER_CHALLENGE)].at(-1)?.index;
  if (!comesFirst) return titled;

  const from = Math.max(gap.length - NEAR, titled ?? 0, 0);
  const near = gap.slice(from);
  const sizes = [...near.matchAll(ANY_SIZE)]
    .map(({ index }) => from + index)
    .filter((at) => isSizeLine(gap.slice(at)));
  const startsLine = sizes.findLast((at) => /(?:^|[^,]\n|[a-z][.!?] )$/i.test(gap.slice(0, at).slice(-3)));
  const challenge = [...near.matchAll(CHALLENGE_LAST)].at(-1);
  const afterTitle = challenge ? from + challenge.index + challenge[0].length : -1;
  const isUnread = titled !== undefined && hasFigures(gap.slice(titled, startsLine));
  if (titled !== undefined && !isUnread && afterTitle < titled) return titled;
  if (startsLine !== undefined && startsLine >= afterTitle) return startsLine;
  if (titled !== undefined && !opens) return titled;
  if (challenge && opens) return afterTitle;
  return titled ?? (opens ? sizes[0] : undefined);
}

/** Whether the text from a size to the first statistic could be the top of a block. */
function isSizeLine(words: string): boolean {
  const [line = ""] = words.split("\n");
  return !hasFigures(words) && !isProse(line) && !/[a-z]{3}\.\s/i.test(words);
}
