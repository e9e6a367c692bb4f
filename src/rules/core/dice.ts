import * as v from "valibot";
import { total } from "./records.ts";
import { Problem } from "./text.ts";

export interface Dice {
  count: number;
  sides: number;
}

export interface Formula {
  dice: Dice[];
  flat: number;
}

/** `id` tells apart the rolls of one step, so that a correction can keep each of them. */
export interface DiceRequest extends Dice {
  id: string;
  /** The actor who rolls. */ by: string;
  /**
   * What the rule reads of the faces, if more than their total. The odds try one throw for each value of
   * that. "openEnded" is the total with one more die for as long as the first, and then each new one, shows its top face.
   */
  reads?: "highest" | "lowest" | "openEnded" | undefined;
}

/** A computation that stops to ask for dice, and is resumed with their faces. */
export type Rolling<T> = Generator<DiceRequest, T, number[]>;

export const dieSchema = v.object({
  sides: v.number(),
  face: v.number(),
  /** It was rolled, and another was kept in its place. */
  dropped: v.optional(v.boolean()),
});
export type Die = v.InferOutput<typeof dieSchema>;

export interface Rolled {
  dice: Die[];
  total: number;
}

const MOST_DICE = 100;
const MOST_SIDES = 100;
const LONGEST_FORMULA = 100;
const TERM = /^(?:\+?(\d*)d(\d+)|([+-]?\d{1,6}))$/;

/** Reads `3d6`, `2D8 + d6 − 1` and the like. Users' text never reaches Foundry's own parser. */
export function parseFormula(written: string): Formula {
  const args = { formula: written.slice(0, LONGEST_FORMULA), dice: MOST_DICE, sides: MOST_SIDES };
  if (written.length > LONGEST_FORMULA) throw new Problem("BB.Problem.formulaTooBig", args);
  const tidy = written
    .trim()
    .toLowerCase()
    .replace(/[−–—]/g, "-")
    .replace(/\s*([-+d])\s*/g, "$1");

  const formula: Formula = { dice: [], flat: 0 };
  for (const term of tidy.split(/(?=[+-])/)) {
    const [matched, count, sides, flat] = TERM.exec(term) ?? [];
    const dice = { count: Number(count || 1), sides: Number(sides) };
    if (!matched || !dice.count || dice.sides === 0) throw new Problem("BB.Problem.formula", args);
    if (flat) formula.flat += Number(flat);
    else formula.dice.push(dice);
  }
  const tooMany = total(formula.dice.map(({ count }) => count)) > MOST_DICE;
  if (tooMany || formula.dice.some(({ sides }) => sides > MOST_SIDES)) {
    throw new Problem("BB.Problem.formulaTooBig", args);
  }
  return formula;
}

export function writeFormula({ dice, flat }: Formula): string {
  const terms = dice.map(({ count, sides }) => `${count}d${sides}`).join("+");
  if (!terms) return String(flat);
  return flat === 0 ? terms : `${terms}${flat < 0 ? "−" : "+"}${Math.abs(flat)}`;
}

export function* roll(
  id: string,
  by: string,
  { dice, flat }: Formula,
  reads?: DiceRequest["reads"],
): Rolling<Rolled> {
  const rolled: Die[] = [];
  for (const [index, { count, sides }] of dice.entries()) {
    const faces = yield { id: `${id}${index}`, by, count, sides, reads };
    rolled.push(...faces.map((face) => ({ sides, face })));
  }
  return { dice: rolled, total: total(rolled.map(({ face }) => face)) + flat };
}

export function rollD20(id: string, by: string): Rolling<Rolled> {
  return roll(id, by, { dice: [{ count: 1, sides: 20 }], flat: 0 });
}
