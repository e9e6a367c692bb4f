import * as v from "valibot";
import { rollD20, type Rolling } from "../../../core/dice.ts";
import { encounterOf, isActing } from "../../../core/encounter.ts";
import { refSchema } from "../../../core/intent.ts";
import { note, rollLine } from "../../../core/lines.ts";
import type { StepOf } from "../../../core/steps.ts";
import { text } from "../../../core/text.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import type { Cost } from "../../model/terms.ts";
import type { TimedEffect } from "../../model/timed.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../../model/types.ts";
import { fitsOwnTurn, prepaidFor, spending } from "../action-budget.ts";
import { collect } from "../events.ts";
import { moveBudgetOf } from "../map/move-budget.ts";
import { costsSchema } from "../schemas.ts";
import { defineStep } from "../step-table.ts";
import { hasLapsed, lapsesOnPaying } from "./lapses.ts";

/** With no tracker, what lasts until someone's next turn lasts until their next real action. */
export function untracked(
  actor: SagaActor,
  costs: Cost[],
  world: SagaWorld,
  action: string,
): TimedEffect[] {
  const { ref, system } = actor;
  const kept = system.timed.filter((each) => !hasLapsed(actor, each, world));
  const startsTurn = costs.includes("standard") || costs.includes("full");
  if (encounterOf(world.encounter, ref) || !startsTurn || prepaidFor(actor, costs, action))
    return kept;
  return kept.flatMap((each): TimedEffect[] => {
    const { kind, ends, of } = each;
    if (!(ends === "turnStart" || ends === "turnEnd") || of !== ref) return [each];
    // What was given until the end of that turn still counts for this action.
    return (kind === "custom" || kind === "bestowed" || each.by !== "") && ends === "turnEnd"
      ? [{ ...each, ends: "turnStart" }]
      : [];
  });
}

export const payActions = defineStep(
  "pay",
  { actor: refSchema, action: v.string(), costs: costsSchema, attacks: v.boolean() },
  (step, world): SagaOutcome => {
    const { actor, costs, attacks } = step;
    const actorState = world.actor(actor);
    const encounter = encounterOf(world.encounter, actor);
    const real = costs.filter((cost) => cost !== "free");
    // An extra action is kept for as long as the turn's own will do.
    const own =
      encounter &&
      world.settings.countActions &&
      fitsOwnTurn(actorState, real, encounter, world.settings.policy);
    const prepaid = own ? undefined : prepaidFor(actorState, costs, step.action);
    // An aim is lost to any action but the attack it was for, and unused movement to any at all.
    const lost = (each: TimedEffect): boolean =>
      each === prepaid ||
      (each.kind === "moving" && real.length > 0 && !runsOn(actorState, step)) ||
      (each.kind === "aiming" && !attacks && (real.length > 0 || step.action === "move"));
    const timed = untracked(actorState, costs, world, step.action).flatMap((each) =>
      lost(each) ? diagonalsOf(each, world) : each,
    );

    const charged =
      encounter && world.settings.countActions && !prepaid && isActing(encounter, actor);
    const spent =
      charged && real.length > 0
        ? spending(actorState, encounter, step, real)
        : actorState.system.spent;
    const next = [
      ...lapsesOnPaying(step, world),
      ...collect("onAction", { actor, attacks, world }),
    ];
    return { patch: { actor, system: { timed, spent } }, ...(next.length > 0 && { next }) };
  },
);

/** Where diagonals alternate, their count outlasts the movement and runs through the turn. */
function diagonalsOf(lost: TimedEffect, { settings }: SagaWorld): TimedEffect[] {
  if (settings.diagonals !== "alternate" || lost.soFar.diagonals % 2 === 0) return [];
  return [{ ...lost, detail: "move", progress: 0, soFar: { ...lost.soFar, provoked: [] } }];
}

const ACROBATICS_DC = 15;

/** The trained can stand up or drop prone for less, and pay in full if they fail. */
export const acrobatics = defineStep(
  "acrobatics",
  { actor: refSchema, action: v.string(), passed: costsSchema, failed: costsSchema },
  function* (step, world): Rolling<SagaOutcome> {
    const { actor, action } = step;
    const bonus = world.actor(actor).stats.skills.acrobatics;
    const die = yield* rollD20("acrobatics", actor);
    const passed = die.total + bonus.total >= ACROBATICS_DC;
    const costs = passed ? step.passed : step.failed;
    const price = text("SAGA.Line.costs", {
      cost: text(`SAGA.Cost.${costs[0]}`),
      difficulty: ACROBATICS_DC,
    });
    return {
      lines: [rollLine(actor, text("SAGA.Skill.acrobatics"), die, bonus), note(price)],
      next: [payActions({ actor, action, costs, attacks: false })],
    };
  },
);

/** Running Attack: an attack does not end a plain move. */
function runsOn(actor: SagaActor, { attacks, action }: StepOf<typeof payActions>): boolean {
  return (
    attacks &&
    action !== "charge" &&
    moveBudgetOf(actor).gait === "move" &&
    hasTrait(actor.stats, "runningAttack")
  );
}
