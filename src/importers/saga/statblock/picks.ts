import { ofKind } from "../../../rules/core/effects.ts";
import { isPicked, type SagaItem } from "../../../rules/saga/model/items.ts";

/** How much a talent gives in all, as in "+2d6", "+3" or "2/day". */
export const AMOUNT =
  "\\+?\\d{1,2} ?(?:d\\d{1,2}|dice|die)|\\+\\d{1,2}|\\d{1,2} ?(?:/|per |times? (?:a|per) ) ?(?:day|encounter)";

/** How often a feat or talent was taken to give this amount. Undefined if no number of picks gives it. */
export function picksFor(entry: SagaItem, amount: string): number | undefined {
  if (!isPicked(entry) || entry.system.mostPicks === 1) return 1;
  const { effects, activations, mostPicks } = entry.system;
  const [effect] = ofKind(
    [
      ...effects,
      ...activations.flatMap(({ results }) => results.flatMap((result) => result.effects)),
    ],
    "modifier",
  );
  // Each pick adds one use, or its bonus once more. A bare number counts the picks.
  const each = /^\d+$|day|encounter/i.test(amount) ? 1 : (effect?.value ?? 1);
  const picks = parseInt(amount) / each;
  return Number.isInteger(picks) && picks >= 1 && picks <= mostPicks ? picks : undefined;
}
