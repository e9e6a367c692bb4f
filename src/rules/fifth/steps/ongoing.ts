import { encounterOf } from "../../core/encounter.ts";
import type { Step } from "../../core/steps.ts";
import { lift } from "../condition-changes.ts";
import type { Held } from "../held.ts";
import type { FifthActor, FifthWorld } from "../types.ts";
import { deathSave, isDying } from "./death.ts";
import { ongoing, repeatedSave, saveToEnd } from "./turns.ts";

// With no tracker to pass them, a rest plays the rounds in which someone is still being hurt.

/** The conditions that deal it damage each round. */
export function ongoingHarms({ system, stats }: FifthActor, world: FifthWorld): Held[] {
  return system.conditions.filter(({ id, damage }) => {
    const harm = world.settings.edition.conditions[id]?.ongoing;
    return !!harm && !!(damage || harm.formula) && !stats.immunities.includes(harm.type);
  });
}

/** The rounds that a condition has yet to run. What lasts for the encounter has one more. */
export function roundsLeft(
  { ends, round, since }: Held,
  { ref }: FifthActor,
  world: FifthWorld,
): number {
  if (ends === "removed") return Infinity;
  return Math.max(1, round - (encounterOf(world.encounter, ref)?.round ?? since));
}

/** Its turn in the given round, counted from 1. */
export function roundOfHarm(actorState: FifthActor, round: number, world: FifthWorld): Step[] {
  const { ref: actor } = actorState;
  const endings = ongoingHarms(actorState, world).flatMap((each) => {
    if (roundsLeft(each, actorState, world) <= round) return lift(actor, each.id, each.other);
    const save = repeatedSave(each, world);
    return save ? saveToEnd(actorState, each, save) : [];
  });
  const dying: Step[] = isDying(actorState) ? [deathSave({ actor, choices: {} })] : [];
  return [...dying, ...ongoing(actorState, "start"), ...ongoing(actorState, "end"), ...endings];
}
