import { bonus, choice, integer, options, type Stored, string } from "./schema.ts";

export const ENDS = options("BB.Ends", [
  /** When the next turn of `of` starts. */
  "turnStart",
  /** When a turn of `of` ends, in `round` or later. */
  "turnEnd",
  /** Just before `count` comes up in `round`. */
  "count",
  /** When `round` ends. */
  "roundEnd",
  "nextAttack",
  "nextCheck",
  "encounter",
  "removed",
]);

/** What every timed effect stores, whatever it does. Each ruleset ends them at its own boundaries. */
export const TIMING = {
  /** What the user called it, if they did. */
  name: string(),
  ends: choice(ENDS),
  of: string(),
  round: integer(0),
  count: bonus(),
};
export type Timing = { [Name in keyof typeof TIMING]: Stored<(typeof TIMING)[Name]> };

export function afterEncounter<T extends Timing>(timed: T[]): T[] {
  return timed.filter(({ ends }) => ends === "removed");
}
