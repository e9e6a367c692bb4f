import { encounterOf } from "../../core/encounter.ts";
import type { Ref } from "../../core/intent.ts";
import type { Step } from "../../core/steps.ts";
import { type Text, text } from "../../core/text.ts";
import { spentThisTurn } from "../combat/action-budget.ts";
import { dealFormula } from "../combat/damage/deal.ts";
import { defineFeature } from "../combat/events.ts";
import { hasTrait } from "../model/derive/traits.ts";
import type { Cost } from "../model/terms.ts";
import { hasTimed, type TimedEffect } from "../model/timed.ts";
import type { SagaActor, SagaWorld } from "../model/types.ts";
import { regainSuite } from "./suite.ts";
import { concentrate } from "./sustain.ts";

// Where the Force bears on the rest of the rules.

const MOST_RECOVERY_DICE = 10;

/** Force Recovery's share of a second wind. */
function forceRecovery({ ref, system, stats }: SagaActor): Step[] {
  const dice = Math.min(MOST_RECOVERY_DICE, system.forcePoints);
  if (dice === 0 || !hasTrait(stats, "forceRecovery")) return [];
  return [dealFormula({ actor: ref, formula: `${dice}d6`, to: [], blow: null })];
}

/** Someone in a Force grip has one swift action, and no more. */
function gripViolations(actor: SagaActor, costs: Cost[], world: SagaWorld): Text[] {
  const encounter = encounterOf(world.encounter, actor.ref);
  if (!encounter || !hasTrait(actor.stats, "gripped")) return [];
  const spent = spentThisTurn(actor, encounter).map(({ cost }) => cost);
  const wanted = costs.filter((cost) => cost !== "free");
  const fits = wanted.length === 0 || [...spent, ...wanted].join() === "swift";
  return fits ? [] : [text("SAGA.Objection.gripped", { name: actor.name })];
}

/** Being hurt while sustaining a power calls for a check. */
function concentration({ ref, system }: SagaActor, damage: number): Step[] {
  return hasTimed(system, "sustaining") ? [concentrate({ actor: ref, damage })] : [];
}

/** What follows when these timed effects run out. */
function forceEndings(actor: Ref, over: readonly TimedEffect[]): Step[] {
  return over.some(({ kind }) => kind === "suiteReturns") ? [regainSuite({ actor })] : [];
}

defineFeature("force", {
  actionViolations: ({ actor, costs, world }) => gripViolations(actor, costs, world),
  afterDamage: ({ target, amount }) => concentration(target, amount),
  onSecondWind: ({ actor }) => forceRecovery(actor),
  onEffectsEnd: ({ bearer, ended, cause }) =>
    cause === "hand" ? [] : forceEndings(bearer.ref, ended),
});
