import { acting, requireEncounter } from "../../core/encounter.ts";
import { rollForOrder, setAll } from "../../core/initiative.ts";
import { note } from "../../core/lines.ts";
import type { Step, StepOf } from "../../core/steps.ts";
import {
  type advanceTurn,
  type beginTurn,
  type callTurn,
  isOvertaken,
  isRepeated,
  runAdvanceTurn,
  runBeginTurn,
  runCallTurn,
} from "../../core/turn-order.ts";
import { letGo } from "../../saga/combat/holds.ts";
import { SAGA_TURNS } from "../../saga/combat/turn/rules.ts";
import { hasTimed } from "../../saga/model/timed.ts";
import { fromSaga, sagaWorld } from "../border.ts";
import { hasMark } from "../marks.ts";
import { isAskedToRefoot, setRefooting } from "../refooting.ts";
import type { FantasyOutcome, FantasyWorld } from "../types.ts";
import { line } from "../words.ts";
import { regenerate } from "./regeneration.ts";

/** Saga's change of turn, after grips that were not kept up have gone and, between rounds, refooting. */
export function fantasyAdvance(
  step: StepOf<typeof advanceTurn>,
  world: FantasyWorld,
): FantasyOutcome {
  const saga = sagaWorld(world);
  const encounter = requireEncounter(saga);
  // Nothing happens twice in turns that the GM has stepped back over.
  if (encounter.furthest || isOvertaken(step, world))
    return fromSaga(runAdvanceTurn(step, saga), world);
  const slack = acting(encounter).filter(({ actor, delay }) => {
    const { system } = world.actor(actor);
    return delay !== "waiting" && hasTimed(system, "holding") && !hasMark(system, "gripKept");
  });
  const outcome = fromSaga(runAdvanceTurn(step, saga), world);
  const newRound = outcome.encounter?.round !== undefined;
  const refooting = newRound
    ? encounter.seats.filter(({ actor }) => world.actor(actor).system.refooting === "declared")
    : [];

  const first = [
    ...slack.map(({ actor }): Step => letGo({ actor })),
    ...refooting.map(({ actor }): Step => setRefooting({ actor, state: "used" })),
  ];
  if (refooting.length === 0) return { ...outcome, next: [...first, ...(outcome.next ?? [])] };
  return {
    lines: [note(line("refooting")), ...(outcome.lines ?? [])],
    // Whoever rolls again leaves their group.
    encounter: {
      ...outcome.encounter,
      seats: { ...outcome.encounter?.seats, ...setAll(refooting, { group: "", delay: "" }) },
    },
    next: [
      ...first,
      rollForOrder({ seats: refooting.map(({ id }) => id) }),
      ...(outcome.next ?? []),
    ],
  };
}

export function fantasyBeginTurn(
  step: StepOf<typeof beginTurn>,
  world: FantasyWorld,
): FantasyOutcome {
  const outcome = fromSaga(runBeginTurn(SAGA_TURNS, step, sagaWorld(world)), world);
  if (isRepeated(requireEncounter(world))) return outcome;
  // A delayed turn has started once already.
  const regenerating = acting(world.encounter)
    .filter(
      ({ actor, delay }) =>
        delay !== "resuming" && world.actor(actor).system.regeneration.value > 0,
    )
    .map(({ actor }): Step => regenerate({ actor }));
  return { ...outcome, next: [...regenerating, ...(outcome.next ?? [])] };
}

/** The card that calls a round's last turn reminds the players of refooting. */
export function fantasyCallTurn(
  step: StepOf<typeof callTurn>,
  world: FantasyWorld,
): FantasyOutcome {
  const outcome = fromSaga(runCallTurn(SAGA_TURNS, step, sagaWorld(world)), world);
  const heroes = world
    .roster()
    .map((ref) => world.actor(ref))
    .filter(({ hero }) => hero);
  // A turn that is passed over is not called.
  if (!outcome.lines || !heroes.some((hero) => isAskedToRefoot(hero, world))) return outcome;
  return { ...outcome, lines: [...outcome.lines, note(line("mayRefoot"))] };
}
