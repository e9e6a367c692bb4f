import { text, type Text } from "../../../rules/core/text.ts";
import { outsideBrackets } from "./brackets.ts";

interface Label {
  /** Its spellings in the books and on the wiki. */
  spelt: string;
  /** "number" is one number, "list" has commas between its entries, and "heading" has no value. */
  kind: "number" | "list" | "text" | "heading";
  /** How its value starts. With no colon after the label, that tells it from the same word in a name. */
  starts?: RegExp;
  repeats?: true;
  /** Many blocks lack it, so one in the prose that follows could be taken for the block's. */
  optional?: true;
}

const NUMBER = /^(?:[+-] ?)?\d/;
const number = (spelt: string): Label => ({ spelt, kind: "number", starts: NUMBER });
const optional = (spelt: string): Label => ({ ...number(spelt), optional: true });
const score = (spelt: string): Label => ({ spelt, kind: "number", starts: /^[\d-]/ });
const list = (spelt: string): Label => ({ spelt, kind: "list" });
const words = (spelt: string, starts?: RegExp): Label => ({
  spelt,
  kind: "text",
  ...(starts && { starts }),
});
const attack = (spelt: string): Label => ({
  ...words(
    spelt,
    /^(?!defense|duelist|smash|assault|specialist|weapons?\b|disarm|attacks?\b|combat|damage)/i,
  ),
  repeats: true,
});

// Where one spelling begins with another, the longer comes first.
export const LABELS = {
  heading: {
    spelt:
      "offense|base stats|ship statistics|weapons? systems|abilities(?=:? str)|defenses?(?=:? ref)",
    kind: "heading",
    repeats: true,
  },
  destinyPoints: optional("destiny(?: points?)?"),
  powers: list("force (?:powers?(?: known| suite)?|suite)(?=:| ?\\()|force powers known"),
  secrets: list("force secrets?"),
  techniques: list("force techniques?"),
  forcePoints: optional("force(?: points?)?"),
  darkSide: optional("dark side(?: score| points)?"),
  initiative: number("init(?:iative)?"),
  senses: list("senses"),
  languages: list("languages?"),
  reflex: number("ref(?:lex)?(?: defense)?"),
  flatFooted: number("flat-? ?footed"),
  fortitude: number("fort(?:itude)?(?: defense)?"),
  will: number("will(?: defense)?"),
  hp: number("hp|hit points"),
  damageReduction: optional("dr|damage reduction"),
  shieldRating: optional("sr|shield rating"),
  threshold: number("(?:damage )?threshold|dt"),
  breakDc: number("break dc"),
  speed: words("speed", /^(?:(?:[a-z]+ ){0,2}[\d-]|immobile|stationary)/i),
  melee: attack("melee"),
  ranged: attack("ranged"),
  space: words("fighting space"),
  reach: optional("reach"),
  baseAttack: number("base at(?:k|tack)(?: bonus)?|bab"),
  grapple: number("grp|grapple"),
  options: { ...list("(?:atk|attack) options?|special actions?"), repeats: true },
  qualities: {
    ...list(
      "immune|weakness(?:es)?|special qualit(?:y|ies)|species traits|force regimens|starship maneuvers?(?: suite)?",
    ),
    repeats: true,
  },
  footnote: words("includes", /^[^.]{0,40}(?:power attack|point-? ?blank)/i),
  str: score("str(?:ength)?"),
  dex: score("dex(?:terity)?"),
  con: score("con(?:stitution)?"),
  int: score("int(?:elligence)?"),
  wis: score("wis(?:dom)?"),
  cha: score("cha(?:risma)?"),
  talents: list("talents?"),
  feats: list("feats?"),
  skills: list("skills"),
  systems: list("(?:droid )?systems"),
  possessions: list("possessions"),
  crew: words("crew", /^(?:\d|none)/i),
  passengers: words("passengers", /^(?:\d|none)/i),
  cargo: words("cargo", /^(?:\d|none)/i),
  payload: words("payload", /^\d/),
  hyperdrive: words("hyperdrive", /^(?:x ?\d|class|none)/i),
  cost: words("cost", /^(?:\d|not|unknown)/i),
  aside: {
    ...words(
      "consumables|carried craft|availability|emplacement points|apply a -20 penalty|if the ship has",
    ),
    repeats: true,
  },
  gunAttack: { ...number("atk|attack bonus"), repeats: true },
  gunDamage: { ...words("dmg|damage", /^(?:\(?\d{1,2}d\d|-|special)/i), repeats: true },
} satisfies Record<string, Label>;

export type LabelId = keyof typeof LABELS;

export function labelName(id: LabelId | "name" | "challengeLevel" | "size" | "classes"): Text {
  return text(`SAGA.Import.Field.${id}`);
}

/** A label with all the text up to the next one. */
export interface Field {
  id: LabelId;
  label: string;
  /** It keeps its line breaks, which are the only sign of where prose begins. */
  value: string;
}

const IDS = Object.keys(LABELS).filter((id): id is LabelId => id in LABELS);
const ANY_LABEL = new RegExp(
  `\\b(?:${IDS.map((id) => `(?<${id}>${LABELS[id].spelt})`).join("|")})(?![a-z'])(?<colon>:)? ?`,
  "gi",
);

/** Cuts one block at its labels. What comes before the first is `lead`. */
export function findFields(lined: string): { lead: string; fields: Field[] } {
  const flat = lined.replaceAll("\n", " ");
  const outer = outsideBrackets(flat);
  const found: { id: LabelId; at: number; from: number }[] = [];
  const seen = new Set<LabelId>();
  let [inProse, isOver, scanned] = [false, false, 0];

  for (const match of flat.matchAll(ANY_LABEL)) {
    const { index: at, groups = {} } = match;
    const id = IDS.find((each) => groups[each]);
    if (!id) continue;
    const { kind, starts, repeats, optional }: Label = LABELS[id];
    const from = at + match[0].length;
    const last = found.at(-1);
    inProse ||= /[a-z]{3}\. /i.test(outer.slice(scanned, at));
    isOver ||= inProse && seen.has("str");
    scanned = at;
    if ((seen.has(id) && !repeats) || (outer[at] !== flat[at] && id !== "flatFooted")) continue;

    const lastKind = last && LABELS[last.id].kind;
    const before = flat.slice(Math.max(0, at - 2), at).trim();
    const startsLine = lined[at - 1] === "\n";
    if (
      optional &&
      (isOver || (lastKind === "list" && !groups.colon && !startsLine && !before.endsWith(";")))
    )
      continue;
    const isEntry =
      lastKind === "list" && (before.endsWith(",") || (last?.from === at && !startsLine));
    // Among the numbers, a label with a damaged value is still a label, so that it can be reported.
    const amongNumbers =
      kind === "number" &&
      !inProse &&
      (lastKind === "heading" || (lastKind === "number" && /[;,(]$/.test(before)));
    const fits = starts?.test(flat.slice(from, from + 60)) ?? true;
    const isAttack = id === "melee" || id === "ranged";
    const inSentence =
      inProse ||
      /\b(?:the|their|its|his|her|whose|such) $/i.test(flat.slice(Math.max(0, at - 7), at));
    const strayed =
      (inSentence && kind !== "number" && !startsLine) ||
      (isAttack && seen.has("baseAttack") && !HAS_ATTACK.test(flat.slice(from, from + 90)));
    const isLabel = groups.colon
      ? id !== "gunDamage" || last?.id === "gunAttack"
      : !isEntry && !strayed && (fits || amongNumbers);
    if (!isLabel) continue;
    found.push({ id, at, from });
    seen.add(id);
    inProse = false;
  }

  return {
    lead: lined.slice(0, found[0]?.at),
    fields: found.map(({ id, at, from }, index) => ({
      id,
      label: flat.slice(at, from),
      value: lined.slice(from, found[index + 1]?.at).trim(),
    })),
  };
}

const HAS_ATTACK = /^(?:by weapon|[^.,;()]{1,50}[+-]\d{1,2}\S? \((?:\d{1,2}d\d|see))/i;
