import { text, type Text } from "../../../rules/core/text.ts";

export interface Label {
  /** Its spellings in the books and on the wiki. */
  spelt: string;
  /** "number" is one number, "list" has commas between its entries, and "heading" has no value. */
  kind: "number" | "list" | "attack" | "text" | "sentence" | "heading";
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
  kind: "attack",
  repeats: true,
});

// Where one spelling begins with another, the longer comes first.
export const LABELS = {
  // The size line has no label, so this matches nothing.
  size: words("(?!)"),
  heading: {
    spelt:
      "offense|base stats|(?:ship|vehicle) statistics|weapons? systems|abilities(?=:? (?:abilities:? )?str)|defenses?(?=:? ref)",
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
  options: {
    ...list(
      "(?:atk|attack) options?|special actions?|bonus (?:feats|talents|(?:feat|talent)(?=:))",
    ),
    repeats: true,
  },
  qualities: {
    ...list(
      "immune|conditional bonus feats?(?=:)|weakness(?:es)?|vulnerabilities(?=:)|special qualit(?:y|ies)|species traits(?: ?\\([^()]{1,40}\\)(?=:))?|force regimens|starship maneuvers?(?: suite)?",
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
  hyperdrive: words("hyperdrive", /^(?:(?:x ?)?\d|class|none)/i),
  cost: words("cost", /^(?:\d|not|unknown)/i),
  // An actor has no place for these two kinds, but for its copy of the pasted text.
  aside: { ...words("consumables|carried craft|availability|emplacement points"), repeats: true },
  shipNote: { spelt: "apply a -20 penalty|if the ship has", kind: "sentence", repeats: true },
  gunAttack: { ...number("atk|attack bonus"), repeats: true },
  gunDamage: { ...words("dmg|damage", /^(?:\(?\d{1,2}d\d|-|special)/i), repeats: true },
} satisfies Record<string, Label>;

export type LabelId = keyof typeof LABELS;

export function labelName(id: LabelId | "name" | "challengeLevel" | "classes" | "other"): Text {
  return text(`SAGA.Import.Field.${id}`);
}
