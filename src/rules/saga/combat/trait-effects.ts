import type { Step } from "../../core/steps.ts";
import { type Timed, timed, timedOf, untilNextTurn } from "../model/timed.ts";
import type { Trait } from "../model/traits.ts";
import type { SagaFighter } from "../model/types.ts";
import { affect } from "./timed-effects.ts";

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

/** The marks of a timed effect that comes of someone's trait, and lasts the encounter. */
export function givenBy({ ref, name, stats }: SagaFighter, trait: Trait): Partial<Timed> {
  const item = stats.traits.get(trait)?.find((source) => source !== null);
  return { name: item?.name ?? "", source: name, by: ref, detail: trait, ends: "encounter" };
}

