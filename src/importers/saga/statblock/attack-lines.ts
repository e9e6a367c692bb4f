import { type Formula, parseFormula } from "../../../rules/core/dice.ts";
import { type Text, UserError } from "../../../rules/core/text.ts";
import { warning } from "../draft.ts";
import { outsideBrackets, splitOutside } from "./brackets.ts";
import type { Field } from "./fields.ts";
import { labelName } from "./labels.ts";
import { FOOTNOTE } from "./plain-text.ts";

export const MOST_ROLLS = 12;
const DIE_SIDES = [2, 3, 4, 6, 8, 10, 12, 20, 100];
/** A damage with no dice that is higher than this has most likely lost its "d". */
const MOST_FLAT = 5;

export interface PrintedDamage extends Formula {
  times: number;
}

/** One weapon and its bonus on a Melee or Ranged line. */
export interface PrintedAttack {
  name: string;
  kind: "melee" | "ranged";
  /** As in "2 claws". */
  count: number;
  /** Several for "+9/+9". */
  bonuses: number[];
  starred: boolean;
  /** Null if none is printed, or if it cannot be read. */
  damage: PrintedDamage | null;
  /** The rest of its brackets: a type, an area, "see below". */
  about: string;
  /** What follows the brackets, such as "with Rapid Shot". */
  remark: string;
  quote: string;
}

const BONUS = /(?:(?<=\s)-|\+) ?\d{1,2}(?:\/[+-]?\d{1,2}){0,11}(?![\w/])/;
const DAMAGE =
  /^\({0,2}(\d{1,2}d\d{1,3}(?: ?[+-] ?\d{1,3}(?:d\d{1,3})?){0,4}|\d{1,3}(?:[+-]\d{1,2})?)(?:\)? ?x ?(\d{1,2}))?(?![\w+-])/i;
/** The numbers that may follow the damage without being part of it. */
const HARMLESS =
  /\d{1,2}[- ]{0,2}squares?|squares? ?\d|crit\w{0,5} ?x? ?\d[\d-]{0,4}|grapple [+-]\d{1,3}|reach \d|\/x\d/gi;

export function toNumber(written: string): number {
  return Number(written.replace(/[\s,]/g, "")) || 0;
}

/** The damage at the start of the text, and what follows it. */
export function readDamage(written: string): { damage: PrintedDamage | null; rest: string } {
  const [whole, formula, times = "1"] = DAMAGE.exec(written) ?? [];
  const unread = { damage: null, rest: written };
  if (!whole || !formula) return unread;
  try {
    const read = parseFormula(formula);
    const likely =
      read.dice.length > 0
        ? read.dice.every(({ sides }) => DIE_SIDES.includes(sides))
        : parseInt(formula) <= MOST_FLAT;
    return likely && Number(times) > 0
      ? { damage: { ...read, times: Number(times) }, rest: written.slice(whole.length) }
      : unread;
  } catch (error) {
    if (error instanceof UserError) return unread;
    throw error;
  }
}

/** Each element is what can be done in one action: attacks that are joined by "and". */
export function readAttackLines(fields: Field[], warnings: Text[]): PrintedAttack[][] {
  const lines: PrintedAttack[][] = [];
  let joined = false;
  for (const { id: kind, value } of fields) {
    if (kind !== "melee" && kind !== "ranged") continue;
    const pieces = splitOutside(value.replaceAll("\n", " "), /(?<=^| )(?:and|or)(?= |$)/gi);
    let [previous, prefix]: [PrintedAttack | null, string] = [null, ""];
    for (const { after, part } of pieces) {
      if (after) joined = after === "and";
      if (!part) continue;
      const attack = readAttack(`${prefix}${part}`, kind);
      const isWords = !/\d/.test(part);
      prefix = !attack && isWords && !previous && pieces.length > 1 ? `${prefix}${part} and ` : "";
      if (attack) {
        const line = joined ? lines.at(-1) : undefined;
        if (line) line.push(attack);
        else lines.push([attack]);
        previous = attack;
        if (hasUnreadNumbers(attack))
          warnings.push(
            warning(attack.damage ? "partly" : "damage", labelName(kind), attack.quote),
          );
      } else if (previous && isWords) previous.remark += ` ${after} ${part}`;
      else if (!prefix && !/^(?:none|-)$/i.test(part))
        warnings.push(warning("unreadable", labelName(kind), part));
      joined = false;
    }
    if (prefix) warnings.push(warning("unreadable", labelName(kind), value));
  }
  return lines;
}

function readAttack(quote: string, kind: PrintedAttack["kind"]): PrintedAttack | null {
  const found = BONUS.exec(outsideBrackets(quote).slice(0, 200));
  if (!found) return null;
  const head = quote.slice(0, found.index).trim();
  const [, before, bare = "", behind] =
    /^(?:(\d{1,3}) )?(.*?)(?: ?\((\d{1,3})\))?$/.exec(head) ?? [];
  if (!bare) return null;
  const tail = quote.slice(found.index + found[0].length);
  const rest = tail
    .replace(FOOTNOTE, "")
    .trim()
    .replace(/^each /i, "");
  const end =
    /^■+(?: ?x ?\d{1,2})?/.exec(outsideBrackets(rest))?.[0].length ?? rest.search(/\bwith\b|$/i);
  const read = readDamage(rest.slice(0, end));
  return {
    name: bare,
    kind,
    count: Math.max(1, Number(before ?? behind ?? 1)),
    bonuses: found[0].split("/").map(toNumber),
    starred: tail.startsWith(FOOTNOTE),
    damage: read.damage,
    about: read.rest,
    remark: rest.slice(end).trim(),
    quote,
  };
}

export function isAnyWeapon({ name }: PrintedAttack): boolean {
  return /^by weapon/i.test(name);
}

function hasUnreadNumbers({ about, remark }: PrintedAttack): boolean {
  return /\d/.test(
    `${about} ${remark}`
      .replace(HARMLESS, "")
      .replace(/\d{1,2} points of|power attack \d{1,2}/gi, ""),
  );
}

/** Whether its line gives it no damage, and does not say that it has none. */
export function wantsDamage(attack: PrintedAttack): boolean {
  return (
    !attack.damage &&
    !isAnyWeapon(attack) &&
    !/^\((?:-|special|gra[bp])/i.test(attack.about) &&
    !hasUnreadNumbers(attack)
  );
}
