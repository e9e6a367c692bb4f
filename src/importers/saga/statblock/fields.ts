import { outsideBrackets } from "./brackets.ts";
import { type Label, type LabelId, LABELS } from "./labels.ts";
import { hasSentenceWord } from "./prose.ts";
import { Wraps } from "./wraps.ts";

/** A label with all the text up to the next one, so that a block's fields hold all of its text. */
export interface Field {
  id: LabelId;
  label: string;
  value: string;
  /** The lines after the value, which are no part of it. */
  rest: string;
  /** It comes a second time, as from the next column of a scan. */
  isRepeat: boolean;
}

interface Match {
  id: LabelId;
  at: number;
  /** Where its value starts. */
  from: number;
  hasColon: boolean;
  startsLine: boolean;
}

const IDS = Object.keys(LABELS).filter((id): id is LabelId => id in LABELS);
const ANY_LABEL = new RegExp(
  `\\b(?:${IDS.map((id) => `(?<${id}>${LABELS[id].spelt})`).join("|")})(?![a-z'])(?<colon>:)? ?`,
  "gi",
);
const HAS_ATTACK = /^(?:by weapon|[^.,;()]{1,50}[+-]\d{1,2}\S? \((?:\d{1,2}d\d|see))/i;

/** Cuts one block at its labels. The first field is its size line, which has none. */
export function findFields(lined: string, isKnown: (name: string) => boolean): Field[] {
  const wraps = new Wraps(lined, outsideBrackets(lined.replaceAll("\n", " ")), isKnown);
  const found = [{ id: "size", at: 0, from: 0, isRepeat: false } as const, ...findLabels(wraps)];
  return found.map(({ id, at, from, isRepeat }, index) => {
    const to = found[index + 1]?.at ?? lined.length;
    const end = wraps.endOfValue(LABELS[id].kind, from, to);
    return {
      id,
      label: lined.slice(at, from).replaceAll("\n", " "),
      value: lined.slice(from, end).trim(),
      rest: lined.slice(end, to).trim(),
      isRepeat,
    };
  });
}

/** The words that are spelt as labels, outside brackets. */
function matchesIn({ lined, outer }: Wraps): Match[] {
  return [...lined.replaceAll("\n", " ").matchAll(ANY_LABEL)].flatMap((match) => {
    const { index: at, groups = {} } = match;
    const id = IDS.find((each) => groups[each]);
    if (!id || (outer[at] === "■" && id !== "flatFooted")) return [];
    const from = at + match[0].length;
    return { id, at, from, hasColon: !!groups.colon, startsLine: lined[at - 1] === "\n" };
  });
}

/** Tells the labels from the same words in names and in prose. */
function findLabels(wraps: Wraps): (Match & { isRepeat: boolean })[] {
  const { lined, outer } = wraps;
  const matches = matchesIn(wraps);
  const withColon = new Set(matches.filter(({ hasColon }) => hasColon).map(({ id }) => id));
  const found: (Match & { isRepeat: boolean })[] = [];
  const seen = new Set<LabelId>();
  let [inProse, isOver, scanned] = [false, false, 0];

  for (const match of matches) {
    const { id, at, from, hasColon, startsLine } = match;
    const { kind, starts, repeats, optional }: Label = LABELS[id];
    const last = found.at(-1);
    const lastKind = last && LABELS[last.id].kind;
    inProse ||= /[a-z]{3}\. /i.test(outer.slice(scanned, at));
    isOver ||= inProse && seen.has("str");
    scanned = at;

    const since = outer.slice(Math.max(last?.from ?? 0, at - 80), at).trimEnd();
    const value = lined.slice(from, from + 90).replaceAll("\n", " ");
    const fits = starts?.test(value) ?? true;
    const inSentence = /\b(?:the|a|their|its|his|her|whose|such)$/i.test(since);
    const isEntry = lastKind === "list" && (since.endsWith(",") || (!since && !startsLine));
    const standsOut = hasColon || (startsLine && !inSentence);

    if (seen.has(id) && !repeats) {
      // "Initiative +9" can start a line of skills, and a line of prose can start with any word.
      const isSkill = id === "initiative" && last?.id === "skills" && !hasColon;
      const followsLabel = kind === "number" && (last?.isRepeat || lastKind === "heading") && !since;
      const isSmall = kind !== "number" && /[a-z]/.test(lined[at] ?? "");
      const amongRepeats = kind === "number" && last?.isRepeat && /^[^a-z]*$/i.test(since);
      if ((standsOut || followsLabel || amongRepeats) && fits && !isEntry && !isSkill && !isSmall)
        found.push({ ...match, isRepeat: true });
      continue;
    }

    const runsOn = lastKind === "list" && !since.endsWith(";");
    if (optional && (isOver || (!standsOut && (runsOn || hasSentenceWord(since))))) continue;
    // As in "share talent (Evasion)".
    const inName = kind === "list" && id !== "powers" && (withColon.has(id) || value[0] === "(");
    // Among the numbers, a label with a damaged value is still a label, so that it can be reported.
    const amongNumbers =
      kind === "number" &&
      !inProse &&
      (lastKind === "heading" ||
        (lastKind === "number" && /[;,(]$/.test(lined.slice(Math.max(0, at - 2), at).trim())));
    const strayed =
      ((inProse || inSentence) && kind !== "number" && !startsLine) ||
      (kind === "attack" && seen.has("baseAttack") && !HAS_ATTACK.test(value));
    const isLabel = hasColon
      ? id !== "gunDamage" || last?.id === "gunAttack"
      : !isEntry && !strayed && !(inName && !repeats) && (fits || amongNumbers);
    if (!isLabel) continue;
    found.push({ ...match, isRepeat: kind === "attack" && !!last?.isRepeat });
    seen.add(id);
    inProse = false;
  }
  return found;
}
