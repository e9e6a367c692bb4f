import { clamp } from "es-toolkit";
import type { DiceRequest, Rolling } from "../rules/core/dice.ts";
import { remember, total } from "../rules/core/records.ts";

/** An open-ended die is followed until so many top faces in a row are rarer than this. */
const RAREST = 0.0001;

/** Faces that stand for every throw which a rule cannot tell from them. */
interface Throw {
  faces: number[];
  /** The further dice of an open-ended roll. */
  again?: number[];
  chance: number;
}

const known = new Map<string, Throw[]>();

function throwsOf({ count, sides, reads }: DiceRequest): Throw[] {
  return remember(known, `${count}d${sides} ${reads}`, () =>
    reads === "openEnded"
      ? byOpenTotal(count, sides)
      : reads
        ? byExtreme(count, sides, reads)
        : byTotal(count, sides),
  );
}

function byTotal(count: number, sides: number): Throw[] {
  // The chance of each number of pips above the least that there can be.
  let chances = [1];
  for (let die = 0; die < count; die++) {
    const before = chances;
    chances = Array.from(
      { length: before.length + sides - 1 },
      (_, pips) => total(before.slice(Math.max(0, pips - sides + 1), pips + 1)) / sides,
    );
  }
  return chances.map((chance, pips) => ({
    chance,
    faces: Array.from(
      { length: count },
      (_, die) => 1 + clamp(pips - die * (sides - 1), 0, sides - 1),
    ),
  }));
}

function byExtreme(count: number, sides: number, which: "highest" | "lowest"): Throw[] {
  return Array.from({ length: sides }, (_, index) => ({
    faces: Array.from({ length: count }, () => (which === "highest" ? index + 1 : sides - index)),
    chance: ((index + 1) / sides) ** count - (index / sides) ** count,
  }));
}

function byOpenTotal(count: number, sides: number): Throw[] {
  const throws = new Map<number, Throw>();
  for (let tops = 0, isLast = false; !isLast; tops++) {
    // The last round takes in the chance of all the longer ones.
    isLast = sides ** -(tops + 1) < RAREST;
    const chance = sides ** -tops / (isLast ? sides - 1 : sides);
    for (let end = 1; end < sides; end++)
      for (const others of byTotal(count - 1, sides)) {
        const [first = end, ...again] = [...Array.from({ length: tops }, () => sides), end];
        const sum = tops * sides + end + total(others.faces);
        remember(throws, sum, () => ({
          faces: [first, ...others.faces],
          again,
          chance: 0,
        })).chance += chance * others.chance;
      }
  }
  return [...throws.values()];
}

/** Every result of a computation that rolls dice, with its chance. It is run afresh for each. */
export function* resultsOf<T>(
  begin: () => Rolling<T>,
  thrown: number[][] = [],
  chance = 1,
): Generator<{ result: T; chance: number }, void, void> {
  const running = begin();
  const state = thrown.reduce((_, faces) => running.next(faces), running.next());
  if (state.done) return yield { result: state.value, chance };
  for (const { faces, again = [], chance: own } of throwsOf(state.value))
    yield* resultsOf(begin, [...thrown, faces, ...again.map((face) => [face])], chance * own);
}
