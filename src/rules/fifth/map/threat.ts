import { hasReaction } from "../budget.ts";
import { type Attack, inHand } from "../derive/attacks.ts";
import { has } from "../held.ts";
import { charmViolations } from "../prepare-attack.ts";
import type { FifthActor, FifthWorld } from "../types.ts";
import { sees } from "./sight.ts";

export function meleeAttacks(guard: FifthActor): Attack[] {
  return inHand(guard).filter(({ melee }) => melee);
}

/** In feet. */
export function reachOf(guard: FifthActor): number {
  return Math.max(...meleeAttacks(guard).map(({ reach }) => reach));
}

export function mayPunish(guard: FifthActor, mover: FifthActor, world: FifthWorld): boolean {
  if (!world.settings.offerOpportunities || has(mover, "disengaged")) return false;
  return (
    hasReaction(guard, world) &&
    sees(guard, mover, world) &&
    charmViolations(guard, mover).length === 0
  );
}
