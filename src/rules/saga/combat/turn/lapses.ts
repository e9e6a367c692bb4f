import * as v from "valibot";
import { encounterOf } from "../../../core/encounter.ts";
import { refSchema } from "../../../core/intent.ts";
import { note } from "../../../core/lines.ts";
import type { Step, StepOf } from "../../../core/steps.ts";
import { text } from "../../../core/text.ts";
import { isOut } from "../../model/creature.ts";
import { type TimedEffect, timedLabel } from "../../model/timed.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../../model/types.ts";
import { prepaidFor } from "../action-budget.ts";
import { amend, defineFeature } from "../events.ts";
import { canSee } from "../map/sight.ts";
import { isInRange } from "../map/touch.ts";
import { defineStep } from "../step-table.ts";
import type { payActions } from "./pay.ts";

/** For an effect that hangs on something besides time: whether that is gone. Null for any other. */
function lapseTestOf(
  effect: TimedEffect,
  world: SagaWorld,
): ((bearer: SagaActor) => boolean) | null {
  const { sight, squares } = effect.tether;
  const isUntethered = (bearer: SagaActor): boolean => {
    if (!world.has(effect.by)) return true;
    const giver = world.actor(effect.by);
    if (isOut(giver.system)) return true;
    if (giver.ref === bearer.ref) return false;
    return (sight && !canSee(giver, bearer, world)) || !isInRange(giver, bearer, squares, world);
  };
  return amend("lapseTest", { effect, world }, sight || squares > 0 ? isUntethered : null);
}

/** Once an effect has lapsed, it does not come back. */
export function hasLapsed(bearer: SagaActor, effect: TimedEffect, world: SagaWorld): boolean {
  return lapseTestOf(effect, world)?.(bearer) ?? false;
}

defineFeature(
  "lapses",
  {
    onChange: ({ before, after, patch, world }) =>
      patch.moves || (isOut(after) && !isOut(before.system)) ? lapses(world) : [],
  },
  -2,
);

/** Ends what has lapsed and, with no tracker, counts a turn of `turnOf` against what that one bestowed. */
export const lapse = defineStep(
  "lapse",
  { actor: refSchema, turnOf: v.nullable(refSchema) },
  ({ actor, turnOf }, world): SagaOutcome => {
    const bearer = world.actor(actor);
    const { name, hidden, system } = bearer;
    const over = system.timed.filter(
      (each) => hasLapsed(bearer, each, world) || (each.of === turnOf && each.ends === "turnStart"),
    );
    const timed = system.timed
      .filter((each) => !over.includes(each))
      .map((each): TimedEffect =>
        each.of === turnOf && each.ends === "turnEnd" ? { ...each, ends: "turnStart" } : each,
      );
    const told = hidden ? [] : over;
    return {
      lines: told.map((each) =>
        note(text("SAGA.Line.effectEnds", { effect: timedLabel(each), name })),
      ),
      patch: { actor, system: { timed } },
    };
  },
);

/** A step for each one who has something that may have lapsed by now. */
export function lapses(world: SagaWorld): Step[] {
  return world
    .roster()
    .filter((ref) => world.actor(ref).system.timed.some((each) => lapseTestOf(each, world)))
    .map((actor) => lapse({ actor, turnOf: null }));
}

/** With no tracker, a standard action is a new turn for what its taker has bestowed on others too. */
export function lapsesOnPaying(
  { actor: ref, costs, action }: StepOf<typeof payActions>,
  world: SagaWorld,
): Step[] {
  const payer = world.actor(ref);
  const own: Step[] = payer.system.timed.some((each) => hasLapsed(payer, each, world))
    ? [lapse({ actor: ref, turnOf: null })]
    : [];
  const startsTurn = costs.includes("standard") || costs.includes("full");
  if (!startsTurn || encounterOf(world.encounter, ref) || prepaidFor(payer, costs, action))
    return own;
  const waiting = world
    .roster()
    .filter(
      (other) =>
        other !== ref &&
        world.actor(other).system.timed.some(({ by, of }) => by === ref && of === ref),
    );
  return [...own, ...waiting.map((actor): Step => lapse({ actor, turnOf: ref }))];
}
