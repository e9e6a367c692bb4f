import { clamp } from "es-toolkit";
import { roll, type Rolling } from "../../core/dice.ts";
import { total } from "../../core/records.ts";
import { options } from "../../core/schema.ts";
import type { Text } from "../../core/text.ts";
import { ABILITIES, type Ability } from "../model/terms.ts";
import { isBeast } from "./classes.ts";
import type { Draft } from "./draft.ts";
import { unless } from "./requirements.ts";

export const METHODS = options("SAGA.Build.Method", ["points", "array", "rolled", "typed"]);
export type Scores = Record<Ability, number>;

/** What each score from 8 to 18 costs. */
export const POINT_COSTS = new Map(
  [0, 1, 2, 3, 4, 5, 6, 8, 10, 13, 16].map((cost, index) => [8 + index, cost]),
);
const ARRAY = [15, 14, 13, 12, 10, 8];
export const BEAST_INTELLIGENCE = [1, 2];

/** How a character's scores are made. */
export interface Allotment {
  /** A droid has no Constitution, and a beast's Intelligence is not bought or rolled. */
  abilities: Ability[];
  points: number;
  beast: boolean;
}

export function allotmentOf({ species, class: entry }: Draft): Allotment {
  const droid = !!species && species.system.nature !== "living";
  const beast = !!entry && isBeast(entry);
  const abilities = ABILITIES.values.filter(
    (each) => !(droid && each === "con") && !(beast && each === "int"),
  );
  return { abilities, points: droid ? 21 : 25, beast };
}

export function pointsSpent(scores: Scores, { abilities }: Allotment): number {
  return total(abilities.map((ability) => POINT_COSTS.get(scores[ability]) ?? 0));
}

/** The scores that are there to be handed out, best first. */
export function poolOfScores(draft: Draft): number[] {
  const pool = { points: [], typed: [], array: ARRAY, rolled: draft.rolled }[draft.method];
  return pool.slice(0, allotmentOf(draft).abilities.length).sort((a, b) => b - a);
}

/** The draft's scores, brought within what its method and its body allow. */
export function scoresOf(draft: Draft): Scores {
  const { abilities, beast } = allotmentOf(draft);
  const scores = { ...draft.scores };
  if (beast) scores.int = clamp(scores.int, 1, 2);
  if (draft.method === "points")
    for (const each of abilities) scores[each] = clamp(scores[each], 8, 18);
  const pool = poolOfScores(draft);
  const ranked = abilities.toSorted((a, b) => scores[b] - scores[a]);
  for (const [rank, ability] of ranked.entries()) scores[ability] = pool[rank] ?? scores[ability];
  return scores;
}

/** Sets one score. Where they come from a pool, whichever had it gets this one's in return. */
export function withScore(draft: Draft, ability: Ability, score: number): Scores {
  const scores = scoresOf(draft);
  const { abilities } = allotmentOf(draft);
  const swaps = poolOfScores(draft).length > 0 && abilities.includes(ability);
  const other = swaps && abilities.find((each) => scores[each] === score);
  return { ...scores, ...(other && { [other]: scores[ability] }), [ability]: score };
}

/** Below 0 if too many are spent. */
export function pointsLeft(draft: Draft): number {
  const allotment = allotmentOf(draft);
  return draft.method === "points" ? allotment.points - pointsSpent(draft.scores, allotment) : 0;
}

export function faultsOfScores(draft: Draft): Text[] {
  const over = -pointsLeft(draft);
  return [
    ...unless(over <= 0, "overspent", { count: over }),
    ...unless(draft.method !== "rolled" || draft.rolled.length > 0, "unrolled"),
  ];
}

/** Six times the best three of 4d6. A droid or a beast uses the first five. */
export function* rollScores(by: string): Rolling<number[]> {
  const scores = [];
  for (const ability of ABILITIES.values) {
    const rolled = yield* roll(ability, by, { dice: [{ count: 4, sides: 6 }], flat: 0 });
    scores.push(rolled.total - Math.min(...rolled.dice.map(({ face }) => face)));
  }
  return scores;
}
