import { Bench } from "tinybench";

/** Two figures from one run. Their ratio carries over to other machines. */
export interface Measure {
  key: string;
  description: string;
  target: { atLeast: number } | { atMost: number };
  /** Milliseconds, if left out. */
  unit?: string;
  take: () => Sides | Promise<Sides>;
}

/** With no `under`, a plain count. */
export interface Sides {
  over: number;
  under?: number;
}

const ROUNDS = 10;

/** The sides take turns, so that a slow spell of the machine does not fall on one of them alone. */
export function timed(over: () => unknown, under: () => unknown): Sides {
  const rounds = Array.from({ length: ROUNDS }, () => [bestMs(over), bestMs(under)] as const);
  return {
    over: Math.min(...rounds.map(([ms]) => ms)),
    under: Math.min(...rounds.map(([, ms]) => ms)),
  };
}

/** The fastest pass, because a busy machine can only add time. */
function bestMs(pass: () => unknown): number {
  const bench = new Bench({ time: 200, iterations: 1, warmup: false, throws: true });
  const result = bench.add("pass", pass).runSync()[0]?.result;
  if (result?.state !== "completed") throw new Error("A benchmark did not finish.");
  return result.latency.min;
}
