import { LARGEST_NUMBER } from "../../../rules/core/schema.ts";
import { signed, text, type Text } from "../../../rules/core/text.ts";
import { type Skill, SKILLS } from "../../../rules/saga/model/skills.ts";
import { ABILITIES, type Movement, MOVEMENTS } from "../../../rules/saga/model/terms.ts";
import { warning } from "../draft.ts";
import type { Lookup } from "../lookup.ts";
import { skillNamed } from "../names.ts";
import { type PrintedAttack, readAttackLines, toNumber } from "./attack-lines.ts";
import type { Block } from "./blocks.ts";
import { entriesOf, inBrackets, splitOutside, withoutBrackets } from "./brackets.ts";
import { type Field, findFields } from "./fields.ts";
import { withoutFootnotes } from "./footnotes.ts";
import { type PrintedGun, readGuns } from "./guns.ts";
import { type Heading, readHeading } from "./heading.ts";
import { type LabelId, labelName } from "./labels.ts";
import { hasSentenceWord, isProse } from "./prose.ts";
import { LATE_CHALLENGE } from "./title.ts";
import { reportUnread } from "./unread.ts";

const RANGES = {
  destinyPoints: [0, 999],
  forcePoints: [0, 999],
  darkSide: [0, 999],
  initiative: [-99, 99],
  reflex: [-20, 99],
  flatFooted: [-20, 99],
  fortitude: [0, 299],
  will: [0, 99],
  hp: [1, LARGEST_NUMBER],
  damageReduction: [0, 999],
  shieldRating: [0, 9999],
  threshold: [0, 999],
  breakDc: [0, 999],
  reach: [0, 99],
  baseAttack: [-20, 99],
  grapple: [-99, 399],
  str: [0, 599],
  dex: [0, 99],
  con: [0, 599],
  int: [0, 99],
  wis: [0, 99],
  cha: [0, 99],
} as const;

export type Figure = keyof typeof RANGES;

/** No list is read further than this. */
const MOST_ENTRIES = 200;
/** In words. */
const LONGEST_ENTRY = 12;

export interface PrintedSpeed {
  movement: Movement;
  squares: number;
  starship: boolean;
}

/** What one block says, before any rule is applied to it. */
export interface Printed extends Block, Heading {
  figures: Partial<Record<Figure, number>>;
  /** The abilities that are printed as a dash. */
  lacks: Figure[];
  speeds: PrintedSpeed[];
  skills: Partial<Record<Skill, number>>;
  lines: PrintedAttack[][];
  guns: PrintedGun[];
  /** The names that stand beside the numbers, such as "Block" after the defenses. */
  asides: string[];
  fields: Field[];
  warnings: Text[];
}

export function isFigure(id: string): id is Figure {
  return id in RANGES;
}

export function readBlock(block: Block, lookup: Lookup): Printed {
  const late = block.challenge ? "" : lateChallengeIn(block.body);
  const { bare, traits } = withoutFootnotes(mended(block.body.replace(late, ""), lookup));
  const all = findFields(bare, lookup);
  const fields = all.filter(({ isRepeat }) => !isRepeat);
  const kinds = new Set(fields.map(({ id }) => id));
  const warnings = reportUnread(block, all);
  const printed: Printed = {
    ...block,
    challenge: block.challenge || late,
    ...readHeading(all[0]?.value ?? "", kinds.has("crew") && !kinds.has("will")),
    fields,
    warnings,
    figures: {},
    lacks: [],
    speeds: [],
    skills: {},
    asides: traits,
    lines: readAttackLines(fields, warnings),
    guns: readGuns(fields).slice(0, MOST_ENTRIES),
  };
  for (const field of fields) {
    if (isFigure(field.id)) readFigure(printed, field.id, field);
    else if (field.id === "speed") readSpeeds(printed, field);
  }
  readSkills(printed);
  return printed;
}

/** Only above the defenses, for further down it may be the next column's. */
function lateChallengeIn(body: string): string {
  const [top = ""] = body.split(/\bRef/i, 1);
  return LATE_CHALLENGE.exec(top)?.[0] ?? "";
}

/** A scan mixes up the kinds of bracket, and a book breaks words and sums at the ends of lines. */
function mended(body: string, lookup: Lookup): string {
  return body
    .replace(/[[{]/g, "(")
    .replace(/[\]}]/g, ")")
    .replace(/(?<=,\s\d{1,3},)\n(?=\d{3}\scredits)/gi, "")
    .replace(/\b([a-z]{2,20})-\n([a-z]{2,20})/gi, (whole, start: string, end: string) =>
      lookup.hasWord(start + end) ? start + end : whole,
    );
}

export function fieldText({ fields }: Printed, id: LabelId): string {
  return fields.find((field) => field.id === id)?.value.replaceAll("\n", " ") ?? "";
}

/** The entries of a list, as far as where it runs into prose. */
export function listed({ fields, warnings }: Printed, id: LabelId): string[] {
  const entries = fields
    .filter((field) => field.id === id)
    .flatMap(({ value }) => {
      const all = entriesOf(id === "powers" ? value.replace(/^\([^()]{0,60}\):? ?/, "") : value);
      // A weakness is often a sentence, and is only kept as a reminder.
      const at = id === "qualities" ? -1 : all.findIndex(isSentence);
      if (at < 0) return all;
      warnings.push(warning("leftOut", labelName(id), all.slice(at).join(", ")));
      return all.slice(0, at);
    });
  if (entries.length > MOST_ENTRIES)
    warnings.push(
      warning("tooLong", labelName(id), entries[MOST_ENTRIES] ?? "", { most: MOST_ENTRIES }),
    );
  return entries
    .slice(0, MOST_ENTRIES)
    .map((entry) =>
      entry
        .replace(/(?<=\w-)\n/g, "")
        .replaceAll("\n", " ")
        .replace(id === "qualities" ? /\.$/ : /^and |\.$/gi, ""),
    )
    .filter((entry) => !/^(?:none|-*)$/i.test(entry));
}

function isSentence(entry: string): boolean {
  const bare = withoutBrackets(entry);
  return bare.split(" ").length > LONGEST_ENTRY || (hasSentenceWord(bare) && isProse(bare));
}

function readFigure(printed: Printed, id: Figure, { label, value }: Field): void {
  const [whole = "", written] =
    /^((?:[+-]\s?)?\d{1,6}(?:,\d{3})?)(?!\w|[.,]\d)†?|^(?:-{1,3}|none)(?![\w-])/i.exec(value) ?? [];
  const [least, most] = RANGES[id];
  const read = written === undefined ? NaN : toNumber(written);
  if (read >= least && read <= most) printed.figures[id] = read;
  else if (
    whole &&
    !written &&
    /^(?:str|dex|con|int|wis|cha|will|shieldRating|damageReduction|reach)$/.test(id)
  )
    printed.lacks.push(id);
  else return void printed.warnings.push(warning("unreadable", labelName(id), label + value));
  const rest = value.slice(whole.length);
  // As in "Will 17 (22 against the Force)".
  const exception = inBrackets(rest).find((words) => /\d/.test(words));
  if (exception && rest.trimStart().startsWith("("))
    printed.asides.push(`${label.replace(":", "")}${whole} (${exception})`);
  setAside(printed, id, rest, label + value);
}

/** Words beside a number are the names of feats and the like. More digits are something unread. */
function setAside({ asides, warnings }: Printed, id: LabelId, rest: string, quote: string): void {
  const entries = entriesOf(rest)
    .slice(0, MOST_ENTRIES)
    .map((entry) => entry.replace(/^[^\w+(]+|[\s(]+$/g, "").replaceAll("\n", " "));
  const isKnown = /^(?:\+\d{1,2} armor|fast healing \d{1,2}|regeneration \d{1,2}|squares?)$/i;
  const unread = (entry: string): boolean =>
    isSentence(entry) ||
    (/\d/.test(withoutBrackets(entry)) && !isKnown.test(withoutBrackets(entry)));
  // Nothing is printed beside an ability score.
  const isScore = ABILITIES.values.some((ability) => ability === id);
  if (entries.some(unread) || (isScore && /[a-z]{3}/i.test(withoutBrackets(rest))))
    warnings.push(warning("partly", labelName(id), quote));
  asides.push(
    ...entries.filter(
      (entry) => !unread(entry) && /^[\w+]../.test(entry) && !/^squares?\b/i.test(entry),
    ),
  );
}

const SPEED = /^(?:([a-z]+) )?(?:speed )?(\d{1,3})(?: ?(?:squares?|sq\.?)|$)(?!\w)/i;

function readSpeeds(printed: Printed, { label, value }: Field): void {
  const others = entriesOf(
    value
      .replaceAll("\n", " ")
      .replace(/^(?:immobile|stationary)/i, "0 squares")
      .replace(/(?<=squares)\//i, ","),
  ).flatMap((entry) => {
    const [whole, mode = "", squares] = SPEED.exec(entry) ?? [];
    if (!whole) return entry;
    // The mode comes first or in brackets, as "swim" or "swimming".
    const named = `${mode} ${/\((\w+)/.exec(entry)?.[1] ?? ""}`.toLowerCase();
    const movement =
      MOVEMENTS.values.find((each) => named.includes(each)) ??
      (/jet ?pack/i.test(entry) ? "fly" : "land");
    printed.speeds.push({ movement, squares: Number(squares), starship: /starship/i.test(entry) });
    return withoutBrackets(entry.slice(whole.length));
  });
  if (printed.speeds.length > 0) setAside(printed, "speed", others.join(";"), label + value);
  else printed.warnings.push(warning("unreadable", labelName("speed"), label + value));
}

const SKILL = /^(.{3,40}?) ?([+-] ?\d{1,2})(?![\w.])†?(.*)$/;

/** "Knowledge (tactics, technology) +9" is two skills. */
function eachKnowledge(entry: string): string[] {
  const [, fields, rest] = /^knowledge ?\(([^()]{1,200})\)(.*)/i.exec(entry) ?? [];
  return (
    fields?.split(/, ?(?:and )?| and /).map((field) => `Knowledge (${field})${rest}`) ?? [entry]
  );
}

/** Initiative, Perception and Use the Force are printed in two places, and the upper one counts. */
function readSkills(printed: Printed): void {
  const { skills, warnings, figures } = printed;
  const set = (skill: Skill, bonus: number, quote: string): void => {
    const taken = (skills[skill] ??= bonus);
    if (taken !== bonus)
      warnings.push(
        warning("twice", text(`${SKILLS.labels}.${skill}`), quote, { taken: signed(taken) }),
      );
  };
  if (figures.initiative !== undefined) skills.initiative = figures.initiative;
  const suite = /^\((use the force[^()]{0,9})\)/i.exec(fieldText(printed, "powers"))?.[1];
  const sources = [
    [
      "senses",
      listed(printed, "senses").filter((entry) => /^perception|\d/i.test(withoutBrackets(entry))),
    ],
    ["powers", suite ? [suite] : []],
    // A comma between two skills is often lost.
    [
      "skills",
      listed(printed, "skills").flatMap((entry) =>
        splitOutside(entry, /(?<=[+-]\d{1,2}) (?=[a-z][a-z ■]{2,40}[+-]\d)/gi).map(
          ({ part }) => part,
        ),
      ),
    ],
  ] as const;
  for (const [id, entries] of sources)
    for (const entry of entries.flatMap(eachKnowledge)) {
      const [, name = "", bonus = "", rest = ""] = SKILL.exec(entry.slice(0, 300)) ?? [];
      const skill = skillNamed(name);
      if (skill) set(skill, toNumber(bonus), entry);
      if (!skill || /\d|[a-z]{3}/i.test(withoutBrackets(rest)))
        warnings.push(warning(skill ? "partly" : "unreadable", labelName(id), entry));
    }
}
