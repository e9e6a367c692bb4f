import type { Step } from "../../core/steps.ts";
import { grants } from "../model/effects.ts";
import { timed, type TimedEffect, timedOf, untilNextTurn } from "../model/timed.ts";
import type { Trait } from "../model/traits.ts";
import type { SagaActor } from "../model/types.ts";
import { affect } from "./timed-effects.ts";

/** A bonus that a trait gives for a while. It goes by the name of whatever gave the trait. */
export function traitBonus(
  { name, system, stats }: SagaActor,
  trait: Trait,
  rest: Partial<TimedEffect>,
): TimedEffect {
  const giver = stats.traits.get(trait)?.[0] ?? system.timed.find((each) => grants(each, trait));
  return timed("bestowed", { name: giver?.name ?? "", source: name, detail: trait, ...rest });
}

export function hasTraitBonus({ system }: SagaActor, trait: Trait): boolean {
  return timedOf(system, "bestowed").some(({ detail }) => detail === trait);
}

/** For what can be done once between one's turns. */
export function usedThisRound({ system }: SagaActor, trait: Trait): boolean {
  return timedOf(system, "used").some(({ detail }) => detail === trait);
}

export function markUsed({ ref }: SagaActor, trait: Trait): Step {
  return affect(ref, [timed("used", { detail: trait, ...untilNextTurn(ref) })]);
}
