import { Problem } from "../../../rules/core/text.ts";
import { SIZES } from "../../../rules/saga/sizes.ts";
import { plainText } from "./plain-text.ts";

export const MOST_BLOCKS = 2000;
const LONGEST_NAME = 80;

const SIZE = `(?:${SIZES.values.join("|")})`;
const CHALLENGE = new RegExp(
  `\\(?\\b(?:CL|challenge level)[\\s,.:]{0,2}(\\w{1,2}|\\?)?\\b\\)?(?=[^.]{0,40}?\\b${SIZE}\\b)`,
  "gi",
);
const OPENING = /\binit(?:iative)?:?\s?[+-]?\s?\d{1,2}\W{0,3}senses\b/gi;
/** A name can start with a size too, but then its challenge level and its real size follow. */
const REST_OF_NAME = `[^\\n\\d]{0,${LONGEST_NAME}}\\bCL\\b[^.]{0,45}?\\b${SIZE}\\b`;
const SIZE_LINE = new RegExp(
  `(?<=^|\\n)${SIZE}\\b(?!${REST_OF_NAME})(?=[^.]{0,200}?\\b(?:init|ref))`,
  "gi",
);
const SIZE_WORD = new RegExp(`\\b${SIZE}\\b`, "i");
/** The most text that there is between a block's heading and its initiative. */
const HEAD = 300;

/** One stat block of a paste. */
export interface Block {
  /** Blank if none was found. */
  name: string;
  /** It ran on from the block before, with no line break to say where it starts. */
  nameIsGuess: boolean;
  /** The challenge level as it is printed, label and all. */
  challenge: string;
  /** From its size on. */
  body: string;
  /** As it was pasted. */
  pasted: string;
}

/** A block starts at a challenge level that a size follows, at a line that starts with a size, or at an initiative. */
export function findBlocks(pasted: string): Block[] {
  const { lined, breaks } = plainText(pasted);
  const marks = Object.entries({ challenge: CHALLENGE, size: SIZE_LINE, opening: OPENING })
    .flatMap(([kind, pattern]) =>
      [...lined.matchAll(pattern)].map(({ index, 0: found }) => ({ at: index, kind, found })),
    )
    .sort((a, b) => a.at - b.at);
  const starts = marks.filter(({ at, kind }, index) => {
    const before = marks[index - 1];
    if (!before || before.kind === "opening") return true;
    // An initiative belongs to the heading before it, however far down it is.
    return (
      kind !== "opening" &&
      (at - before.at > HEAD || (kind === "challenge" && before.kind === "challenge"))
    );
  });
  if (starts.length > MOST_BLOCKS)
    throw new Problem("SAGA.Import.Problem.tooManyBlocks", { most: MOST_BLOCKS });
  if (starts.length === 0) starts.push({ at: 0, kind: "size", found: "" });

  const heads = starts.map(({ at, kind, found }, index) => {
    const floor = Math.max(at - HEAD, index > 0 ? (starts[index - 1]?.at ?? 0) + 1 : 0);
    const size = kind === "opening" ? lined.slice(floor, at).search(SIZE_WORD) : -1;
    const end = size < 0 ? at : floor + size;
    const { name, from, runsOn } = nameBefore(lined.slice(floor, end), floor === 0 && index === 0);
    const named = kind !== "opening" || size >= 0;
    const challenge = kind === "challenge" ? found : "";
    return {
      name: named ? name : "",
      nameIsGuess: runsOn,
      challenge,
      start: named ? floor + from : end,
      bodyAt: end + challenge.length,
    };
  });

  const lines = pasted.split("\n");
  const lineAt = new Map(breaks.map(({ at, line }) => [at + 1, line]));
  return heads.map(({ start, bodyAt, ...head }, index) => {
    const next = heads[index + 1]?.start;
    const [first, last] = [
      index === 0 ? 0 : lineAt.get(start),
      next === undefined ? lines.length : lineAt.get(next),
    ];
    const shareLines = first === undefined || last === undefined;
    return {
      ...head,
      body: lined.slice(bodyAt, Math.max(bodyAt, next ?? lined.length)).trim(),
      pasted: (shareLines ? lined.slice(start, next) : lines.slice(first, last).join("\n")).trim(),
    };
  });
}

/** The name is the last line or sentence before the heading's other parts. */
function nameBefore(
  before: string,
  atTop: boolean,
): { name: string; from: number; runsOn: boolean } {
  const kept = before.trimEnd().replace(/\s?\bstatistics$/i, "");
  const cut = Math.max(
    kept.lastIndexOf("\n") + 1,
    ...[...kept.matchAll(/[a-z]{4}[.!?] /gi)].map(({ index, 0: end }) => index + end.length),
  );
  const runsOn = (cut === 0 && !atTop) || kept.length - cut > LONGEST_NAME;
  const from = runsOn
    ? kept.length - (/(?: [A-Z][^\s,;:()]{0,20}){1,5}$/.exec(kept)?.[0].length ?? 0)
    : cut;
  return { name: kept.slice(from).trim(), from, runsOn };
}
