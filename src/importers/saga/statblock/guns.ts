import { wordsOf } from "../names.ts";
import { type PrintedAttack, type PrintedDamage, readDamage, toNumber } from "./attack-lines.ts";
import { withoutBrackets } from "./brackets.ts";
import type { Field } from "./fields.ts";

/** A vehicle's weapon, as it is described beneath the block. */
export interface PrintedGun {
  /** The words before its attack bonus, which end with its name and who fires it. */
  heading: string;
  bonus: number;
  damage: PrintedDamage | null;
  /** Its damage goes on, as in "4d6 or 3d6 stun". */
  hasMoreDice: boolean;
  /** All of its two lines. */
  quote: string;
}

const HEADING = 120;
const DEALT = /^\S*(?:,? (?:\([^()]{1,80}\)|ion(?! cannon)|stun(?! \w)|\d+-square \w+))*/i;

export function readGuns(fields: Field[]): PrintedGun[] {
  return fields.flatMap(({ id, label, value, heading }, index) => {
    if (id !== "gunAttack") return [];
    const next = fields[index + 1];
    const harm = next?.id === "gunDamage" ? next : undefined;
    const written = (harm?.value ?? "")
      .slice(0, 2 * HEADING)
      .replaceAll("\n", " ")
      .replace(/(?<=[\d)]) ?([+x-]) ?(?=\d)/gi, "$1");
    // The next gun's heading follows the damage, and is no part of it.
    const dealt = DEALT.exec(written)?.[0] ?? "";
    const { damage, rest } = readDamage(dealt);
    return {
      heading: heading.slice(-HEADING).replaceAll("\n", " "),
      bonus: toNumber(/^[+-]? ?\d{1,2}(?!\w)/.exec(value)?.[0] ?? "NaN"),
      damage,
      hasMoreDice: /^[^\s,]{1,3}\d|\dd\d/.test(withoutBrackets(rest + written.slice(dealt.length))),
      quote: `${label}${value.slice(0, HEADING)} ${harm?.label ?? ""}${dealt}`,
    };
  });
}

/** The description that an attack's "see below" points to. */
export function gunFor(
  { name, bonuses }: PrintedAttack,
  guns: PrintedGun[],
): PrintedGun | undefined {
  const own = wordsOf(withoutBrackets(name));
  const distances = guns.map(({ heading, bonus }) => {
    const words = wordsOf(withoutBrackets(heading)).reverse();
    const places = own.map((word) => words.slice(0, own.length + 4).indexOf(word));
    const missed = places.filter((place) => place < 0).length;
    const agrees = bonus === bonuses[0];
    // Two guns often share their words, and then the bonus tells them apart.
    if (missed > Number(agrees && own.length > 3)) return Infinity;
    return Math.max(...places) + 20 * missed + (agrees ? 0 : 10);
  });
  const least = Math.min(...distances);
  return least < Infinity ? guns[distances.indexOf(least)] : undefined;
}
