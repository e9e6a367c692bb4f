import { clockFor } from "../../core/clock.ts";
import type { Ref } from "../../core/intent.ts";
import type { Creature } from "../model/creature.ts";
import { type Timed, timed, timedOf } from "../model/timed.ts";
import type { SagaFighter, SagaWorld } from "../model/types.ts";
import { forRounds } from "./durations.ts";

/** What a use of a skill leaves on someone for a while. */
type Mark =
  "attitude" | "diversion" | "feint" | "intimidated" | "juryRigged" | "justDied" | "unnoticed";

export function mark(id: Mark, rest: Partial<Timed>): Timed {
  return timed("variant", { name: `SAGA.Mark.${id}`, ...rest });
}

export function marksOf(creature: Creature, id: Mark): Timed[] {
  return timedOf(creature, "variant").filter(({ name }) => name === `SAGA.Mark.${id}`);
}

/** Without the marks of this kind, or without those of them that `meant` picks out. */
export function unmarked(
  creature: Creature,
  id: Mark,
  meant: (each: Timed) => boolean = () => true,
): Timed[] {
  const gone = marksOf(creature, id).filter(meant);
  return creature.timed.filter((each) => !gone.includes(each));
}

/** The attacker has feinted at this target, or has not been noticed by it. */
export function catchesOffGuard({ system }: SagaFighter, target: Ref | null): boolean {
  return (
    marksOf(system, "feint").some(({ other }) => other === target) ||
    marksOf(system, "unnoticed").some(({ detail }) => detail === target)
  );
}

/** Marks the round in which someone who has just died can still be revivified. */
export function freshDeath(victim: Ref, world: SagaWorld): Timed[] {
  const clock = clockFor(world.clock, victim);
  return clock ? [mark("justDied", forRounds(1, clock))] : [];
}
