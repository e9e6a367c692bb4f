import { clockFor } from "../../core/clock.ts";
import type { Step } from "../../core/steps.ts";
import { lift } from "../condition-changes.ts";
import type { Held } from "../held.ts";
import type { FifthFighter, FifthWorld } from "../types.ts";
import { deathSave, isDying } from "./death.ts";
import { ongoing, repeatedSave, saveToEnd } from "./turns.ts";

// With no tracker to pass them, a rest plays the rounds in which someone is still being hurt.

/** The conditions that deal it damage each round. */
export function ongoingHarms({ system, stats }: FifthFighter, world: FifthWorld): Held[] {
  return system.conditions.filter(({ id, damage }) => {
    const harm = world.settings.edition.conditions[id]?.ongoing;
    return !!harm && !!(damage || harm.formula) && !stats.immunities.includes(harm.type);
  });
}

/** The rounds that a condition has yet to run. What lasts for the encounter has one more. */
export function roundsLeft(
  { ends, round, since }: Held,
  { ref }: FifthFighter,
  world: FifthWorld,
): number {
  if (ends === "removed") return Infinity;
  return Math.max(1, round - (clockFor(world.clock, ref)?.round ?? since));
}

/** Its turn in the given round, counted from 1. */
export function roundOfHarm(fighter: FifthFighter, round: number, world: FifthWorld): Step[] {
  const { ref: actor } = fighter;
  const endings = ongoingHarms(fighter, world).flatMap((each) => {
    if (roundsLeft(each, fighter, world) <= round) return lift(actor, each.id, each.other);
    const save = repeatedSave(each, world);
    return save ? saveToEnd(fighter, each, save) : [];
  });
  const dying: Step[] = isDying(fighter) ? [deathSave({ actor, choices: {} })] : [];
  return [...dying, ...ongoing(fighter, "start"), ...ongoing(fighter, "end"), ...endings];
}
