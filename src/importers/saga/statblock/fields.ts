import type { Lookup } from "../lookup.ts";
import { outsideBrackets } from "./brackets.ts";
import { type Label, type LabelId, LABELS } from "./labels.ts";
import { hasSentenceWord, isProse } from "./prose.ts";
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
  /** For a gun's attack bonus, words that end with the gun's name. */
  heading: string;
}

interface Match {
  id: LabelId;
  at: number;
  /** Where its value starts. */
  from: number;
  /** The start of the text after it. */
  value: string;
  /** The same, up to the end of its first entry or line. */
  firstEntry: string;
  /** That text starts as the label's value should. */
  fits: boolean;
  hasColon: boolean;
  startsLine: boolean;
  followsSeparator: boolean;
  /** It starts with a small letter, in a block whose labels have capitals. */
  isSmall: boolean;
}

interface Found extends Match {
  isRepeat: boolean;
}

const IDS = Object.keys(LABELS).filter((id): id is LabelId => id in LABELS);
const ANY_LABEL = new RegExp(
  `\\b(?:${IDS.map((id) => `(?<${id}>${LABELS[id].spelt})`).join("|")})(?![a-z'])(?<colon>:)? ?`,
  "gi",
);
const ARTICLE_LAST = /(?<![\w'])(?:the|a|their|its|his|her|whose|such)$/i;
const HAS_ATTACK = /^(?:by weapon|[^.,;()]{1,50}[+-]\d{1,2}\S? \((?:\d{1,2}d\d|see))/i;

/** Cuts one block at its labels. The first field is its size line, which has none. */
export function findFields(lined: string, lookup: Lookup): Field[] {
  const wraps = new Wraps(lined, outsideBrackets(lined.replaceAll("\n", " ")), lookup);
  const found = [{ id: "size", at: 0, from: 0, isRepeat: false } as const, ...findLabels(wraps)];
  const fields = found.map(({ id, at, from, isRepeat }, index) => {
    const to = found[index + 1]?.at ?? lined.length;
    const end = wraps.endOfValue(LABELS[id].kind, from, to);
    return {
      id,
      label: lined.slice(at, from).replaceAll("\n", " "),
      value: lined.slice(from, end).trim(),
      rest: lined.slice(end, to).trim(),
      isRepeat,
      heading: "",
    };
  });
  for (const [index, field] of fields.entries()) {
    const above = fields[index - 1];
    if (above && field.id === "gunAttack") field.heading = takeGunHeading(above);
  }
  return fields;
}

/** A gun's name and who fires it stand above its attack bonus. With no line of their own, they end the value above. */
function takeGunHeading(above: Field): string {
  if (!above.rest) return above.value;
  const lines = above.rest.split("\n");
  const crewed = lines.findLastIndex((line) => /(?:pilot|gunners?)\)$/i.test(line));
  const last = crewed < 0 ? lines.length - 1 : crewed;
  const isWrapped = /,$|\([^)]*$/.test(lines[last - 1] ?? "") || lines[last]?.startsWith("(");
  const first = isWrapped ? Math.max(0, last - 1) : last;
  const heading = lines.splice(first, last - first + 1).join(" ");
  above.rest = lines.join("\n");
  // Its first words may have been taken for the end of that value.
  return first === 0 ? `${above.value} ${heading}` : heading;
}

/** The words that are spelt as labels, outside brackets. */
function matchesIn({ lined, outer, hasCapitals }: Wraps): Match[] {
  const flat = lined.replaceAll("\n", " ");
  return [...flat.matchAll(ANY_LABEL)].flatMap((match) => {
    const { index: at, groups = {} } = match;
    const id = IDS.find((each) => groups[each]);
    if (!id || (outer[at] === "■" && id !== "flatFooted")) return [];
    const from = at + match[0].length;
    const value = flat.slice(from, from + 90);
    const [firstEntry = ""] = lined.slice(from, from + 90).split(/[,;(+\n]/);
    const { starts }: Label = LABELS[id];
    return {
      id,
      at,
      from,
      value,
      firstEntry,
      fits: starts?.test(value) ?? !/^[,.;]/.test(value),
      hasColon: !!groups.colon,
      startsLine: lined[at - 1] === "\n",
      followsSeparator: /[;,(] ?$/.test(flat.slice(Math.max(0, at - 2), at)),
      isSmall: hasCapitals && /^[a-z]/.test(match[0]),
    };
  });
}

/** What has been found above a match. */
interface Context {
  last: Found | undefined;
  /** The end of the text since the last label, outside brackets. */
  since: string;
  seen: Set<LabelId>;
  /** A sentence has ended since the last label. */
  inProse: boolean;
  /** A sentence has ended since the ability scores. */
  isOver: boolean;
  /** The labels that have a colon somewhere in the block. */
  withColon: Set<LabelId>;
}

/** Tells the labels from the same words in names and in prose. */
function findLabels(wraps: Wraps): Found[] {
  const { outer } = wraps;
  const matches = matchesIn(wraps);
  const withColon = new Set(matches.filter(({ hasColon }) => hasColon).map(({ id }) => id));
  const found: Found[] = [];
  const seen = new Set<LabelId>();
  let [inProse, isOver, scanned] = [false, false, 0];

  for (const match of matches) {
    const { id, at } = match;
    const { kind, repeats }: Label = LABELS[id];
    const last = found.at(-1);
    inProse ||= /[a-z]{3}\. /i.test(outer.slice(scanned, at));
    isOver ||= inProse && seen.has("str");
    scanned = at;
    const since = outer.slice(Math.max(last?.from ?? 0, at - 80), at).trimEnd();
    const context = { last, since, seen, inProse, isOver, withColon };

    const isSecond = seen.has(id) && !repeats;
    if (!(isSecond ? isSecondLabel(match, context) : isLabel(match, context))) continue;
    // The attacks that follow another column's speed are that column's too.
    found.push({ ...match, isRepeat: isSecond || (kind === "attack" && !!last?.isRepeat) });
    seen.add(id);
    inProse = false;
  }
  return found;
}

function kindOf(match: Match | undefined): Label["kind"] | undefined {
  return match && LABELS[match.id].kind;
}

/** Whether it is a name in the list above it, as "Melee Defense" is among the feats. */
function isEntry({ startsLine }: Match, { last, since }: Context): boolean {
  return kindOf(last) === "list" && (since.endsWith(",") || (!since && !startsLine));
}

function isLabel(match: Match, context: Context): boolean {
  const { id, value, fits, hasColon, startsLine } = match;
  const { last, since, seen, inProse, isOver, withColon } = context;
  const { kind, optional, repeats }: Label = LABELS[id];
  const runsOn = kindOf(last) === "list" && !since.endsWith(";");
  const inSentence = ARTICLE_LAST.test(since);
  const standsOut = hasColon || (startsLine && !inSentence);
  if (optional && (isOver || (!standsOut && (runsOn || hasSentenceWord(since))))) return false;
  if (hasColon) return id !== "gunDamage" || last?.id === "gunAttack";
  if (isEntry(match, context)) return false;

  if (kind === "number") {
    // Among the numbers, a label with a damaged value is still a label, so that it can be reported.
    const follows = kindOf(last) === "number" && match.followsSeparator;
    return fits || (!inProse && (follows || kindOf(last) === "heading"));
  }
  // As in "share talent (Evasion)", or "Synchronized Systems" where labels have colons.
  const isInName =
    kind === "list" &&
    id !== "powers" &&
    ((!repeats && (withColon.has(id) || value.startsWith("("))) ||
      (withColon.has("hp") && !startsLine && /[a-z]$/i.test(since)));
  const isInProse =
    ((inProse || inSentence) && !startsLine) ||
    (seen.has("str") &&
      (match.isSmall || (kind === "list" && !repeats && hasSentenceWord(match.firstEntry)))) ||
    (!startsLine && seen.has("str") && last?.id !== "qualities" && isProse(since));
  const isLateAttack = kind === "attack" && seen.has("baseAttack") && !HAS_ATTACK.test(value);
  return fits && !isInName && !isInProse && !isLateAttack;
}

/** The same for a label that has been found already, which needs surer signs. */
function isSecondLabel(match: Match, context: Context): boolean {
  const { id, fits, hasColon, startsLine, isSmall } = match;
  const { last, since } = context;
  const isSkill = id === "initiative" && last?.id === "skills" && !hasColon;
  const isTractorBeam = id === "grapple" && (last?.id === "gunAttack" || last?.id === "gunDamage");
  if (!fits || isSkill || isTractorBeam || (!hasColon && isEntry(match, context))) return false;
  if (id === "flatFooted") return last?.id === "reflex";
  if (hasColon) return true;
  const standsOut = startsLine && !ARTICLE_LAST.test(since);
  if (kindOf(match) !== "number") return standsOut && !isSmall;
  const amongNumbers =
    kindOf(last) === "heading" || (kindOf(last) === "number" && !!last?.isRepeat);
  return standsOut || (amongNumbers && !/[a-z]/i.test(since));
}
