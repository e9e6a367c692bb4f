import { affect } from "../steps/effects.ts";
import type { Step } from "../steps/step.ts";
import { type Timed, timed, timedOf, untilNextTurn } from "../timed.ts";
import type { SagaFighter } from "../types.ts";
import type { Trait } from "../workings/traits.ts";

/** A bonus that a trait gives for a while. It goes by the name of whatever gave the trait. */
export function boon(
  { name, system, stats }: SagaFighter,
  trait: Trait,
  rest: Partial<Timed>,
): Timed {
  const giver =
    stats.traits.get(trait)?.[0] ?? system.timed.find(({ traits }) => traits.includes(trait));
  return timed("bestowed", { name: giver?.name ?? "", source: name, detail: trait, ...rest });
}

export function hasBoon({ system }: SagaFighter, trait: Trait): boolean {
  return timedOf(system, "bestowed").some(({ detail }) => detail === trait);
}

/** For what can be done once between one's turns. */
export function usedThisRound({ system }: SagaFighter, trait: Trait): boolean {
  return timedOf(system, "used").some(({ detail }) => detail === trait);
}

export function markUsed({ ref }: SagaFighter, trait: Trait): Step {
  return affect(ref, [timed("used", { detail: trait, ...untilNextTurn(ref) })]);
}
