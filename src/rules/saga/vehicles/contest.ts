import * as v from "valibot";
import type { Rolling } from "../../core/dice.ts";
import { refSchema } from "../../core/intent.ts";
import { type Modifier, sumOf } from "../../core/modifiers.ts";
import type { Step } from "../../core/steps.ts";
import { text, verbatim } from "../../core/text.ts";
import type { ActionPlan } from "../actions/define.ts";
import { attemptSchema } from "../combat/rolls/attempt-schema.ts";
import { readAttempt } from "../combat/rolls/attempt.ts";
import { rollCheck } from "../combat/rolls/check.ts";
import { defineStep } from "../combat/step-table.ts";
import { formFor } from "../model/modifiers.ts";
import type { TimedEffect } from "../model/timed.ts";
import type { SagaActor, SagaOutcome } from "../model/types.ts";
import { readOpposing, rollOpposing } from "../skills/opposed.ts";
import { afterChaseRoll } from "./chase-result.ts";
import { underWay } from "./control.ts";
import { handAt, requireVehicle } from "./crew.ts";
import type { CrewContext } from "./define.ts";
import { afterDogfightRoll } from "./dogfight-result.ts";
import { type Contest, contestSchema } from "./schemas.ts";

// These stand beside the rival's name and roll, where "Success" would seem to be the rival's.
const OUTFLOWN = { text: text("SAGA.Verdict.outflown"), tone: "success" } as const;
const NOT_OUTFLOWN = { text: text("SAGA.Verdict.notOutflown"), tone: "failure" } as const;

/** Opposed Pilot checks, as far as the dialog goes. */
export function planContest(
  { actor, vehicle, intent, form, world }: CrewContext,
  rival: SagaActor,
  aim: Contest["aim"],
  modifiers: Modifier[] = [],
): ActionPlan {
  const choices = intent.targets.find(({ ref }) => ref === rival.ref)?.choices ?? {};
  const theirs = formFor(choices);
  const attempt = readAttempt(form, actor, { check: "pilot", mayTake: 0 }, modifiers);
  const opposing = readOpposing(theirs, handAt(rival, "pilot", world), "pilot");
  const contest = { vehicle: vehicle.ref, rival: rival.ref, aim };
  return {
    aims: [{ ref: rival.ref, choices }],
    targets: [theirs],
    steps: [underWay(vehicle), outfly({ actor: actor.ref, attempt, opposing, contest })],
  };
}

/** The one of these pursuits that the user means. */
export function pickRival(
  { target, form, world }: CrewContext,
  pursuits: TimedEffect[],
): SagaActor | null {
  const rivals = pursuits.map(({ other }) => world.actor(other));
  const usual = rivals.find(({ ref }) => ref === target?.ref) ?? rivals[0];
  if (!usual || rivals.length === 1) return usual ?? null;
  const options = rivals.map((each) => ({ value: each.ref, label: verbatim(each.name) }));
  return world.actor(form.pick("rival", options, usual.ref));
}

export const outfly = defineStep(
  "outfly",
  { actor: refSchema, attempt: attemptSchema, opposing: attemptSchema, contest: contestSchema },
  function* (step, world): Rolling<SagaOutcome> {
    const { attempt, opposing, contest } = step;
    const { outcome, total } = yield* rollCheck(step, world, text("SAGA.Skill.pilot"));
    const actor = handAt(world.actor(contest.rival), "pilot", world).ref;
    const answer: Step = answerFlying({
      actor,
      attempt: opposing,
      total,
      bonus: sumOf(attempt.terms).total,
      contest,
    });
    // An interception is rolled on the card of the move, whose choices are not the interceptor's to change.
    return {
      ...outcome,
      ...(contest.stop && { buttons: [] }),
      branches: [{ about: contest.rival, steps: [answer] }],
    };
  },
);

/** A tie goes to the better modifier, and failing that changes nothing. */
export const answerFlying = defineStep(
  "answerFlying",
  {
    actor: refSchema,
    attempt: attemptSchema,
    total: v.number(),
    bonus: v.number(),
    contest: contestSchema,
  },
  function* (step, world): Rolling<SagaOutcome> {
    const { contest } = step;
    const { outcome, total } = yield* rollOpposing(step, 0, world);
    const lead = step.total - total || step.bonus - sumOf(step.attempt.terms).total;
    const [vehicle, rival] = [
      requireVehicle(contest.vehicle, world),
      requireVehicle(contest.rival, world),
    ];
    const sequel =
      contest.aim === "chase"
        ? { next: afterChaseRoll(vehicle, rival, lead, world) }
        : afterDogfightRoll(contest, lead > 0, world);
    return {
      ...outcome,
      ...(contest.stop && { buttons: [] }),
      verdict: lead > 0 ? OUTFLOWN : NOT_OUTFLOWN,
      ...sequel,
    };
  },
);
