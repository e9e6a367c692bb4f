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
  /** All of its two lines. */
  quote: string;
}

const HEADING = 120;

export function readGuns(fields: Field[]): PrintedGun[] {
  return fields.flatMap(({ id, label, value }, index) => {
    if (id !== "gunAttack") return [];
    const next = fields[index + 1];
    const harm = next?.id === "gunDamage" ? next : undefined;
    const above = fields[index - 1];
    const before = `${above?.value ?? ""} ${above?.rest ?? ""}`.trim().slice(-HEADING).replaceAll("\n", " ");
    // The next gun's heading follows the damage, and is no part of it.
    const dealt =
      /^\S*(?:,? (?:\(\w+\)|ion(?! cannon)|\d+-square \w+))*/i.exec(
        (harm?.value ?? "")
          .slice(0, 60)
          .replaceAll("\n", " ")
          .replace(/(?<=[\d)]) ?([+x-]) ?(?=\d)/gi, "$1"),
      )?.[0] ?? "";
    return {
      heading: before,
      bonus: toNumber(/^[+-]? ?\d{1,2}(?!\w)/.exec(value)?.[0] ?? "NaN"),
      damage: readDamage(dealt).damage,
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
