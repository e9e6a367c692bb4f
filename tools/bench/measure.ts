/** Two ways to do a job, timed in one run. Their ratio carries over to other machines. */
export interface Measure {
  key: string;
  description: string;
  target: { atLeast: number } | { atMost: number };
  /** Builds the inputs, which is not timed. The ratio is the time of `over` to that of `under`. */
  prepare: () => { over: () => unknown; under: () => unknown };
}
