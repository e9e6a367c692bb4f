import type { Rolled, Rolling } from "../core/dice.ts";
import { DIE } from "../core/die-codes.ts";
import type { Ref } from "../core/intent.ts";
import { rollLine, type Line } from "../core/lines.ts";
import type { Sum } from "../core/modifiers.ts";
import { total } from "../core/records.ts";
import type { Text } from "../core/text.ts";
import type { D6World } from "./types.ts";

/** A roll as a card shows it. */
export type CodeRoll = Line & { total: number };

/** An open-ended die that has shown this many sixes is stuck. */
const MOST_SIXES = 20;

export function* rollPips(id: string, by: Ref, pips: number, openEnded: boolean): Rolling<Rolled> {
  const count = Math.floor(pips / DIE);
  if (count < 1) return { dice: [], total: 0 };
  const faces = [
    ...(yield { id, by, count, sides: 6, reads: openEnded ? "openEnded" : undefined }),
  ];
  let wild = faces[0];
  while (openEnded && wild === 6 && faces.length < count + MOST_SIXES) {
    [wild = 0] = yield {
      id: `${id}-again${faces.length - count}`,
      by,
      count: 1,
      sides: 6,
    };
    faces.push(wild);
  }
  return { dice: faces.map((face) => ({ sides: 6, face })), total: total(faces) + (pips % DIE) };
}

/** Under 1D there is nothing to roll, and the total is 0. */
export function* rollCode(
  id: string,
  by: Ref,
  label: Text,
  sum: Sum,
  { settings }: D6World,
): Rolling<CodeRoll> {
  const rolled = yield* rollPips(id, by, sum.total, settings.openEnded);
  return { ...rollLine(by, label, rolled, sum), total: rolled.total };
}
