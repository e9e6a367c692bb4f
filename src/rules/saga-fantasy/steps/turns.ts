import { acting, requireClock } from "../../core/clock.ts";
import { setAll } from "../../core/initiative.ts";
import { note } from "../../core/lines.ts";
import { advance, beginTurn, callTurn, isOvertaken, isRepeated } from "../../core/turn-order.ts";
import type { StepOf } from "../../saga/steps/step.ts";
import { hasTimed } from "../../saga/timed.ts";
import { SAGA_TURNS } from "../../saga/turns/rules.ts";
import { fromSaga, sagaWorld } from "../border.ts";
import { hasMark } from "../marks.ts";
import { isAskedToRefoot } from "../refooting.ts";
import type { FantasyOutcome, FantasyWorld } from "../types.ts";
import { line } from "../words.ts";
import type { FantasyStep } from "./step.ts";

/** Saga's change of turn, after grips that were not kept up have gone and, between rounds, refooting. */
export function fantasyAdvance(step: StepOf<"advance">, world: FantasyWorld): FantasyOutcome {
  const saga = sagaWorld(world);
  const clock = requireClock(saga);
  // Nothing happens twice in turns that the GM has stepped back over.
  if (clock.furthest || isOvertaken(step, world)) return fromSaga(advance(step, saga), world);
  const slack = acting(clock).filter(({ actor, delay }) => {
    const { system } = world.fighter(actor);
    return delay !== "waiting" && hasTimed(system, "holding") && !hasMark(system, "gripKept");
  });
  const outcome = fromSaga(advance(step, saga), world);
  const newRound = outcome.clock?.round !== undefined;
  const refooting = newRound
    ? clock.seats.filter(({ actor }) => world.fighter(actor).system.refooting === "declared")
    : [];

  const first = [
    ...slack.map(({ actor }): FantasyStep => ({ type: "letGo", actor })),
    ...refooting.map(({ actor }): FantasyStep => ({ type: "setRefooting", actor, state: "used" })),
  ];
  if (refooting.length === 0) return { ...outcome, next: [...first, ...(outcome.next ?? [])] };
  return {
    lines: [note(line("refooting")), ...(outcome.lines ?? [])],
    // Whoever rolls again leaves their group.
    clock: {
      ...outcome.clock,
      seats: { ...outcome.clock?.seats, ...setAll(refooting, { group: "", delay: "" }) },
    },
    next: [
      ...first,
      { type: "initiative", seats: refooting.map(({ id }) => id) },
      ...(outcome.next ?? []),
    ],
  };
}

export function fantasyBeginTurn(step: StepOf<"beginTurn">, world: FantasyWorld): FantasyOutcome {
  const outcome = fromSaga(beginTurn(SAGA_TURNS, step, sagaWorld(world)), world);
  if (isRepeated(requireClock(world))) return outcome;
  // A delayed turn has started once already.
  const regenerating = acting(world.clock)
    .filter(
      ({ actor, delay }) =>
        delay !== "resuming" && world.fighter(actor).system.regeneration.value > 0,
    )
    .map(({ actor }): FantasyStep => ({ type: "regenerate", actor }));
  return { ...outcome, next: [...regenerating, ...(outcome.next ?? [])] };
}

/** The card that calls a round's last turn reminds the players of refooting. */
export function fantasyCallTurn(step: StepOf<"callTurn">, world: FantasyWorld): FantasyOutcome {
  const outcome = fromSaga(callTurn(SAGA_TURNS, step, sagaWorld(world)), world);
  const heroes = world
    .roster()
    .map((ref) => world.fighter(ref))
    .filter(({ hero }) => hero);
  // A turn that is passed over is not called.
  if (!outcome.lines || !heroes.some((hero) => isAskedToRefoot(hero, world))) return outcome;
  return { ...outcome, lines: [...outcome.lines, note(line("mayRefoot"))] };
}
