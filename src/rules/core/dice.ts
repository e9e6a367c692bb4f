import * as v from "valibot";
import type { Modifier } from "./modifiers.ts";
import { total } from "./records.ts";
import { orUserError, text, UserError } from "./text.ts";

export const diceSchema = v.object({
  count: v.number(),
  sides: v.number(),
  /** What their sum is multiplied by, if by more than 1. */
  times: v.optional(v.number()),
});
export type Dice = v.InferOutput<typeof diceSchema>;

export interface Formula {
  dice: Dice[];
  /** Already multiplied, if the formula says so. */
  flat: number;
}

/** `id` tells apart the rolls of one step, so that a correction can keep each of them. */
export interface DiceRequest extends Omit<Dice, "times"> {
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
  /** What multipliers have added to the faces. The total includes it. */
  terms?: Modifier[];
}

const MOST_DICE = 100;
const MOST_SIDES = 100;
const LONGEST_FORMULA = 100;
const MOST_TIMES = 99;
const TERM = /^(?:\+?(\d*)d(\d+)|([+-]?\d{1,6}))$/;
/** A sum in brackets, or one that ends in a number, is multiplied as a whole: `2d6+1x2` is `(2d6+1)x2`. */
const MULTIPLIED_SUM = /^(?:\(([^x]+)\)|([^x]*[+-]\d+))x(\d+)$/;
const MULTIPLIED_TERM = /^(.+?)(?:x(\d+))?$/;

/** Reads `3d6`, `2D8 + d6 − 1`, `6d10x2` and the like. Users' text never reaches Foundry's own parser. */
export function parseFormula(written: string): Formula {
  const args = { formula: written.slice(0, LONGEST_FORMULA), dice: MOST_DICE, sides: MOST_SIDES };
  if (written.length > LONGEST_FORMULA) throw new UserError("BB.Problem.formulaTooBig", args);
  const tidy = written
    .trim()
    .toLowerCase()
    .replace(/[−–—]/g, "-")
    .replace(/[×*]/g, "x")
    .replace(/\s*([-+dx()])\s*/g, "$1");
  const [, bracketed, bare, overall = "1"] = MULTIPLIED_SUM.exec(tidy) ?? [];

  const formula: Formula = { dice: [], flat: 0 };
  for (const part of (bracketed ?? bare ?? tidy).split(/(?=[+-])/)) {
    const [, term = "", factor = overall] = MULTIPLIED_TERM.exec(part) ?? [];
    const [matched, count, sides, flat] = TERM.exec(term) ?? [];
    const [dice, times] = [{ count: Number(count || 1), sides: Number(sides) }, Number(factor)];
    if (!matched || !dice.count || dice.sides === 0 || times < 1 || times > MOST_TIMES)
      throw new UserError("BB.Problem.formula", args);
    if (flat) formula.flat += Number(flat) * times;
    else formula.dice.push(times > 1 ? { ...dice, times } : dice);
  }
  // "3x6" is far more likely a slip for 3d6 than a way to write 18.
  if (formula.dice.length === 0 && tidy.includes("x"))
    throw new UserError("BB.Problem.formula", args);
  const tooMany = total(formula.dice.map(({ count }) => count)) > MOST_DICE;
  if (tooMany || formula.dice.some(({ sides }) => sides > MOST_SIDES)) {
    throw new UserError("BB.Problem.formulaTooBig", args);
  }
  return formula;
}

/** Whether a formula has a plain number in it, even 0, and is more than dice. */
export function hasNumber(written: string): boolean {
  return /(?:^|[-+−–—(])\s*\d+\s*(?:$|[-+−–—)x×*])/i.test(written);
}

/** Takes out a multiplier that all of a formula shares: `(2d6+1)x2` is 2d6+1, 2 times. */
export function factored(formula: Formula): Formula & { times: number } {
  const { dice, flat } = formula;
  const times = dice[0]?.times ?? 1;
  if (flat % times !== 0 || dice.some((each) => each.times !== times))
    return { ...formula, times: 1 };
  return { dice: dice.map(({ count, sides }) => ({ count, sides })), flat: flat / times, times };
}

export function writeFormula(formula: Formula): string {
  const { dice, flat, times } = factored(formula);
  const terms = dice
    .map((each) => `${each.count}d${each.sides}${each.times ? `×${each.times}` : ""}`)
    .join("+");
  if (!terms) return String(flat);
  const sum = flat === 0 ? terms : `${terms}${flat < 0 ? "−" : "+"}${Math.abs(flat)}`;
  if (times === 1) return sum;
  return flat === 0 && dice.length === 1 ? `${sum}×${times}` : `(${sum})×${times}`;
}

/** A printed damage as its dice, and the bonus that is added before any multiplier. */
export function splitBonus(formula: Formula): { dice: string; bonus: number } {
  const { flat, times } = factored(formula);
  // In "6d10x2+5" the 5 comes after the multiplier, so it has to stay in the formula.
  if (times === 1 && formula.dice.some((each) => each.times))
    return { dice: writeFormula(formula), bonus: 0 };
  return { dice: writeFormula({ ...formula, flat: 0 }), bonus: flat };
}

/** A printed damage without its bonus, which was its last owner's. A number alone stays. */
export function withoutBonus(written: string): string {
  const formula = orUserError(() => parseFormula(written));
  if (formula instanceof UserError || formula.dice.length === 0 || !hasNumber(written))
    return written;
  return splitBonus(formula).dice;
}

export function* roll(
  id: string,
  by: string,
  formula: Formula,
  reads?: DiceRequest["reads"],
): Rolling<Rolled> {
  const faces: number[][] = [];
  for (const [index, { count, sides }] of formula.dice.entries())
    faces.push(yield { id: `${id}${index}`, by, count, sides, reads });
  return withFaces(formula, faces);
}

/** What a formula comes to, given the faces of each of its sets of dice. */
export function withFaces({ dice, flat }: Formula, faces: number[][]): Rolled {
  const sets = dice.map((each, index) => ({ ...each, shown: faces[index] ?? [] }));
  const terms = sets.flatMap(({ times, shown }): Modifier[] => {
    if (!times) return [];
    const label = text("BB.Card.multiplied", { times });
    return [{ id: "times", label, value: total(shown) * (times - 1) }];
  });
  return {
    dice: sets.flatMap(({ sides, shown }) => shown.map((face) => ({ sides, face }))),
    total: total(faces.flat()) + total(terms.map(({ value }) => value)) + flat,
    ...(terms.length > 0 && { terms }),
  };
}

export function rollD20(id: string, by: string): Rolling<Rolled> {
  return roll(id, by, { dice: [{ count: 1, sides: 20 }], flat: 0 });
}
