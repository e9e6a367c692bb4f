import { clockFor } from "../../core/clock.ts";
import type { Ref } from "../../core/intent.ts";
import { type Text, text } from "../../core/text.ts";
import { hasTrait } from "../derive/traits.ts";
import type { Step } from "../steps/step.ts";
import type { Cost } from "../terms.ts";
import { hasTimed, type Timed } from "../timed.ts";
import { spentThisTurn } from "../turns/budget.ts";
import type { SagaFighter, SagaWorld } from "../types.ts";

// What the rest of the rules ask of the Force.

const MOST_RECOVERY_DICE = 10;

/** Force Recovery's share of a second wind. */
export function forceRecovery({ ref, system, stats }: SagaFighter): Step[] {
  const dice = Math.min(MOST_RECOVERY_DICE, system.forcePoints);
  if (dice === 0 || !hasTrait(stats, "forceRecovery")) return [];
  return [{ type: "deal", actor: ref, formula: `${dice}d6`, to: [], blow: null }];
}

/** Someone in a Force grip has one swift action, and no more. */
export function gripObjections(fighter: SagaFighter, costs: Cost[], world: SagaWorld): Text[] {
  const clock = clockFor(world.clock, fighter.ref);
  if (!clock || !hasTrait(fighter.stats, "gripped")) return [];
  const spent = spentThisTurn(fighter, clock).map(({ cost }) => cost);
  const wanted = costs.filter((cost) => cost !== "free");
  const fits = wanted.length === 0 || [...spent, ...wanted].join() === "swift";
  return fits ? [] : [text("SAGA.Objection.gripped", { name: fighter.name })];
}

/** Being hurt while sustaining a power calls for a check. */
export function concentration({ ref, system }: SagaFighter, damage: number): Step[] {
  return hasTimed(system, "sustaining") ? [{ type: "concentrate", actor: ref, damage }] : [];
}

/** What follows when these timed effects run out. */
export function forceEndings(actor: Ref, over: Timed[]): Step[] {
  return over.some(({ kind }) => kind === "suiteReturns") ? [{ type: "regainSuite", actor }] : [];
}
