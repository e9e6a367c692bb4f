import { clockFor, isActing } from "../../core/clock.ts";
import { rollD20, type Rolling } from "../../core/dice.ts";
import { note, rollLine } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { hasLapsed } from "../activations/lapses.ts";
import { runsOn } from "../attack/footwork.ts";
import type { Cost } from "../terms.ts";
import type { Timed } from "../timed.ts";
import { fitsOwnTurn, prepaidFor, spending } from "../turns/budget.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../types.ts";
import type { StepOf } from "./step.ts";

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

export function pay(step: StepOf<"pay">, world: SagaWorld): SagaOutcome {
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
  return { patch: { actor, system: { timed, spent } } };
}

/** Where diagonals alternate, their count outlasts the movement and runs through the turn. */
function diagonalsOf(lost: Timed, { settings }: SagaWorld): Timed[] {
  if (settings.diagonals !== "alternate" || lost.soFar.diagonals % 2 === 0) return [];
  return [{ ...lost, detail: "move", progress: 0, soFar: { ...lost.soFar, provoked: [] } }];
}

const ACROBATICS_DC = 15;

/** The trained can stand up or drop prone for less, and pay in full if they fail. */
export function* acrobatics(step: StepOf<"acrobatics">, world: SagaWorld): Rolling<SagaOutcome> {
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
    next: [{ type: "pay", actor, action, costs, attacks: false }],
  };
}
