import { actorAt, nameOf } from "../../data/refs.ts";
import { localize } from "../../host/localize.ts";
import { ENDS, type Timing } from "../../rules/core/timed.ts";

export function endOf({ ends, of, round, count }: Timing): string {
  const actor = actorAt(of);
  // What began outside a fight has no round to name.
  const key = ends === "turnEnd" && round === 0 ? "nextTurnEnd" : ends;
  return localize(`${ENDS.labels}.${key}`, { name: actor ? nameOf(actor) : "", round, count });
}
