import * as v from "valibot";
import { clockFor, isActing } from "../../../core/clock.ts";
import { rollD20, type Rolling } from "../../../core/dice.ts";
import { refSchema } from "../../../core/intent.ts";
import { note, rollLine } from "../../../core/lines.ts";
import type { StepOf } from "../../../core/steps.ts";
import { text } from "../../../core/text.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import type { Cost } from "../../model/terms.ts";
import { timed, type Timed } from "../../model/timed.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../../model/types.ts";
import { fitsOwnTurn, prepaidFor, spending } from "../action-budget.ts";
import { collect } from "../events.ts";
import { allowanceOf } from "../map/move-budget.ts";
import { costsSchema } from "../schemas.ts";
import { defineStep } from "../step-table.ts";
import { hasLapsed, lapsesOnPaying } from "./lapses.ts";

/** With no tracker, what lasts until someone's next turn lasts until their next real action. */
export function untracked(
  fighter: SagaFighter,
  costs: Cost[],
  world: SagaWorld,
  action: string,
): Timed[] {
  const { ref, system } = fighter;
  const kept = system.timed.filter((each) => !hasLapsed(fighter, each, world));
  const startsTurn = costs.includes("standard") || costs.includes("full");
  if (clockFor(world.clock, ref) || !startsTurn || prepaidFor(fighter, costs, action)) return kept;
  return kept.flatMap((each): Timed[] => {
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
    const fighter = world.fighter(actor);
    const clock = clockFor(world.clock, actor);
    const real = costs.filter((cost) => cost !== "free");
    // An extra action is kept for as long as the turn's own will do.
    const own =
      clock &&
      world.settings.countActions &&
      fitsOwnTurn(fighter, real, clock, world.settings.policy);
    const prepaid = own ? undefined : prepaidFor(fighter, costs, step.action);
    // An aim is lost to any action but the attack it was for, and unused movement to any at all.
    const lost = (each: Timed): boolean =>
      each === prepaid ||
      (each.kind === "moving" && real.length > 0 && !runsOn(fighter, step)) ||
      (each.kind === "aiming" && !attacks && (real.length > 0 || step.action === "move"));
    const timed = untracked(fighter, costs, world, step.action).flatMap((each) =>
      lost(each) ? diagonalsOf(each, world) : each,
    );

    const charged = clock && world.settings.countActions && !prepaid && isActing(clock, actor);
    const spent =
      charged && real.length > 0 ? spending(fighter, clock, step, real) : fighter.system.spent;
    const next = [...lapsesOnPaying(step, world), ...collect("onAction", { actor, attacks, world })];
    return { patch: { actor, system: { timed, spent } }, ...(next.length > 0 && { next }) };
  },
);

/** Where diagonals alternate, their count outlasts the movement and runs through the turn. */
function diagonalsOf(lost: Timed, { settings }: SagaWorld): Timed[] {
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
    const bonus = world.fighter(actor).stats.skills.acrobatics;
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
function runsOn(
  fighter: SagaFighter,
  { attacks, action }: StepOf<typeof payActions>,
): boolean {
  return (
    attacks &&
    action !== "charge" &&
    allowanceOf(fighter).gait === "move" &&
    hasTrait(fighter.stats, "runningAttack")
  );
}

