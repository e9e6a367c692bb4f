import { actorAt, nameOf } from "../../data/refs.ts";
import { say } from "../../host/say.ts";
import { ENDS, type Timing } from "../../rules/core/timed.ts";

export function endOf({ ends, of, round, count }: Timing): string {
  const actor = actorAt(of);
  // Outside a fight, and in its surprise round, the rounds have no number yet.
  const isUncounted = round === 0 && (ends === "turnEnd" || ends === "roundEnd");
  return say(`${ENDS.labels}.${ends}${isUncounted ? "Uncounted" : ""}`, {
    name: actor ? nameOf(actor) : "",
    round,
    count,
  });
}
