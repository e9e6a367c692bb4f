import { clockFor } from "../../core/clock.ts";
import { note } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { isOut } from "../creature.ts";
import { canSee } from "../map/sight.ts";
import type { Step, StepOf } from "../steps/step.ts";
import { type Timed, timedLabel } from "../timed.ts";
import { prepaidFor } from "../turns/budget.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../types.ts";
import { isInRange } from "../uses/audience.ts";
import { isJoined, isPursuit } from "../vehicles/pursuit.ts";
import { holdsLightsaber } from "./handlers/jedi.ts";

/** Whether it hangs on something besides time. */
export function mayLapse({ kind, tether }: Timed): boolean {
  return kind === "lightsaberDefense" || isPursuit(kind) || tether.sight || tether.squares > 0;
}

/** Whether what it hangs on is gone. Once lapsed, it does not come back. */
export function hasLapsed(bearer: SagaFighter, each: Timed, world: SagaWorld): boolean {
  const { kind, by, tether } = each;
  if (!mayLapse(each)) return false;
  if (kind === "lightsaberDefense") return !holdsLightsaber(bearer);
  if (isPursuit(kind)) return !isJoined(bearer, each, world);
  if (!world.has(by)) return true;
  const giver = world.fighter(by);
  if (isOut(giver.system)) return true;
  if (by === bearer.ref) return false;
  return (
    (tether.sight && !canSee(giver, bearer, world)) ||
    !isInRange(giver, bearer, tether.squares, world)
  );
}

/** Ends what has lapsed and, with no tracker, counts a turn of `turnOf` against what that one bestowed. */
export function lapse({ actor, turnOf }: StepOf<"lapse">, world: SagaWorld): SagaOutcome {
  const bearer = world.fighter(actor);
  const { name, hidden, system } = bearer;
  const over = system.timed.filter(
    (each) => hasLapsed(bearer, each, world) || (each.of === turnOf && each.ends === "turnStart"),
  );
  const timed = system.timed
    .filter((each) => !over.includes(each))
    .map((each): Timed =>
      each.of === turnOf && each.ends === "turnEnd" ? { ...each, ends: "turnStart" } : each,
    );
  const told = hidden ? [] : over;
  return {
    lines: told.map((each) =>
      note(text("SAGA.Line.effectEnds", { effect: timedLabel(each), name })),
    ),
    patch: { actor, system: { timed } },
  };
}

/** A step for each one who has something that may have lapsed by now. */
export function lapses(world: SagaWorld): Step[] {
  return world
    .roster()
    .filter((ref) => world.fighter(ref).system.timed.some(mayLapse))
    .map((actor) => ({ type: "lapse", actor, turnOf: null }));
}

/** With no tracker, a standard action is a new turn for what its taker has bestowed on others too. */
export function lapsesOnPaying(
  { actor: ref, costs, action }: StepOf<"pay">,
  world: SagaWorld,
): Step[] {
  const payer = world.fighter(ref);
  const own: Step[] = payer.system.timed.some((each) => hasLapsed(payer, each, world))
    ? [{ type: "lapse", actor: ref, turnOf: null }]
    : [];
  const startsTurn = costs.includes("standard") || costs.includes("full");
  if (!startsTurn || clockFor(world.clock, ref) || prepaidFor(payer, costs, action)) return own;
  const waiting = world
    .roster()
    .filter(
      (other) =>
        other !== ref &&
        world.fighter(other).system.timed.some(({ by, of }) => by === ref && of === ref),
    );
  return [...own, ...waiting.map((actor): Step => ({ type: "lapse", actor, turnOf: ref }))];
}
