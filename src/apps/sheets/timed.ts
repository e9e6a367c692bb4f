import { actorAt, nameOf } from "../../data/refs.ts";
import { say } from "../../host/say.ts";
import { ENDS, type Timing } from "../../rules/core/timed.ts";

export function endOf({ ends, of, round, count }: Timing): string {
  const actor = actorAt(of);
  return say(`${ENDS.labels}.${ends}`, { name: actor ? nameOf(actor) : "", round, count });
}
