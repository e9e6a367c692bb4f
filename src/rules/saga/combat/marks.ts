import { encounterOf } from "../../core/encounter.ts";
import type { Ref } from "../../core/intent.ts";
import type { Creature } from "../model/creature.ts";
import { timed, type TimedEffect, timedOf } from "../model/timed.ts";
import type { SagaActor, SagaWorld } from "../model/types.ts";
import { forRounds } from "./durations.ts";

/** What a use of a skill leaves on someone for a while. */
type Mark =
  "attitude" | "diversion" | "feint" | "intimidated" | "juryRigged" | "justDied" | "unnoticed";

export function mark(id: Mark, rest: Partial<TimedEffect>): TimedEffect {
  return timed("variant", { name: `SAGA.Mark.${id}`, ...rest });
}

export function marksOf(creature: Creature, id: Mark): TimedEffect[] {
  return timedOf(creature, "variant").filter(({ name }) => name === `SAGA.Mark.${id}`);
}

/** Without the marks of this kind, or without those of them that `meant` picks out. */
export function unmarked(
  creature: Creature,
  id: Mark,
  meant: (each: TimedEffect) => boolean = () => true,
): TimedEffect[] {
  const gone = marksOf(creature, id).filter(meant);
  return creature.timed.filter((each) => !gone.includes(each));
}

/** The attacker has feinted at this target, or has not been noticed by it. */
export function catchesOffGuard({ system }: SagaActor, target: Ref | null): boolean {
  return (
    marksOf(system, "feint").some(({ other }) => other === target) ||
    marksOf(system, "unnoticed").some(({ detail }) => detail === target)
  );
}

/** Marks the round in which someone who has just died can still be revivified. */
export function freshDeath(victim: Ref, world: SagaWorld): TimedEffect[] {
  const encounter = encounterOf(world.encounter, victim);
  return encounter ? [mark("justDied", forRounds(1, encounter))] : [];
}
